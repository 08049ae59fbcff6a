"""A game's disputes as a stream."""

from collections.abc import Iterator, Sequence
from functools import partial

from domain.disputes.commands import Command
from domain.disputes.decide import decide
from domain.disputes.events import (
    CHAIN_KEY,
    DisputeOpened,
    Event,
    RulingMade,
    StatementAdded,
    decode_event,
)
from domain.disputes.evolve import fold
from domain.disputes.state import Disputes
from infra.database import Connection, Write
from infra.log.jobs import Job
from infra.projections import dispute_projection, results
from infra.stores import notices
from infra.stores.notices import Held, NoticeType, StoredNotice
from service.disputes.jobs import EnforceRuling, ReleaseNotices
from service.engine.aggregate import Aggregate, Change
from service.games.jobs import AnnounceGame, ReportGame


def _read_models(change: Change[Disputes, Event]) -> Sequence[Write]:
    game = change.after.opened[0].game
    return partial(dispute_projection.save, change.after), partial(results.follow_ruling, game)


def _jobs(change: Change[Disputes, Event]) -> Iterator[Job]:
    for event in change.events:
        yield ReleaseNotices(event.game)
        if isinstance(event, DisputeOpened | RulingMade):
            yield AnnounceGame(event.game)
        if isinstance(event, RulingMade):
            yield from (EnforceRuling(event.game), ReportGame(event.game))


def _hold_notices(change: Change[Disputes, Event]) -> Sequence[Write]:
    """Holds each player's notice until they may read what it is about. An author may at once."""
    [event] = change.events
    opened = next(each for each in change.after.opened if each.dispute == event.dispute)
    said: DisputeOpened | StatementAdded
    if isinstance(event, RulingMade):
        said, notice = opened, StoredNotice("ruled", event.game, dispute=event.dispute)
    else:
        type_: NoticeType = (
            "dispute_opened" if isinstance(event, DisputeOpened) else "statement_added"
        )
        said, notice = event, StoredNotice(type_, event.game, None, event.dispute, event.player)
    held = [
        Held(event.seq, player, -1 if player == said.player else said.game_seq, notice)
        for player in opened.players
    ]
    if isinstance(event, RulingMade):
        return [partial(notices.hold, event.game, held)]
    return [partial(notices.hold, event.game, held), partial(_tell_referees, opened, event)]


async def _tell_referees(
    opened: DisputeOpened, said: DisputeOpened | StatementAdded, connection: Connection
) -> None:
    """Leaves a notice for each referee who has no seat, to be released with the author's own."""
    type_: NoticeType = "dispute_to_referee" if said == opened else "statement_to_referee"
    notice = StoredNotice(type_, said.game, opened.tournament, said.dispute, said.player)
    referees = await dispute_projection.referees(connection, opened.tournament)
    held = [Held(said.seq, each, -1, notice) for each in referees if each not in opened.players]
    await notices.hold(said.game, held, connection)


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
    notify=_hold_notices,
    seals_event=_is_ruling,
)
