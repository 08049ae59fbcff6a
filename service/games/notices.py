"""What a change to a game tells its players' own feeds."""

from collections.abc import Iterator, Sequence
from functools import partial

from domain.disputes.state import disclosed_before
from domain.game.events import Event
from domain.game.house_bots import HOUSE_BOTS
from domain.game.state import Game
from infra.database import Write
from infra.stores import notices
from infra.stores.notices import Addressed, StoredNotice
from service.engine.aggregate import Change


def notify(change: Change[Game, Event]) -> Sequence[Write]:
    """Returns the write of a change's notices. A pause and the end also disclose the disputes."""
    before, game = change.before, change.after
    if (
        before
        and before.status == game.status == "playing"
        and before.paused == game.paused
        and len(before.looks) == len(game.looks)
    ):
        return ()
    told = list(_notices(before, game))
    if game.over or game.paused:
        return [partial(notices.release, game.id, disclosed_before(game), told)]
    return [partial(notices.add, told)] if told else ()


def wanting_rematch(game: Game) -> list[str]:
    """Returns the people who have asked for this game, while it is a rematch that waits."""
    is_rematch = game.seating and game.created.rematch_of is not None
    return [s.player for s in game.seats if is_rematch and s.ready and s.player not in HOUSE_BOTS]


def _notices(before: Game | None, game: Game) -> Iterator[Addressed]:
    players = _players(game)
    if before is None and game.tournament:
        assigned = StoredNotice("table_assigned", game.id, game.tournament)
        yield from (Addressed(player, assigned) for player in players)
    if (asked := wanting_rematch(game)) and not (before and wanting_rematch(before)):
        wanted = StoredNotice("rematch_asked", game.id, by=asked[0])
        yield from (Addressed(player, wanted) for player in players if player not in asked)
    if game.rounds_dealt and not (before and before.rounds_dealt):
        yield from (Addressed(player, StoredNotice("game_started", game.id)) for player in players)
    for look in game.looks[len(before.looks) :] if before else ():
        looked = StoredNotice("referee_looked", game.id, by=look.referee)
        yield from (Addressed(player, looked) for player in players)
    if game.over and not (before and before.over):
        concerned = {*players, *(_players(before) if before else ())}  # the last to leave ends it
        yield from (Addressed(player, StoredNotice("game_ended", game.id)) for player in concerned)


def _players(game: Game) -> list[str]:
    return [seat.player for seat in game.seats]
