"""From a payment's events to its state."""

from collections.abc import Sequence

from domain.payments.events import DebtPaid, Event
from domain.payments.state import Mark


def fold(events: Sequence[Event], state: Mark | None = None) -> Mark:
    for event in events:
        state = Mark(event.debt, isinstance(event, DebtPaid), event.by, event.at)
    assert state is not None
    return state
