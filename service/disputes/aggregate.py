"""A game's disputes as a stream."""

from collections.abc import Sequence
from functools import partial

from domain.disputes.events import CHAIN_KEY, DisputeOpened, Event, RulingMade, decode_event
from domain.disputes.state import Disputes, fold
from infra.database import Write
from infra.people import changes
from infra.proof.signing import Signer
from infra.streams import jobs
from infra.tables import docket, results
from service.engine.aggregate import Aggregate, Change
from service.games.aggregate import ANNOUNCE_GAME, REPORT_GAME

ENFORCE_RULING = "enforce_ruling"


def _read_models(change: Change[Disputes, Event]) -> Sequence[Write]:
    game = change.after.opened[0].game
    return partial(docket.save, change.after), partial(results.follow_ruling, game)


def _follow_ups(change: Change[Disputes, Event], signer: Signer) -> Sequence[Write]:
    event = change.events[-1]
    if not isinstance(event, RulingMade):
        return (
            [partial(jobs.add, ANNOUNCE_GAME, event.game)]
            if isinstance(event, DisputeOpened)
            else ()
        )
    return (
        partial(signer.seal, docket.stream_of(event.game), change.last),
        partial(jobs.add, ENFORCE_RULING, event.game),
        partial(jobs.add, REPORT_GAME, event.game),
        partial(changes.note_news, change.after.opened[-1].players),
    )


DISPUTES = Aggregate(
    kind="d",
    decode=decode_event,
    fold=fold,
    chain_key=lambda _: CHAIN_KEY,
    tables=docket.TABLES,
    read_models=_read_models,
    follow_ups=_follow_ups,
    seals_commands=True,
)
