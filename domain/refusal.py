"""The exceptions by which a command is turned down."""

from typing import Any


class Refusal(Exception):
    """A command that is turned down and records nothing.

    `code` is stable, and `rule` is a number in the rulebook. `reason` tells apart the cases of one
    code. `params` are JSON data that the caller may see: ids, numbers, card codes, never words.
    The sentence for a reader is the message `key` in `service/locales/`.
    """

    def __init__(
        self, code: str, reason: str | None = None, /, *, rule: str | None = None, **params: Any
    ) -> None:
        super().__init__(code, reason)
        self.code = code
        self.rule = rule
        self.params = {"reason": reason, **params} if reason else params

    @property
    def key(self) -> str:
        return f"{self.code}-{self.params['reason']}" if "reason" in self.params else self.code

    def as_cause(self) -> dict[str, Any]:
        """Returns this as the `cause` parameter of another refusal, whose sentence includes it."""
        return {"code": self.code, "params": self.params}

    def __str__(self) -> str:
        return f"{self.code} {self.params}"


class Invalid(Refusal, ValueError):
    """A value that fails one of our own checks, as in a struct's `__post_init__`.

    It is a ValueError so that msgspec adds the path, and raises it as the cause of its own error.
    """

    def __init__(self, reason: str, /, **params: Any) -> None:
        super().__init__("invalid", reason, **params)


class TooSoon(Exception):
    """A command that cannot be judged yet. Give it again at `until`, or when the state changes.

    `first` is a command that it implies, to be given meanwhile in the same player's name.
    """

    def __init__(self, until: int, first: Any = None) -> None:
        super().__init__(until)
        self.until = until
        self.first = first


class StaleFacts(Exception):
    """What was looked up or computed for a command has changed since. Prepare it again."""
