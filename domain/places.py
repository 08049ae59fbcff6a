"""Places at a table, where equals share the better one: 1, 1, 3 (M2)."""

from collections.abc import Sequence

from domain.refusal import Refusal


def check_places(places: Sequence[int], players: int) -> None:
    if len(places) != players:
        raise Refusal("bad_places", f"Give one place for each of the {players} players.", "M2")
    if any(place != 1 + sum(other < place for other in places) for place in places):
        raise Refusal(
            "bad_places", "Places run 1, 2, 3, and a shared one skips the next: 1, 1, 3.", "M2"
        )
