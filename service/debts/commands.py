"""Marks debts paid."""

from dataclasses import dataclass
from functools import partial

from domain.payments.commands import MarkDebt
from domain.refusal import Refusal
from infra.database import Database
from infra.log.event_log import lock_read_models
from infra.projections import debts
from service.debts.access import DebtAccess
from service.debts.parties import Parties
from service.engine.actor import Actor
from service.stream_types import PaymentStreams


@dataclass
class DebtCommands:
    database: Database
    payments: PaymentStreams
    access: DebtAccess
    parties: Parties

    async def mark(self, id_: str, actor: Actor, paid: bool) -> debts.Debt:
        """Marks the debt paid or takes that back, and returns it as it then stands."""
        debt = await debts.find(self.database, id_)
        sides = await self.parties.of([debt] if debt else [])
        if debt is None or not (sides[0].debt.owed or debt.marked_at is not None):
            raise Refusal("not_found", "debt")
        if not await self.access.markable(sides, actor.player):
            raise Refusal("forbidden", "not_owed")
        stream = debts.stream_of(id_)
        if not paid and not await self.payments.find(stream):  # there is nothing to take back
            return debt
        # The lock keeps a ruling or a correction from remaking the debt at the same moment.
        lock = partial(lock_read_models, stream=debt.stream)
        mark = (await self.payments.execute(stream, actor, MarkDebt(id_, paid), [lock])).state
        return debt._replace(paid=mark.paid, marked_by=mark.by, marked_at=mark.at)
