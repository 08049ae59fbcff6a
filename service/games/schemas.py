"""The bodies, queries and lists of the game routes."""

from datetime import datetime
from typing import Annotated

from litestar.params import FromQuery, HeaderParameter, QueryParameter
from msgspec import Meta

from domain.game.commands import LARGEST_NUMBER, Entropy
from domain.game.events import Result
from domain.game.settings import FEWEST_PLAYERS, MOST_PLAYERS, Mode, Practice, Seats, Settings
from domain.game.shown import ShownEvent
from domain.game.state import Status
from domain.game.view import Outcome, Player, SettingsView
from domain.instants import milliseconds
from domain.value import Input, Value
from service.http.paging import PageQuery
from service.http.text import Code, Id, Name, clean_names
from service.http.tickets import TicketQuery


class TableRules(Input, frozen=True, kw_only=True):
    mode: Mode = "pub"
    public: bool = False
    turn_seconds: Annotated[float, Meta(ge=5, le=86_400)] | None = 60
    closing_seconds: Annotated[float, Meta(ge=3, le=600)] = 5
    pause_seconds: Annotated[float, Meta(ge=0, le=3)] = 1.5
    forfeit: Name | None = None

    def for_seats(self, seats: int, practice: Practice | None = None) -> Settings:
        return Settings(
            seats=seats,
            mode=self.mode,
            public=self.public,
            turn_ms=None if self.turn_seconds is None else milliseconds(self.turn_seconds),
            closing_ms=milliseconds(self.closing_seconds),
            pause_ms=milliseconds(self.pause_seconds),
            practice=practice,
        )


class NewGame(TableRules, frozen=True, kw_only=True):
    """A `turn_seconds` of null means no clock. A `pause_seconds` of 0 suits a table of bots.

    `forfeit` is what the loser owes in place of a beer. A game in a `league` is rated there.
    """

    seats: Seats
    practice: Practice | None = None
    league: Id | None = None

    def __post_init__(self) -> None:
        clean_names(self, "forfeit")
        if self.practice:
            self.practice.check_for(self.seats)


class Joining(Input, frozen=True):
    invite: Code | None = None
    entropy: Entropy | None = None


class Rematch(Input, frozen=True):
    entropy: Entropy | None = None


class Bots(Input, frozen=True):
    """Without a `count`, every empty seat is filled."""

    count: Annotated[int, Meta(ge=1, lt=MOST_PLAYERS)] | None = None


class GamesQuery(PageQuery, frozen=True):
    status: FromQuery[Status | None] = None
    seats: Annotated[int | None, QueryParameter(ge=FEWEST_PLAYERS, le=MOST_PLAYERS)] = None
    mode: FromQuery[Mode | None] = None
    joinable: Annotated[bool, QueryParameter(description="Only those with a free seat.")] = False
    mine: Annotated[
        bool, QueryParameter(description="Your own games, in place of the public ones.")
    ] = False


class ViewQuery(Value, frozen=True):
    at: Annotated[
        int | None,
        QueryParameter(ge=1, le=LARGEST_NUMBER, description="The view just after this event."),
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


class ListedSeat(Value, frozen=True):
    seat: int
    player: Player
    bot: bool


class ListedGame(Value, frozen=True):
    id: str
    created_at: datetime
    status: Status
    mode: Mode
    practice: bool
    settings: SettingsView
    seats: list[ListedSeat]
    result: Result | None
    ruling: Outcome | None


class GameList(Value, frozen=True):
    """Newest first. Pass `next` as `after` for the following page."""

    items: list[ListedGame]
    next: str | None


class EventList(Value, frozen=True):
    """Pass `next` as `after` for the following page."""

    items: list[ShownEvent]
    next: str | None
