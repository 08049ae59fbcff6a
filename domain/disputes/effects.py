"""What a referee's ruling does to a game's result.

`ruling` is the one in force, as `domain.disputes.state.outcome` gives it, or None.
"""

from domain.game.view import Outcome


def is_void(ruling: Outcome | None) -> bool:
    return ruling is not None and ruling.verdict == "void"


def final_places(played: tuple[int, ...], ruling: Outcome | None) -> tuple[int, ...]:
    """Returns the places by seat: as played, as amended, or none at all for a voided game."""
    return played if ruling is None else ruling.places or ()


def counts_as_leaver(left: bool, played_place: int, final_place: int) -> bool:
    """Whether a player is treated as having left. A ruling that moves them up excuses it."""
    return left and final_place >= played_place
