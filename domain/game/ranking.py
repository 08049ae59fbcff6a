"""Places, the carry and the beer (M2 to M4)."""

from typing import Literal

from domain.game.events import Beer, LeavingReason, Result
from domain.game.rules import Ranking
from domain.game.settings import FEWEST_PLAYERS, MOST_PLAYERS
from domain.game.state import Game, Seat
from domain.value import Value

MatchEnd = Literal["out", "too_few", "only_bots", "rounds", "time"]
PlaceGround = Literal["cards", "out", "points", "shared", "left"]


class Placed(Value, frozen=True):
    """The starting `cards` and `points` by which a seat was placed, and which of them decided.

    The `ground` is `points` between seats that are level on cards, and `shared` if those tie too.
    """

    ground: PlaceGround
    cards: int
    points: int


class Placing(Value, frozen=True):
    """Why the match `ended`, and why each of its `seats` has its place in the `result` (M2).

    `ranking` says which starting cards counted. After a last deal it is `after_loss` (T5, H2).
    """

    ended: MatchEnd
    ranking: Ranking
    seats: tuple[Placed, ...]


class Departure(Value, frozen=True):
    """Why a player left, their `place`, and the place that they owe a beer, if any (T2, M4)."""

    reason: LeavingReason
    place: int
    buys_for: int | None


def result(game: Game, now: int) -> Result:
    assert game.last_round is not None
    standing = _STANDINGS[_ranking(game, game.is_last_deal(now))]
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


def placing(game: Game) -> Placing:
    """Explains the result of a finished game."""
    ranking = _ranking(game, limit_reached(game) is not None)
    standings = {n: _STANDINGS[ranking](game.seats[n]) for n in game.remaining()}

    def placed(number: int, seat: Seat) -> Placed:
        if seat.left:
            return Placed("left", 0, seat.points)
        out, minus_cards, points = standings[number]
        level = [each[2] for each in standings.values() if each[:2] == (out, minus_cards)]
        if len(level) > 1:
            return Placed("shared" if level.count(points) > 1 else "points", -minus_cards, points)
        return Placed("out" if out else "cards", -minus_cards, points)

    return Placing(_why_ended(game), ranking, tuple(placed(*x) for x in enumerate(game.seats)))


def limit_reached(game: Game) -> Literal["rounds", "time"] | None:
    """Returns the limit that made a finished game's last deal its last, if one did (H2, T5)."""
    if game.rounds_dealt == game.rules.rounds:
        return "rounds"
    return "time" if game.out_of_time else None


def departure(seat: Seat, seats: int) -> Departure | None:
    """Returns what leaving has cost a player, which is known before the match is over."""
    if seat.left_for is None:
        return None
    treated = {beer.buyer + 1: beer.drinker + 1 for beer in beers(tuple(range(1, seats + 1)))}
    return Departure(seat.left_for, seat.left_in_place, treated.get(seat.left_in_place))


def beers(places: tuple[int, ...]) -> tuple[Beer, ...]:
    """Returns who buys whom a beer (M4). Of seats that share a place, the lower is first."""
    order = sorted(range(len(places)), key=places.__getitem__)
    rounds = 2 if len(places) == MOST_PLAYERS else 1
    return tuple(Beer(buyer=order[-1 - n], drinker=order[n]) for n in range(rounds))


def _ranking(game: Game, last_deal: bool) -> Ranking:
    return "after_loss" if last_deal else game.rules.ranking


def _why_ended(game: Game) -> MatchEnd:
    remaining = game.remaining()
    if any(game.seats[seat].starting_cards == 0 for seat in remaining):
        return "out"
    if game.lacks_a_person():
        return "only_bots"
    if len(remaining) < FEWEST_PLAYERS:
        return "too_few"
    return limit_reached(game) or "time"


def _standing(seat: Seat) -> tuple[bool, int, int]:
    """Returns the key by which seats are placed, lowest first (M2)."""
    return seat.starting_cards == 0, -seat.last_dealt, seat.points


def _standing_after_loss(seat: Seat) -> tuple[bool, int, int]:
    """Returns the key by which seats are placed by the starting cards left (T5, H6)."""
    return False, -seat.starting_cards, seat.points


_STANDINGS = {"at_deal": _standing, "after_loss": _standing_after_loss}


def _tab(seat: Seat, lost: int) -> int:
    """Returns how many cards the seat is short in the next match (M3)."""
    return lost - 1 if seat.last_dealt == 1 and lost else 0
