"""The ways in which storage lets its callers down."""


class SetupError(Exception):
    """The server cannot start. The message is one line that tells the operator what to change."""


class MalformedUrl(SetupError):
    """The parser's own message is left out, as it may quote a part of the password."""

    def __init__(self, variable: str, example: str) -> None:
        super().__init__(
            f"{variable} must look like {example}, with any / ? # @ [ ] in the password "
            "percent-encoded."
        )


class DatabaseAway(Exception):
    """Postgres did not answer. A write that met this may or may not have been committed."""


class Overloaded(DatabaseAway):
    """A queue is full. To background work it is all one with an outage: try again later."""


class StorageFailed(DatabaseAway):
    """Postgres answered that its disk is full or faulty. Other queries may still succeed."""
