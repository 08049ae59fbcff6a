"""A debt's payment as a stream."""

from functools import partial

from domain.payments.events import CHAIN_KEY, Event, decode_event
from domain.payments.state import Mark, fold
from infra.projections import debts
from service.engine.aggregate import Aggregate

PAYMENTS = Aggregate[Mark, Event](
    kind="b",
    decode=decode_event,
    fold=fold,
    chain_key=lambda _: CHAIN_KEY,
    tables=debts.MARK_TABLES,
    read_models=lambda change: [partial(debts.save_mark, change.after)],
    follow_ups=lambda _change, _signer: (),
    seals_commands=True,
)
