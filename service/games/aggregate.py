"""A game as a stream: its rules, and the read models, seals and jobs stored with its events."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter

from domain.game.events import Event, decode_event
from domain.game.evolve import fold
from domain.game.requests import Request, decide_request, next_wake_time
from domain.game.seed import chain_key
from domain.game.state import Game
from domain.game.visibility import no_such_game
from infra.database import Write
from infra.keys.signing import Signer
from infra.log import event_seals, jobs
from infra.projections import game_listings, results
from service.engine.aggregate import Aggregate, Change
from service.engine.streams import Streams
from service.games.jobs import AnnounceGame, RecordLoss, ReportGame

GameStreams = Streams[Game, Event, Request]


def _read_models(change: Change[Game, Event]) -> Sequence[Write]:
    before, game = change.before, change.after
    if before is not None and before.status == game.status == "playing":
        return ()
    listing, reserved = game_listings.GameListing.of(game), bool(game.created.reserved)
    return partial(game_listings.save, listing, reserved), partial(results.save_game, game)


def _follow_ups(change: Change[Game, Event], signer: Signer) -> Sequence[Write]:
    game = change.after
    if not game.over:
        return ()
    writes: list[Write] = [partial(event_seals.add, signer, game.id, change.last)]
    if game.created.terms or game.created.league:
        writes += partial(jobs.add, ReportGame(game.id)), partial(jobs.add, AnnounceGame(game.id))
    return writes


def _on_loss(lost: Game) -> Sequence[Write]:
    return [partial(jobs.add, RecordLoss(lost.id, lost.seq, lost.over))]


GAMES = Aggregate(
    kind="g",
    decode=decode_event,
    decide=decide_request,
    fold=fold,
    chain_key=lambda game: chain_key(game.seed),
    tables=game_listings.TABLES | results.TABLES,
    read_models=_read_models,
    follow_ups=_follow_ups,
    not_found=no_such_game,
    with_outages=lambda request, outages: Request(request.asked, outages),
    alarm=next_wake_time,
    on_loss=_on_loss,
    has_ended=attrgetter("over"),
)
