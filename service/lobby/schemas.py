"""The bodies and replies of invitations, quick matches and the player's own stream."""

from datetime import datetime
from typing import Annotated, Literal

from litestar.params import FromQuery, HeaderParameter, QueryParameter
from msgspec import Meta

from domain.disputes.events import Verdict
from domain.game.house_bots import Level
from domain.game.settings import Mode, Seats
from domain.game.state import Status
from domain.game.view import Player
from domain.value import Input, Value
from infra.stores.notices import Missed, NoticeType
from service.games.schemas import EntropyHash, ListedGame, RuleChoices
from service.http.text import Code
from service.http.tickets import TicketQuery

LAST_POSITION = 2**53 - 1

HoldSeconds = Annotated[float, Meta(ge=1, le=240)]
VacancyState = Literal["free", "yours", "reserved", "members_only", "begun", "over"]


class NewInvitation(Input, frozen=True):
    """`player` is an id or a login."""

    player: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_.-]+$(?!\n)", max_length=40)]


class QuickMatch(Input, frozen=True):
    """With `bots_after_seconds`, house bots of `bot_level` take the seats still empty by then.

    With `hold_seconds`, you leave the table after that long, unless it starts or you hold the seat.
    """

    seats: Seats = 4
    mode: Mode = "pub"
    bots_after_seconds: Annotated[float, Meta(ge=0, le=240)] | None = None
    bot_level: Level = "regular"
    rules: RuleChoices = RuleChoices()
    entropy_hash: EntropyHash | None = None
    hold_seconds: HoldSeconds | None = None


class Hold(Input, frozen=True):
    """How long from now your seat at a quick match is kept."""

    seconds: HoldSeconds


class Held(Value, frozen=True):
    """`held` is false if the hold had run out, or there was none."""

    held: bool


class VacancyQuery(Value, frozen=True):
    invite: FromQuery[Code | None] = None


class Vacancy(Value, frozen=True):
    """Whether a seat is `free` for you, or `yours` already, or else why you would be refused.

    `may_watch` says whether you can follow the game without one. `game` is null once a private
    game has begun without you.
    """

    state: VacancyState
    may_watch: bool
    game: ListedGame | None


class Invitation(Value, frozen=True):
    """Accept it by joining the game. That takes no `invite`."""

    game: ListedGame
    inviter: Player
    created_at: datetime


class InvitationList(Value, frozen=True):
    items: list[Invitation]
    next: str | None


class AskedRematch(Value, frozen=True):
    """It waits to follow the game `of`. `asked` has the players who want it, house bots aside."""

    of: str
    asked: list[str]


class OpenGame(Value, frozen=True, omit_defaults=True):
    """`your_turn` is also true when the table waits for you to accept, or to reveal entropy.

    `idle_since` is there if no clock is running and nothing has happened for an hour.
    `check_in_until` is there while a tournament's table waits for you to check in, and `only_bots`
    if all the others are house bots.
    """

    id: str
    status: Status
    your_turn: bool
    rematch: AskedRematch | None
    idle_since: datetime | None = None
    check_in_until: datetime | None = None
    only_bots: bool = False


class AssignedTable(Value, frozen=True):
    """`game` is null with real cards. Only fixtures have a `deadline`."""

    tournament: str
    table: str
    round: int
    number: int
    game: str | None
    deadline: datetime | None


class RecentRuling(Value, frozen=True):
    game: str
    dispute: str
    verdict: Verdict
    at: datetime


class Situation(Value, frozen=True):
    """All that concerns you now.

    `games` and `tables` leave out those that you have left. `rulings` are those of the last week,
    and `knocked_out` has the tournaments that are going on without you.
    """

    invitations: list[Invitation]
    games: list[OpenGame]
    tables: list[AssignedTable]
    rulings: list[RecentRuling]
    knocked_out: list[str]


class Notice(Value, frozen=True):
    """Something that has happened to you. Ignore a `type` that you do not know.

    `by` is the player who invited you, asked for the rematch, wrote in the dispute or looked at the
    cards. `at` is when you could first be told. It is null for a notice made from your situation.
    """

    type: Literal[NoticeType, "your_turn"]
    game: str | None
    tournament: str | None = None
    dispute: str | None = None
    by: str | None = None
    at: datetime | None = None


class News(Value, frozen=True):
    """What has happened since the last message, oldest first, and how things stand now.

    Resume from `position`. With `more`, further notices follow at once. `missed` says that notices
    after the position that you gave have `expired`, or that the server has `lost` that position.
    """

    notices: list[Notice]
    situation: Situation
    position: int
    more: bool
    missed: Missed | None


class OwnStreamQuery(TicketQuery, frozen=True):
    after: Annotated[
        int | None,
        QueryParameter(
            ge=0,
            le=LAST_POSITION,
            description="The `position` to resume from. With 0, all that is kept is sent.",
        ),
    ] = None
    last_event_id: Annotated[
        int | None,
        HeaderParameter(
            name="Last-Event-ID", ge=0, le=LAST_POSITION, description="It overrides `after`."
        ),
    ] = None

    @property
    def position(self) -> int | None:
        return self.after if self.last_event_id is None else self.last_event_id
