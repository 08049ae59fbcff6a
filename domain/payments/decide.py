"""Marking a debt paid, and taking that back."""

from domain.cause import Cause
from domain.payments.commands import MarkDebt
from domain.payments.events import DebtPaid, Event, PaymentTakenBack
from domain.payments.state import Mark


def decide(state: Mark | None, cause: Cause[MarkDebt], now: int) -> list[Event]:
    """Returns no event if the debt is already marked so: who first said it stays on record."""
    command = cause.command
    if command.paid == (state is not None and state.paid):
        return []
    event = DebtPaid if command.paid else PaymentTakenBack
    return [event(command.debt, at=now, by=cause.player)]
