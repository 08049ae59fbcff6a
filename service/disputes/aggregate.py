"""A game's disputes as a stream."""

from collections.abc import Sequence
from functools import partial

from domain.disputes.events import CHAIN_KEY, decode_event
from domain.disputes.state import Disputes, fold
from infra import docket, jobs
from infra.database import Write
from infra.log import Row
from infra.signing import Signer
from service.engine.aggregate import Aggregate

ENFORCE_RULING = "enforce_ruling"


def _follow_ups(_: Disputes | None, after: Disputes, last: Row, signer: Signer) -> Sequence[Write]:
    if not after.rulings or after.rulings[-1].seq != last.seq:
        return ()
    game = after.rulings[-1].game
    return partial(signer.seal, docket.stream_of(game), last), partial(
        jobs.add, ENFORCE_RULING, game
    )


DISPUTES = Aggregate(
    kind="d",
    decode=decode_event,
    fold=fold,
    chain_key=lambda _: CHAIN_KEY,
    tables=docket.TABLES,
    read_models=lambda _, after: [partial(docket.save, after)],
    follow_ups=_follow_ups,
)
