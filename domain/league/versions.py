"""The versions of a season's scoring and of a league's rating model. None is ever edited."""

from fractions import Fraction
from typing import Literal

from msgspec.structs import replace

from domain.value import Value


class SeasonScoring(Value, frozen=True):
    tournaments: int
    """The version of the scoring that the season's tournaments and fixtures are created with."""
    lot_parts_ties: bool
    """Whether entrants whom only the lot parts get different points."""
    final_always_scores: bool
    """Whether a final after fixtures counts, even if their own standings give it no points."""
    order: tuple[Literal["points", "all_points"], ...]
    """What ranks members before seniority does."""
    most_moving: Fraction
    """The largest part of a division that it exchanges with a neighbour."""


class RatingModel(Value, frozen=True):
    """The parameters of Weng and Lin's Bradley-Terry model."""

    mu: float
    sigma: float
    """With `mu`, a newcomer's skill and its uncertainty."""
    beta: float
    """How far one performance strays from the player's skill."""
    tau: float
    """The uncertainty that is added before each game, since skill changes."""
    kappa: float
    """The least part of the variance that a game leaves."""
    caution: float
    """How many sigmas the rating lies below mu."""


_FIRST = SeasonScoring(
    tournaments=1,
    lot_parts_ties=True,
    final_always_scores=True,
    order=("points", "all_points"),
    most_moving=Fraction(1, 2),
)
SEASON_SCORINGS = {1: _FIRST, 2: replace(_FIRST, lot_parts_ties=False, final_always_scores=False)}
"""A new season takes the highest."""

RATING_MODELS = {
    1: RatingModel(mu=25.0, sigma=25 / 3, beta=25 / 6, tau=25 / 300, kappa=0.0001, caution=3)
}
"""A new league takes the highest."""
