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
    """The number of rounds before any final. None for a knockout."""
    final: bool
    venue: Venue
    game: Settings
    """`game.seats` is the preferred table size, and `game.public` also lists the tournament."""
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
    division: int | None = None
    """Whose fixtures these are. The first release did not store it."""
    starts_at: int | None = None
    auto_start: bool = False
    place: str | None = None
    """The id of a text, as `forfeit` and `description` are."""
    description: str | None = None

    @property
    def league(self) -> str | None:
        return self.season.league if self.season else None

    def starts_as(self, other: "Plan") -> bool:
        return (self.starts_at, self.auto_start) == (other.starts_at, other.auto_start)

    def is_fixtures_of(self, league: str) -> bool:
        return self.window_ms is not None and self.league == league
