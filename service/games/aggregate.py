"""A game as a stream: what is stored beside its events, and what the server does unasked."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter

from domain.bots.house import next_bot_action, next_bot_time
from domain.game.clock import runs_out
from domain.game.commands import Cause
from domain.game.decide import decide
from domain.game.events import Event, decode_event
from domain.game.evolve import fold
from domain.game.outages import clock_command, extend_limit, moves_wait_until
from domain.game.seed import chain_key
from domain.game.state import Game
from infra.database import Write
from infra.keys.signing import Signer
from infra.log import event_seals, jobs
from infra.log.heartbeat import Outage
from infra.projections import game_listings, results
from service.engine.aggregate import Aggregate, Change

REPORT_GAME = "report_game"
ANNOUNCE_GAME = "announce_game"
MARK_LOSS = "mark_loss"

_GRACE = 50
"""A move that was held until the very moment of a time-out (T4) came first, and should win."""


def act_unasked(outages: Sequence[Outage], game: Game | None, now: int) -> Sequence[Event]:
    """A house bot's action or the clock's, if one is due."""
    if game is None or now < moves_wait_until(game, outages[-1].ended):
        return ()
    if added := extend_limit(outages, game, now):
        return added
    bot_time, clock = next_bot_time(game), runs_out(game)
    if bot_time is not None and bot_time <= now and (bot := next_bot_action(game)):
        return decide(game, Cause(bot.action, "player", now, bot.player), now)
    if clock is not None and clock + _GRACE <= now:
        return decide(game, Cause(clock_command(game, outages), "clock", now), now)
    return ()


def _alarm(game: Game) -> int | None:
    bot_time, clock = next_bot_time(game), runs_out(game)
    if clock is None:
        return None
    return clock + _GRACE if bot_time is None else min(bot_time, clock + _GRACE)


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
    kinds = (REPORT_GAME, ANNOUNCE_GAME) if game.created.terms or game.created.league else ()
    seal = partial(event_seals.add, signer, game.id, change.last)
    return [seal, *(partial(jobs.add, kind, game.id) for kind in kinds)]


def _on_loss(lost: Game) -> Sequence[Write]:
    return [partial(jobs.add, MARK_LOSS, f"{lost.id} {lost.seq} {lost.over:d}")]


GAMES = Aggregate(
    kind="g",
    decode=decode_event,
    fold=fold,
    chain_key=lambda game: chain_key(game.seed),
    tables=game_listings.TABLES | results.TABLES,
    read_models=_read_models,
    follow_ups=_follow_ups,
    alarm=_alarm,
    on_loss=_on_loss,
    has_ended=attrgetter("over"),
)
