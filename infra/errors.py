"""The two ways in which storage lets its callers down."""


class SetupError(Exception):
    """The server cannot start. The message is one line that tells the operator what to change."""


class DatabaseAway(Exception):
    """Postgres did not answer. A write that met this may or may not have been committed."""
