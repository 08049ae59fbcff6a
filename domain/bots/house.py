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
"""Within the default pause, so a bot that holds back its move gives nothing away (T4)."""

FLURRY = 3
"""So many open faults are challenged at once, or making more would put it off for ever."""


class BotAction(Value, frozen=True):
    at: int
    player: str
    action: Action


class _Cue(Value, frozen=True):
    at: int
    seat: int
    against: int | None = None


def next_bot_time(game: Game) -> int | None:
    """The `at` of `next_bot_action`, without the thinking."""
    cue = _next_cue(game)
    return cue.at if cue else None


def next_bot_action(game: Game) -> BotAction | None:
    cue = _next_cue(game)
    if cue is None:
        return None
    return BotAction(cue.at, game.seats[cue.seat].player, _action(game, cue))


def _action(game: Game, cue: _Cue) -> Action:
    if cue.against is not None:
        return Challenge(cue.against, after=game.seq)
    public = spectator_view(game, names={seat.player: "" for seat in game.seats})
    action = strong.choose(player_view(public, game, cue.seat))
    assert action is not None, "a bot is cued only when it has something to do"
    return action


def _next_cue(game: Game) -> _Cue | None:
    """A challenge comes before any move or accept, which would play the fault out (F4, S1)."""
    round_ = game.round
    if round_ is None or game.paused:
        return None
    bots = [n for n, seat in enumerate(game.seats) if seat.player in HOUSE_BOTS and not seat.left]
    if not bots:
        return None
    return _call(game, round_, bots) or _challenge(game, round_, bots) or _turn(game, round_, bots)


def _call(game: Game, round_: Round, bots: list[int]) -> _Cue | None:
    """At once, unless deciding: a quick call would then tell that the card does not fit (P6)."""
    if round_.closer is None:
        for bot in bots:
            if owes_call(round_, bot) and not (round_.deciding and round_.turn == bot):
                return _Cue(game.at, bot)
    return None


def _challenge(game: Game, round_: Round, bots: list[int]) -> _Cue | None:
    # Every fault can be seen from the open table, so reading the open faults is no peek at a hand.
    for fault in round_.faults:
        if able := [bot for bot in bots if _may_challenge(round_, bot, fault.seat)]:
            # From what is public: the timing must say nothing of the game's seed.
            whim = crc32(f"{game.id}/{fault.seq}".encode())
            who, delay = divmod(whim, SLOWEST_CHALLENGE - QUICKEST_CHALLENGE + 1)
            at = max(*round_.acted_at, game.resumed_at)
            if len(round_.faults) < FLURRY:
                at += QUICKEST_CHALLENGE + delay
            return _Cue(at, able[who % len(able)], against=fault.seat)
    return None


def _may_challenge(round_: Round, seat: int, against: int) -> bool:
    """F5, F6."""
    repeated = (seat, against) in round_.challenged
    return seat != against and not repeated and challenges_left(round_, seat) > 0


def _turn(game: Game, round_: Round, bots: list[int]) -> _Cue | None:
    """Bots sit out the pause even where T4 would not hold them, so that people can follow."""
    for bot in bots:
        if bot == round_.turn or (round_.closer is not None and may_accept(round_, bot)):
            return _Cue(max(*round_.acted_at, game.idle_since) + game.settings.pause_ms, bot)
    return None
