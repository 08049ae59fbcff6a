"""The log, and what commits with an event or tells of it."""
