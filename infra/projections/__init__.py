"""Read models: tables that are derived from the log, and can be rebuilt from it."""
