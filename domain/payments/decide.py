"""Marking a debt paid, and taking that back."""

from domain.payments.events import DebtPaid, Event, PaymentTakenBack
from domain.payments.state import Mark


def mark(debt: str, paid: bool, by: str, state: Mark | None, now: int) -> list[Event]:
    """Gives no event if the debt already stands so: the first who said it stays on record."""
    if paid == (state is not None and state.paid):
        return []
    return [DebtPaid(debt, at=now, by=by) if paid else PaymentTakenBack(debt, at=now, by=by)]
