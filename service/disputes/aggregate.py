"""A game's disputes as a stream."""

from collections.abc import Sequence
from functools import partial

from domain.disputes.commands import Command
from domain.disputes.decide import decide
from domain.disputes.events import CHAIN_KEY, DisputeOpened, Event, RulingMade, decode_event
from domain.disputes.state import Disputes, fold
from infra.database import Write
from infra.keys.signing import Signer
from infra.log import event_seals, jobs
from infra.projections import dispute_projection, results
from infra.stores import player_changes
from service.disputes.jobs import EnforceRuling
from service.engine.aggregate import Aggregate, Change
from service.engine.cached_stream import Update
from service.engine.streams import Streams
from service.games.jobs import AnnounceGame, ReportGame

DisputeStreams = Streams[Disputes, Event, Command]
DisputeUpdate = Update[Disputes, Event]


def _read_models(change: Change[Disputes, Event]) -> Sequence[Write]:
    game = change.after.opened[0].game
    return partial(dispute_projection.save, change.after), partial(results.follow_ruling, game)


def _follow_ups(change: Change[Disputes, Event], signer: Signer) -> Sequence[Write]:
    event = change.events[-1]
    if isinstance(event, DisputeOpened):
        return [partial(jobs.add, AnnounceGame(event.game))]
    if not isinstance(event, RulingMade):
        return ()
    return (
        partial(event_seals.add, signer, dispute_projection.stream_of(event.game), change.last),
        partial(jobs.add, EnforceRuling(event.game)),
        partial(jobs.add, ReportGame(event.game)),
        partial(player_changes.note_feeds, change.after.opened[-1].players),
    )


DISPUTES = Aggregate(
    kind="d",
    decode=decode_event,
    decide=decide,
    fold=fold,
    chain_key=lambda _: CHAIN_KEY,
    tables=dispute_projection.TABLES,
    read_models=_read_models,
    follow_ups=_follow_ups,
    seals_commands=True,
)
