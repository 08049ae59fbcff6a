"""A game's disputes as a stream."""

from collections.abc import Iterator, Sequence
from functools import partial

from domain.disputes.commands import Command
from domain.disputes.decide import decide
from domain.disputes.events import CHAIN_KEY, DisputeOpened, Event, RulingMade, decode_event
from domain.disputes.evolve import fold
from domain.disputes.state import Disputes
from infra.database import Write
from infra.log.jobs import Job
from infra.projections import dispute_projection, results
from service.disputes.jobs import EnforceRuling
from service.engine.aggregate import Aggregate, Change
from service.games.jobs import AnnounceGame, ReportGame


def _read_models(change: Change[Disputes, Event]) -> Sequence[Write]:
    game = change.after.opened[0].game
    return partial(dispute_projection.save, change.after), partial(results.follow_ruling, game)


def _jobs(change: Change[Disputes, Event]) -> Iterator[Job]:
    for event in change.events:
        if isinstance(event, DisputeOpened):
            yield AnnounceGame(event.game)
        if isinstance(event, RulingMade):
            yield from (EnforceRuling(event.game), ReportGame(event.game))


def _is_ruling(change: Change[Disputes, Event]) -> bool:
    return isinstance(change.events[-1], RulingMade)


DISPUTES = Aggregate[Disputes, Event, Command](
    kind="d",
    decode=decode_event,
    decide=lambda state, cause, now, _outages: decide(state, cause, now),
    fold=fold,
    chain_key=lambda _: CHAIN_KEY,
    tables=dispute_projection.TABLES,
    read_models=_read_models,
    jobs=_jobs,
    notifies=lambda change: change.after.opened[-1].players if _is_ruling(change) else (),
    seals_event=_is_ruling,
)
