"""How a decision asks for its command to be prepared again."""


class StaleFacts(Exception):
    """What was looked up or computed for a command has changed since. Prepare it again."""
