"""Which house bot acts next at a table, and when. Both follow from the game alone."""

from zlib import crc32

from domain.bots import strong
from domain.game.commands import Action, Challenge
from domain.game.legality import challenges_left, may_accept, owes_call
from domain.game.state import HOUSE_BOTS, Game, Round
from domain.game.view import player_view, spectator_view
from domain.value import Value

QUICKEST_CHALLENGE = 800
SLOWEST_CHALLENGE = 1400
"""Within the default pause, so that a bot's wait does not reveal that there is a fault (T4)."""

MANY_FAULTS = 3
"""With this many open faults a bot challenges at once, or new faults could delay it for ever."""


class BotAction(Value, frozen=True):
    at: int
    player: str
    action: Action


class _Scheduled(Value, frozen=True):
    """When a bot acts next, and for a challenge, against which seat."""

    at: int
    seat: int
    against: int | None = None


def next_bot_time(game: Game) -> int | None:
    """Returns the time of `next_bot_action`, without the cost of choosing the action."""
    scheduled = _next_scheduled(game)
    return scheduled.at if scheduled else None


def next_bot_action(game: Game) -> BotAction | None:
    scheduled = _next_scheduled(game)
    if scheduled is None:
        return None
    return BotAction(scheduled.at, game.seats[scheduled.seat].player, _action(game, scheduled))


def _action(game: Game, scheduled: _Scheduled) -> Action:
    if scheduled.against is not None:
        return Challenge(scheduled.against, after=game.seq)
    public = spectator_view(game, names={seat.player: "" for seat in game.seats})
    action = strong.choose(player_view(public, game, scheduled.seat))
    assert action is not None, "a bot is scheduled only when it has something to do"
    return action


def _next_scheduled(game: Game) -> _Scheduled | None:
    """Returns a call, or else a challenge, or else a move or an accept.

    A challenge goes first because a move or an accept would play the fault out (F4, S1).
    """
    round_ = game.round
    if round_ is None or game.paused:
        return None
    bots = [n for n, seat in enumerate(game.seats) if seat.player in HOUSE_BOTS and not seat.left]
    if not bots:
        return None
    return _call(game, round_, bots) or _challenge(game, round_, bots) or _turn(game, round_, bots)


def _call(game: Game, round_: Round, bots: list[int]) -> _Scheduled | None:
    """Schedules an owed call at once, except while the bot decides on a drawn card.

    A quick call would then reveal that the card does not fit (P6).
    """
    if round_.closer is None:
        for bot in bots:
            if owes_call(round_, bot) and not (round_.deciding and round_.turn == bot):
                return _Scheduled(game.at, bot)
    return None


def _challenge(game: Game, round_: Round, bots: list[int]) -> _Scheduled | None:
    # Anyone at the table can see every fault, so reading the open faults reveals no hand.
    for fault in round_.faults:
        if able := [bot for bot in bots if _may_challenge(round_, bot, fault.seat)]:
            # Derived from public values, so that the timing reveals nothing of the game's seed.
            noise = crc32(f"{game.id}/{fault.seq}".encode())
            who, delay = divmod(noise, SLOWEST_CHALLENGE - QUICKEST_CHALLENGE + 1)
            at = max(*round_.acted_at, game.resumed_at)
            if len(round_.faults) < MANY_FAULTS:
                at += QUICKEST_CHALLENGE + delay
            return _Scheduled(at, able[who % len(able)], against=fault.seat)
    return None


def _may_challenge(round_: Round, seat: int, against: int) -> bool:
    """Whether the seat has a challenge left that it may use against that seat (F5, F6)."""
    repeated = (seat, against) in round_.challenged
    return seat != against and not repeated and challenges_left(round_, seat) > 0


def _turn(game: Game, round_: Round, bots: list[int]) -> _Scheduled | None:
    """Schedules a move or an accept after the pause, even where T4 allows it sooner.

    The pause lets people follow the game.
    """
    for bot in bots:
        if bot == round_.turn or (round_.closer is not None and may_accept(round_, bot)):
            return _Scheduled(max(*round_.acted_at, game.idle_since) + game.settings.pause_ms, bot)
    return None
