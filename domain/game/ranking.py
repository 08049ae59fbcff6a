"""Places, the carry and the beer (M2 to M4)."""

from domain.game.events import Beer, Result
from domain.game.settings import MOST_PLAYERS
from domain.game.state import Game, Seat


def result(game: Game, now: int) -> Result:
    assert game.last_round is not None
    after_loss = game.rules.ranking == "after_loss" or game.is_last_deal(now)
    standing = _standing_after_loss if after_loss else _standing
    standings = [standing(seat) for seat in game.seats if not seat.left]
    places = tuple(
        seat.left_in_place or 1 + sum(other < standing(seat) for other in standings)
        for seat in game.seats
    )
    carried = tuple(
        max(1, game.rules.starting_cards - tab)
        for tab in map(_tab, game.seats, game.last_round.lost)
    )
    return Result(places, beers(places), carried)


def beers(places: tuple[int, ...]) -> tuple[Beer, ...]:
    """Returns who buys whom a beer (M4). Of seats that share a place, the lower is first."""
    order = sorted(range(len(places)), key=places.__getitem__)
    rounds = 2 if len(places) == MOST_PLAYERS else 1
    return tuple(Beer(buyer=order[-1 - n], drinker=order[n]) for n in range(rounds))


def _standing(seat: Seat) -> tuple[bool, int, int]:
    """Returns the key by which seats are placed, lowest first (M2)."""
    return seat.starting_cards == 0, -seat.last_dealt, seat.points


def _standing_after_loss(seat: Seat) -> tuple[bool, int, int]:
    """Returns the key by which seats are placed by the starting cards left (T5, H6)."""
    return False, -seat.starting_cards, seat.points


def _tab(seat: Seat, lost: int) -> int:
    """Returns how many cards the seat is short in the next match (M3)."""
    return lost - 1 if seat.last_dealt == 1 and lost else 0
