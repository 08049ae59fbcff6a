"""Which house bot acts next at a table, and when. Both follow from the game alone."""

from zlib import crc32

from domain.bots import beginner, expert, script, strong
from domain.bots.memory import remember
from domain.game.commands import Action, Call, Challenge
from domain.game.faults import OpenFault
from domain.game.house_bots import HOUSE_BOTS
from domain.game.legality import challenges_left, may_accept, owes_call
from domain.game.state import Game, Round
from domain.game.view import player_view, spectator_view
from domain.game.waits import pause_ends
from domain.value import Value

QUICKEST_CHALLENGE = 800
SLOWEST_CHALLENGE = 1400
"""Within the default pause, so that a bot's wait does not reveal that there is a fault (T4)."""

LEAST_PAUSE_ALONE = 20
"""Bots with no person to wait for would otherwise take all of the server that they could get."""

MANY_FAULTS = 3
"""With this many open faults a bot challenges at once, or new faults could delay it for ever."""


class BotAction(Value, frozen=True):
    at: int
    player: str
    action: Action


class _Scheduled(Value, frozen=True):
    """When a bot acts next. Without an `action`, it has yet to choose a move or to accept."""

    at: int
    seat: int
    action: Action | None = None


def next_bot_time(game: Game) -> int | None:
    """Returns the time of `next_bot_action`, without the cost of choosing the action."""
    scheduled = _next_scheduled(game)
    return scheduled.at if scheduled else None


def next_bot_action(game: Game) -> BotAction | None:
    scheduled = _next_scheduled(game)
    return _chosen(game, scheduled) if scheduled else None


def owed_bot_call(game: Game) -> BotAction | None:
    """Returns a call that a bot would make at once, if there is one."""
    scheduled = _call(game, game.round, _bots(game)) if game.round and not game.paused else None
    return _chosen(game, scheduled) if scheduled else None


def _chosen(game: Game, scheduled: _Scheduled) -> BotAction:
    action = scheduled.action or _choose(game, scheduled.seat)
    assert action is not None, "a bot is scheduled only when it has something to do"
    return BotAction(scheduled.at, game.seats[scheduled.seat].player, action)


def _choose(game: Game, seat: int) -> Action | None:
    if scripted := script.choose(game, seat):
        return scripted
    if _is_beginner(game, seat):
        return beginner.choose(game, seat)
    public = spectator_view(game, names={seat.player: "" for seat in game.seats})
    view = player_view(public, game, seat)
    if HOUSE_BOTS[game.seats[seat].player] == "expert":
        return expert.choose(view, remember(game))
    return strong.choose(view)


def _bots(game: Game) -> list[int]:
    return [n for n, seat in enumerate(game.seats) if seat.player in HOUSE_BOTS and not seat.left]


def _is_beginner(game: Game, seat: int) -> bool:
    return HOUSE_BOTS[game.seats[seat].player] == "beginner"


def _next_scheduled(game: Game) -> _Scheduled | None:
    """Returns a call, or else a challenge, or else a move or an accept.

    A challenge goes first because a move or an accept would play the fault out (F4, S1).
    """
    round_ = game.round
    if round_ is None or round_.unready or game.paused or not (bots := _bots(game)):
        return None
    return _call(game, round_, bots) or _challenge(game, round_, bots) or _turn(game, round_, bots)


def _call(game: Game, round_: Round, bots: list[int]) -> _Scheduled | None:
    """Schedules an owed call at once, except while the bot decides on a drawn card.

    A quick call would then reveal that the card does not fit (P6).
    """
    for bot in bots if round_.closer is None else ():
        owes = owes_call(round_, bot) and not (round_.deciding and round_.turn == bot)
        if owes and not _forgets_call(game, bot):
            return _Scheduled(game.at, bot, Call(after=game.seq))
    return None


def _forgets_call(game: Game, bot: int) -> bool:
    return _is_beginner(game, bot) and not script.turns(game) and beginner.forgets_call(game, bot)


def _challenge(game: Game, round_: Round, bots: list[int]) -> _Scheduled | None:
    # Anyone at the table can see every fault, so reading the open faults reveals no hand.
    for fault in round_.faults:
        if able := [bot for bot in bots if _would_challenge(game, bot, fault)]:
            # Derived from public values, so that the timing reveals nothing of the game's seed.
            noise = crc32(f"{game.id}/{fault.seq}".encode())
            who, delay = divmod(noise, SLOWEST_CHALLENGE - QUICKEST_CHALLENGE + 1)
            at = max(*round_.acted_at, game.resumed_at)
            if len(round_.faults) < MANY_FAULTS:
                at += QUICKEST_CHALLENGE + delay
            return _Scheduled(at, able[who % len(able)], Challenge(fault.seat, after=game.seq))
    return None


def _would_challenge(game: Game, bot: int, fault: OpenFault) -> bool:
    """Whether the bot has noticed the fault, and has a challenge that it may use on it (F5, F6)."""
    if bot == fault.seat or (bot, fault.seat) in game.current_round.challenged:
        return False
    if script.turns(game):  # its faults are there for a person to catch
        return False
    overlooked = _is_beginner(game, bot) and beginner.overlooks(game, bot, fault.seq)
    return challenges_left(game, bot) > 0 and not overlooked


def _turn(game: Game, round_: Round, bots: list[int]) -> _Scheduled | None:
    """Schedules a move or an accept after the pause, even where T4 allows it sooner.

    The pause lets people follow the game.
    """
    pause = game.settings.pause_ms
    if pause < LEAST_PAUSE_ALONE and game.created.terms and not game.people():
        pause = LEAST_PAUSE_ALONE
    for bot in bots:
        if bot == round_.turn or (round_.closer is not None and may_accept(round_, bot)):
            at = max(*round_.acted_at, game.idle_since) + pause
            return _Scheduled(max(at, pause_ends(game, bot)) if bot == round_.turn else at, bot)
    return None
