"""What an attentive player knows beyond the view. Like the view, it lists what is visible."""

from domain.game.cards import DECK, Card
from domain.game.legality import has_rychlik
from domain.game.rules import Rules
from domain.game.state import Game
from domain.value import Value


class Memory(Value, frozen=True):
    """Everyone at the table has seen all of this."""

    pile: frozenset[Card]
    shuffled: frozenset[Card]
    """What the stock was last made from: the pack, or the pile (P7)."""
    plays_and_draws: int
    points: tuple[int, ...]
    """Each seat's total from the counts so far (M2)."""
    rychlik: tuple[bool, ...]
    rules: Rules


def remember(game: Game) -> Memory:
    round_ = game.current_round
    return Memory(
        pile=frozenset(round_.pile),
        shuffled=frozenset(round_.reshuffled or DECK),
        plays_and_draws=round_.plays_and_draws,
        points=tuple(seat.points for seat in game.seats),
        rychlik=tuple(has_rychlik(game, seat) for seat in range(len(game.seats))),
        rules=game.rules,
    )
