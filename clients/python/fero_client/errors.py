"""What can go wrong between a client and its server."""

from collections.abc import Mapping
from typing import Any


class FeroError(Exception):
    """With a `retry_after`, the same request may succeed in that many seconds."""

    retry_after: float | None = None


class Unreachable(FeroError):
    """What is at the address does not answer, or is not Fero."""

    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class Refused(FeroError):
    """The server said no. Branch on `code`, of which there may be new ones, and show `detail`."""

    def __init__(
        self,
        status: int,
        code: str,
        detail: str,
        params: Mapping[str, Any] | None = None,
        rule: str | None = None,
    ) -> None:
        super().__init__(status, code, detail)
        self.status, self.code, self.detail, self.rule = status, code, detail, rule
        self.params = params or {}

    def __str__(self) -> str:
        return self.detail
