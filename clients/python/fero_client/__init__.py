"""A client for Fero, the Czech pub card game."""
