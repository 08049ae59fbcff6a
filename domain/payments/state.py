"""Whether a debt is paid, and who last said so."""

from collections.abc import Sequence

from domain.payments.events import DebtPaid, Event
from domain.value import Value


class Mark(Value, frozen=True):
    debt: str
    paid: bool
    by: str | None
    at: int


def fold(events: Sequence[Event], state: Mark | None = None) -> Mark:
    for event in events:
        state = Mark(event.debt, isinstance(event, DebtPaid), event.by, event.at)
    assert state is not None
    return state
