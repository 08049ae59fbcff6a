"""Whether a debt is paid, and who last said so."""

from domain.value import Value


class Mark(Value, frozen=True):
    debt: str
    paid: bool
    by: str | None
    at: int
