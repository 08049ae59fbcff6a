"""The event log, what is committed with its events, and the Redis bus that announces them."""
