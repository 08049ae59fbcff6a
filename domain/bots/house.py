"""Which house bot acts next at a table, and when."""

from domain.bots.simple import choose
from domain.game.commands import Action, Call
from domain.game.state import HOUSE_BOTS, Game
from domain.game.view import you
from domain.value import Value


class BotAction(Value, frozen=True):
    at: int
    player: str
    action: Action


def next_bot_action(game: Game) -> BotAction | None:
    """Bots call at once. For all else they sit out the pause, so that people can follow."""
    bots = [(n, seat.player) for n, seat in enumerate(game.seats) if seat.player in HOUSE_BOTS]
    if not bots or game.round is None:
        return None
    after_pause = max(*game.round.acted_at, game.idle_since) + game.settings.pause_ms
    intended = [
        BotAction(game.at if isinstance(action, Call) else after_pause, bot, action)
        for seat, bot in bots
        if (action := choose(you(game, seat), game.seq))
    ]
    return min(intended, key=lambda bot: bot.at, default=None)
