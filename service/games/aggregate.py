"""A game as a stream: its rules, and the read models, seals and jobs stored with its events."""

from collections.abc import Sequence
from functools import partial

from domain.game.events import Event, decode_event
from domain.game.evolve import fold
from domain.game.outages import is_owed_time
from domain.game.seed import chain_key
from domain.game.state import Game
from domain.game.visibility import no_such_game
from domain.game_requests import Request, Wake, decide_request, next_wake_time
from infra.database import Write
from infra.log.jobs import Job
from infra.projections import game_listings, paused_games, results
from service.engine.aggregate import Aggregate, Change
from service.games.jobs import AnnounceGame, RecordLoss, ReportGame
from service.games.notices import notify


def _read_models(change: Change[Game, Event]) -> Sequence[Write]:
    before, game = change.before, change.after
    was_paused = before is not None and before.paused
    pause = (partial(paused_games.save, game),) if game.paused or was_paused else ()
    if before is not None and before.status == game.status == "playing":
        return pause
    return partial(game_listings.save, game), partial(results.save_game, game), *pause


def _jobs(change: Change[Game, Event]) -> Sequence[Job]:
    game = change.after
    if game.over and (game.created.terms or game.created.league):
        return ReportGame(game.id), AnnounceGame(game.id)
    return ()


GAMES = Aggregate[Game, Event, Request](
    kind="g",
    decode=decode_event,
    decide=decide_request,
    fold=fold,
    chain_key=lambda game: chain_key(game.seed),
    tables=game_listings.TABLES | results.TABLES | paused_games.TABLES,
    read_models=_read_models,
    not_found=no_such_game,
    jobs=_jobs,
    jobs_on_loss=lambda lost: [RecordLoss(lost.id, lost.seq, lost.over)],
    notify=notify,
    seals_commands=False,
    seals_event=lambda change: change.after.over,
    alarm=next_wake_time,
    on_alarm=Wake(),
    is_owed_time=is_owed_time,
    has_ended=lambda game: game.over,
)
