"""Everything that a game's stream can be asked, with the facts looked up for it.

A request is never stored. It creates the game or checks who may come in, and then gives the stored
commands of `domain.game` to its `decide`. It is outside that package, as it needs bots and tables.
"""

from msgspec.structs import replace

from domain.bots.house import BotAction, next_bot_action, next_bot_time, owed_bot_call
from domain.cause import Cause
from domain.game import seating
from domain.game.clock import runs_out
from domain.game.commands import Command, Draw, Join, MarkLoss, Play
from domain.game.decide import decide
from domain.game.events import Event, GameCreated, Terms
from domain.game.evolve import fold
from domain.game.hosting import table_game
from domain.game.house_bots import HOUSE_BOTS
from domain.game.outages import Outages, clock_command, decide_after, give_back, moves_wait_until
from domain.game.settings import Settings
from domain.game.state import Game
from domain.game.visibility import no_such_game, visible
from domain.refusal import Refusal, TooSoon
from domain.tournament.results import deadline
from domain.tournament.state import Table, Tournament
from domain.value import Value

_GRACE = 50
"""A move that was held until the very moment of a time-out (T4) came first, and should win."""


class Admission(Value, frozen=True):
    """The facts that may keep a newcomer from taking a seat."""

    limit_reached: int | None = None
    """The limit on a player's open games, if they have reached it."""
    outside_league: bool = False


class _SitDown(Value, frozen=True, kw_only=True):
    join: Join
    admission: Admission


class Create(_SitDown, frozen=True):
    """Create a game, and take its first seat."""

    id: str
    settings: Settings
    seed: bytes
    league: str | None = None
    forfeit: str | None = None


class TakeSeat(_SitDown, frozen=True):
    invited: bool


class TakeQuickSeat(_SitDown, frozen=True):
    """Sit down at a quick match, which has no creator. Whoever comes first sets it up."""

    id: str
    settings: Settings
    seed: bytes


class AskForRematch(_SitDown, frozen=True):
    """Take one's seat in the game that follows `last`. Whoever asks first creates it."""

    last: Game
    voided: bool
    id: str
    seed: bytes


class OpenTable(Value, frozen=True):
    """Create the game of a tournament's table, unless it exists."""

    tournament: Tournament
    table: Table
    seed: bytes


class Wake(Value, frozen=True):
    """Do what a house bot or a clock has to do by now."""


Request = Command | Create | TakeSeat | TakeQuickSeat | AskForRematch | OpenTable | Wake


def decide_request(
    game: Game | None, cause: Cause[Request], now: int, outages: Outages
) -> list[Event]:
    """Returns the request's events. Raises `Refusal`, or `TooSoon` for a move that must wait.

    House bots' calls follow in the same commit, so that no move can come before them.
    """
    events = _decide(game, cause, now, outages)
    if events and game and game.round and game.has_house_bots:
        game = fold(events, game)
        while bot := owed_bot_call(game):
            called = decide(game, _by_bot(bot, now), now)
            events, game = events + called, fold(called, game)
    return events


def _decide(game: Game | None, cause: Cause[Request], now: int, outages: Outages) -> list[Event]:
    request = cause.command
    if isinstance(request, _SitDown):
        join = Cause(request.join, cause.by, cause.arrived, cause.player)
        _check_admission(game, request, cause.player_id)
        if game:
            return decide_after(outages, game, join, now)
        created = _new_game(request, cause.player_id, now)
        return [created, *decide(fold([created]), join, now)]
    if isinstance(request, OpenTable):
        return [] if game else _with_bots_checked_in(_table_game(request, now), now)
    if game is None:
        raise no_such_game()
    if isinstance(request, Wake):
        return _act_unasked(outages, game, now)
    stored = Cause(request, cause.by, cause.arrived, cause.player)
    if isinstance(request, MarkLoss):
        return decide(game, stored, now)
    if cause.by == "player":
        until = moves_wait_until(visible(game, cause.player), outages[-1][1])
        if now < until and isinstance(request, Play | Draw):
            raise TooSoon(until)
    return decide_after(outages, game, stored, now)


def next_wake_time(game: Game, outage_ended: int) -> int | None:
    """Returns when a house bot or a clock next has something to do."""
    bot_time, clock = next_bot_time(game), runs_out(game)
    if clock is None:
        return None
    due = clock + _GRACE if bot_time is None else min(bot_time, clock + _GRACE)
    return max(due, moves_wait_until(game, outage_ended))


def _check_admission(game: Game | None, request: _SitDown, player: str) -> None:
    if isinstance(request, TakeSeat) and not (game and request.invited):
        visible(game, player)
    if isinstance(request, AskForRematch):
        seating.seat_taken_by(request.last, player)
    if _is_newcomer(game, player):
        if request.admission.outside_league:
            raise Refusal("forbidden", "league_game")
        if most := request.admission.limit_reached:
            raise Refusal("too_many_games", most=most)
    if game and isinstance(request, TakeQuickSeat):
        seating.check_seating(game)


def _is_newcomer(game: Game | None, player: str) -> bool:
    """Whether the player has no seat, or only a reserved one at a rematch.

    A tournament has already admitted the entrants for whom it reserves seats.
    """
    if game is None or (seat := game.seat_of(player)) is None:
        return True
    return game.status == "waiting" and game.tournament is None and not game.seats[seat].ready


def _new_game(request: _SitDown, player: str, now: int) -> GameCreated:
    match request:
        case Create():
            created = seating.new_game(request.id, request.settings, request.seed, player, now)
            return replace(created, league=request.league, forfeit=request.forfeit)
        case TakeQuickSeat():
            return seating.new_game(request.id, request.settings, request.seed, None, now)
        case AskForRematch():
            return seating.rematch(
                request.last, request.id, request.seed, player, now, request.voided
            )
    raise no_such_game()


def _table_game(request: OpenTable, now: int) -> GameCreated:
    """Sets up the game. All the players of a league's fixture may start it within its window."""
    tournament, table, plan = request.tournament, request.table, request.tournament.plan
    window_closes = deadline(tournament, tournament.rounds[-1])
    terms = Terms(
        tournament=tournament.id,
        table=table.id,
        check_in_until=window_closes or now + plan.check_in_ms,
        all_or_none=window_closes is not None,
        ends_at=plan.round_ms and now + plan.round_ms,
    )
    assert table.game is not None
    created = table_game(table.game, plan.game, request.seed, list(table.players), terms, now)
    return replace(created, league=plan.league, forfeit=plan.forfeit)


def _with_bots_checked_in(created: GameCreated, now: int) -> list[Event]:
    """One house bot's joining brings in the others. A table that has only them starts at once."""
    bot = next((seat.player for seat in created.reserved if seat.player in HOUSE_BOTS), None)
    joined = decide(fold([created]), Cause(Join(), "player", now, bot), now) if bot else []
    return [created, *joined]


def _act_unasked(outages: Outages, game: Game, now: int) -> list[Event]:
    """Decides a house bot's action or the clock's, if one is due."""
    if given_back := give_back(outages, game, now):
        return given_back
    if now < moves_wait_until(game, outages[-1][1]):
        return []
    bot_time, clock = next_bot_time(game), runs_out(game)
    if bot_time is not None and bot_time <= now and (bot := next_bot_action(game)):
        return decide(game, _by_bot(bot, now), now)
    if clock is not None and clock + _GRACE <= now:
        return decide(game, Cause(clock_command(game, outages), "clock", now), now)
    return []


def _by_bot(bot: BotAction, now: int) -> Cause[Command]:
    return Cause(bot.action, "player", now, bot.player)
