"""The whole API, typed: `operations`, with the `bodies` that they take and their `replies`."""
