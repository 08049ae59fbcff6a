"""The errors that storage raises."""


class SetupError(Exception):
    """The server cannot start. The message is one line that tells the operator what to change."""


class MalformedUrl(SetupError):
    """A URL cannot be parsed. The parser's message is left out, as it may quote the password."""

    def __init__(self, variable: str, example: str) -> None:
        super().__init__(
            f"{variable} must look like {example}, with any / ? # @ [ ] in the password "
            "percent-encoded."
        )


class DatabaseAway(Exception):
    """Postgres did not answer. A write that met this may or may not have been committed."""


class Overloaded(DatabaseAway):
    """A queue is full. Background work treats it as an outage, and tries again later."""


class StorageFailed(DatabaseAway):
    """Postgres answered that its disk is full or faulty. Other queries may still succeed."""
