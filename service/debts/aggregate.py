"""A debt's payment as a stream."""

from functools import partial

from domain.payments.commands import MarkDebt
from domain.payments.decide import decide
from domain.payments.events import CHAIN_KEY, Event, decode_event
from domain.payments.state import Mark, fold
from infra.projections import debts
from service.engine.aggregate import Aggregate
from service.engine.streams import Streams

PaymentStreams = Streams[Mark, Event, MarkDebt]

PAYMENTS = Aggregate[Mark, Event, MarkDebt](
    kind="b",
    decode=decode_event,
    decide=decide,
    fold=fold,
    chain_key=lambda _: CHAIN_KEY,
    tables=debts.MARK_TABLES,
    read_models=lambda change: [partial(debts.save_mark, change.after)],
    follow_ups=lambda _change, _signer: (),
    seals_commands=True,
)
