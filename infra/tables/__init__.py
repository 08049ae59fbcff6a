"""Read models, and the plain tables beside the log."""
