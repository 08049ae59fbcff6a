"""What an organiser has decided about a tournament."""

from typing import Literal

from domain.game.settings import Settings
from domain.staff import SignUp
from domain.value import Value

Format = Literal["round_robin", "swiss", "knockout"]
Venue = Literal["online", "offline"]

MOST_ENTRANTS = 20_000
MOST_ROUNDS = 30


class Season(Value, frozen=True):
    league: str
    number: int


class Plan(Value, frozen=True):
    format: Format
    rounds: int | None
    """Before any final. A knockout has as many as it takes."""
    final: bool
    venue: Venue
    game: Settings
    """Its `seats` is the preferred size of a table, and its `public` the tournament's too."""
    signup: SignUp
    cap: int
    require_login: bool
    allow_bots: bool
    auto_advance: bool
    check_in_ms: int
    round_ms: int | None
    window_ms: int | None = None
    """Set for a league's fixtures: how long each round may take to be played."""
    season: Season | None = None
    forfeit: str | None = None

    @property
    def league(self) -> str | None:
        return self.season.league if self.season else None
