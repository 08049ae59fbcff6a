"""The bodies, queries and lists of the game routes."""

from datetime import datetime
from typing import Annotated

from litestar.params import FromQuery, HeaderParameter, QueryParameter
from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import asdict, replace

from domain.game.commands import LARGEST_NUMBER, Join, Reveal
from domain.game.events import Result
from domain.game.house_bots import Level
from domain.game.rules import FalseChallenge, HouseRules, Ranking, Rounds, StartingCards
from domain.game.settings import FEWEST_PLAYERS, MOST_PLAYERS, Mode, Practice, Seats, Settings
from domain.game.shown import ShownEvent
from domain.game.state import Status
from domain.game.view import Outcome, Player, SettingsView
from domain.instants import milliseconds
from domain.value import Input, Value
from service.games.renderings import Extras
from service.http.paging import PageQuery
from service.http.text import Code, ExternalId, Id, Name, clean_names, external_id_parameter
from service.http.tickets import TicketQuery
from service.http.websocket import Batch
from service.locales.catalogues import Language

EVENTS_PER_PAGE = 1000
_HEX_32 = r"^[0-9a-fA-F]{64}$(?!\n)"
TurnSeconds = Annotated[float, Meta(ge=5, le=86_400)]
_Break = Annotated[
    float, Meta(ge=0, le=60, description="Between rounds. By default 10, or 0 with no pause.")
]
EntropyHash = Annotated[
    str,
    Meta(
        pattern=_HEX_32,
        description="The SHA-256 of 32 fresh secret bytes, to be revealed at a full table.",
    ),
]


def join_with(entropy_hash: str | None) -> Join:
    return Join(entropy_hash and entropy_hash.lower())


class RuleChoices(Input, frozen=True):
    """House rules. One that is left out is the league's, or else as in `HouseRules`."""

    starting_cards: StartingCards | UnsetType = UNSET
    rounds: Rounds | UnsetType | None = UNSET
    eight_answers_eight: bool | UnsetType = UNSET
    stops_stack: bool | UnsetType = UNSET
    false_challenge: FalseChallenge | UnsetType = UNSET
    ranking: Ranking | UnsetType = UNSET

    def over(self, defaults: HouseRules | None = None) -> HouseRules:
        chosen = {name: value for name, value in asdict(self).items() if value is not UNSET}
        return replace(defaults or HouseRules(), **chosen)


class TableChoices(Input, frozen=True, kw_only=True):
    mode: Mode = "pub"
    public: bool = False
    turn_seconds: TurnSeconds | None = 60
    closing_seconds: Annotated[float, Meta(ge=3, le=600)] = 5
    pause_seconds: Annotated[float, Meta(ge=0, le=3)] = 1.5
    break_seconds: _Break | None = None
    rules: RuleChoices = RuleChoices()
    forfeit: Name | None = None

    def for_seats(
        self, seats: int, league_rules: HouseRules | None = None, practice: Practice | None = None
    ) -> Settings:
        return Settings(
            seats=seats,
            mode=self.mode,
            public=self.public,
            turn_ms=None if self.turn_seconds is None else milliseconds(self.turn_seconds),
            closing_ms=milliseconds(self.closing_seconds),
            pause_ms=milliseconds(self.pause_seconds),
            practice=practice,
            break_ms=None if self.break_seconds is None else milliseconds(self.break_seconds),
            rules=self.rules.over(league_rules),
        )


class NewGame(TableChoices, frozen=True, kw_only=True):
    """A `turn_seconds` of null means no clock. A `pause_seconds` of 0 suits a table of bots.

    `forfeit` is what the loser owes in place of a beer. A game in a `league` is rated there.
    """

    seats: Seats
    practice: Practice | None = None
    league: Id | None = None
    entropy_hash: EntropyHash | None = None
    external_id: ExternalId | None = None

    def __post_init__(self) -> None:
        clean_names(self, "forfeit")
        if self.practice:
            self.practice.check_for(self.seats)


class Joining(Input, frozen=True):
    invite: Code | None = None
    entropy_hash: EntropyHash | None = None


class Rematch(Input, frozen=True):
    entropy_hash: EntropyHash | None = None


class Entropy(Input, frozen=True):
    """The 32 bytes behind your `entropy_hash`, in hex."""

    entropy: Annotated[str, Meta(pattern=_HEX_32)]

    def command(self) -> Reveal:
        return Reveal(self.entropy.lower())


class Bots(Input, frozen=True):
    """Without a `count`, every empty seat is filled."""

    count: Annotated[int, Meta(ge=1, lt=MOST_PLAYERS)] | None = None
    level: Level = "regular"


class GamesQuery(PageQuery, frozen=True):
    status: FromQuery[Status | None] = None
    seats: Annotated[int | None, QueryParameter(ge=FEWEST_PLAYERS, le=MOST_PLAYERS)] = None
    mode: FromQuery[Mode | None] = None
    joinable: Annotated[bool, QueryParameter(description="Only those with a free seat.")] = False
    mine: Annotated[
        bool, QueryParameter(description="Your own games, in place of the public ones.")
    ] = False
    external_id: Annotated[str | None, external_id_parameter("Your games with this one.")] = None


Plays = Annotated[bool, QueryParameter(description="Adds `you.plays`: every legal play.")]
Text = Annotated[bool, QueryParameter(description="Adds each event's `text`, in your language.")]
Prefer = Annotated[
    str | None,
    HeaderParameter(
        name="Prefer",
        description="`return=minimal` gets a 204, for a client that follows the game's stream.",
    ),
]


class ViewQuery(Value, frozen=True):
    plays: Plays = False
    at: Annotated[
        int | None,
        QueryParameter(ge=1, le=LARGEST_NUMBER, description="The view just after this event."),
    ] = None
    invite: Annotated[
        str | None,
        QueryParameter(
            max_length=100, description="Shows a private table while it has seats to take."
        ),
    ] = None


_HASH = QueryParameter(
    pattern=r"^[0-9a-f]{64}$(?!\n)",
    description="That of your event `after`, to be told if the server has lost it.",
)


class EventsQuery(Value, frozen=True):
    after: Annotated[int, QueryParameter(ge=0, le=LARGEST_NUMBER)] = 0
    hash: Annotated[str | None, _HASH] = None
    wait: Annotated[
        float,
        QueryParameter(
            ge=0, le=120, description="Seconds to wait, if there are no such events yet."
        ),
    ] = 0
    limit: Annotated[int, QueryParameter(ge=1, le=EVENTS_PER_PAGE)] = EVENTS_PER_PAGE
    text: Text = False


class StreamQuery(TicketQuery, frozen=True):
    after: Annotated[
        int | None,
        QueryParameter(ge=0, le=LARGEST_NUMBER, description="Also send the events after this one."),
    ] = None
    hash: Annotated[str | None, _HASH] = None
    last_event_id: Annotated[
        int | None,
        HeaderParameter(
            name="Last-Event-ID",
            ge=0,
            le=LARGEST_NUMBER,
            description="Resume after this event. It overrides `after`.",
        ),
    ] = None
    plays: Plays = False
    text: Text = False
    changes: Annotated[
        bool, QueryParameter(description="Sends an ordinary move as a `ChangeMessage`.")
    ] = False

    def extras(self, language: Language) -> Extras:
        return Extras.asked(self.plays, self.text, language)


class SocketQuery(StreamQuery, frozen=True):
    batch: Batch = False


class ListedSeat(Value, frozen=True):
    """Only a house bot has a `level`."""

    seat: int
    player: Player
    bot: bool
    level: Level | None = None


class ListedGame(Value, frozen=True):
    id: str
    created_at: datetime
    status: Status
    mode: Mode
    practice: bool
    settings: SettingsView
    rules: HouseRules
    seats: list[ListedSeat]
    result: Result | None
    ruling: Outcome | None
    external_id: str | None = None


class GameList(Value, frozen=True):
    """Newest first. Pass `next` as `after` for the following page."""

    items: list[ListedGame]
    next: str | None


class EventList(Value, frozen=True):
    """Pass `next` as `after` for the following page."""

    items: list[ShownEvent]
    next: str | None
