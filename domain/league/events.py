"""The stored format of a league.

Where an event names a member, the first release stored their player's id: see `member_id`.
"""

from collections.abc import Mapping

from msgspec import field, json

from domain.competition import Cancelled, InviteRenewed, Renamed, Reopened
from domain.game.rules import HouseRules
from domain.league.versions import RATING_MODELS, SEASON_SCORINGS
from domain.people.events import Event as PersonEvent
from domain.people.events import PlaceAsked, Relinked
from domain.report import Report
from domain.staff import SignUp, StaffChanged
from domain.tournament.scoring import check_known
from domain.value import Stamped, Value

CHAIN_KEY = b"fero/league"


class LeagueSettings(Value, frozen=True):
    public: bool
    signup: SignUp
    divisions: int
    best_of: int | None
    """How many of a member's results count in a season. None is all."""
    movers: int
    """How many go up, and down, between two divisions."""
    rules: HouseRules = HouseRules()
    """The house rules of its games and tournaments, where those choose none."""
    place: str | None = None
    """The id of a text, as `description` is."""
    description: str | None = None


class Score(Value, frozen=True):
    """One result in the season table, from 0 to 1: a whole tournament's, or one fixture's.

    Below 0, it is a member's penalties in the fixtures.
    """

    member: str = field(name="player")
    numerator: int
    denominator: int
    table: str | None = None


class LeagueCreated(Stamped, frozen=True, tag="league_created"):
    format: int
    league: str
    organiser: str
    charter: LeagueSettings
    scoring: int = 2
    """The version of the first season's scoring."""
    rating_model: int = 1

    def __post_init__(self) -> None:
        check_known(self.scoring, SEASON_SCORINGS)
        check_known(self.rating_model, RATING_MODELS)


class SettingsChanged(Stamped, frozen=True, tag="settings_changed"):
    settings: LeagueSettings


class MemberAdded(Stamped, frozen=True, tag="member_added"):
    """The league has a new record. With no division, they have only entered a tournament."""

    member: str
    player: str
    division: int | None = None


class MemberPlaced(Stamped, frozen=True, tag="member_placed"):
    """A member has joined, or has been moved. Division 1 is the highest."""

    member: str = field(name="player")
    division: int


class MemberLeft(Stamped, frozen=True, tag="member_left"):
    member: str = field(name="player")


class MemberRestored(Stamped, frozen=True, tag="member_restored"):
    """An organiser has brought a former member back, with the seniority that they had."""

    member: str
    division: int


class MemberClaimed(Stamped, frozen=True, tag="member_claimed"):
    """The first release's form of `PersonLinked`. Its later events name the member as `player`."""

    player: str
    guest: str


class SeasonOpened(Stamped, frozen=True, tag="season_opened"):
    """The season before has closed. `moves` has the new division of each member who moves."""

    number: int
    moves: dict[str, int]
    scoring: int = 2

    def __post_init__(self) -> None:
        check_known(self.scoring, SEASON_SCORINGS)


class SeasonReopened(Stamped, frozen=True, tag="season_reopened"):
    """The closing of this season is undone. `moves` takes back the moves that it made."""

    number: int
    moves: dict[str, int]


class ScoresRecorded(Stamped, frozen=True, tag="scores_recorded"):
    """What has changed in a tournament's part of the season table since the last revision."""

    tournament: str
    season: int
    revision: int
    scores: tuple[Score, ...]
    dropped: tuple[Score, ...] = ()
    scoring: int = 1
    """The version of the season's scoring that gave the scores."""

    def __post_init__(self) -> None:
        check_known(self.scoring, SEASON_SCORINGS)


class TableRecorded(Stamped, frozen=True, tag="table_recorded"):
    """A game's or table's result, for the ratings. A revision is rated in its place."""

    source: str
    revision: int
    report: Report
    """A game's is by player, and a table's by member."""
    members: Mapping[str, str] = {}
    """The member that each player was, where `member_id` does not give it."""
    played_at: int | None = None


Event = (
    LeagueCreated
    | StaffChanged
    | SettingsChanged
    | Renamed
    | InviteRenewed
    | Cancelled
    | Reopened
    | PersonEvent
    | MemberAdded
    | MemberRestored
    | MemberPlaced
    | MemberLeft
    | MemberClaimed
    | SeasonOpened
    | SeasonReopened
    | ScoresRecorded
    | TableRecorded
)

AffectsTournaments = (
    SeasonOpened | SeasonReopened | StaffChanged | MemberLeft | Relinked | PlaceAsked | Cancelled
)
"""The events that can invalidate a decision about one of the league's tournaments."""

decode_event = json.Decoder[Event](Event).decode
