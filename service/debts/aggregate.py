"""A debt's payment as a stream."""

from functools import partial

from domain.payments.commands import MarkDebt
from domain.payments.decide import decide
from domain.payments.events import CHAIN_KEY, Event, decode_event
from domain.payments.evolve import fold
from domain.payments.state import Mark
from infra.projections import debts
from service.engine.aggregate import Aggregate

PAYMENTS = Aggregate[Mark, Event, MarkDebt](
    kind="b",
    decode=decode_event,
    decide=lambda state, cause, now, _outages: decide(state, cause, now),
    fold=fold,
    chain_key=lambda _: CHAIN_KEY,
    tables=debts.MARK_TABLES,
    read_models=lambda change: [partial(debts.save_mark, change.after)],
)
