"""How every aggregate says no."""


class Refusal(Exception):
    """A command that records nothing: a stable code, what to do instead, and the rule behind it."""

    def __init__(self, code: str, detail: str, rule: str | None = None) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.rule = rule


class TooSoon(Exception):
    """A command that cannot be judged yet. Give it again at `until`."""

    def __init__(self, until: int) -> None:
        super().__init__(until)
        self.until = until
