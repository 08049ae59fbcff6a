"""Places at a table, where equals share the better one: 1, 1, 3 (M2)."""

from collections.abc import Sequence

from domain.refusal import Refusal


def check_places(places: Sequence[int], players: int) -> None:
    if len(places) != players:
        raise Refusal("bad_places", "count", rule="M2", players=players)
    if any(place != 1 + sum(other < place for other in places) for place in places):
        raise Refusal("bad_places", "sequence", rule="M2")
