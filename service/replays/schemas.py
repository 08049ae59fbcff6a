"""The queries and replies of the replay routes."""

from datetime import datetime
from typing import Annotated, Literal

from litestar.params import QueryParameter

from domain.game.commands import LARGEST_NUMBER
from domain.game.settings import MOST_PLAYERS
from domain.replay.frames import Frame
from domain.replay.timeline import Entry
from domain.value import Value
from infra.stores.shares import Share
from service.disputes.schemas import Ruling
from service.http.text import id_parameter

MOST_FRAMES = 1000
MOST_ENTRIES = 20_000


class SharedQuery(Value, frozen=True, kw_only=True):
    share: Annotated[str | None, QueryParameter(description="The code of a shared link.")] = None


class SideQuery(SharedQuery, frozen=True, kw_only=True):
    seat: Annotated[
        int | None,
        QueryParameter(ge=0, lt=MOST_PLAYERS, description="Whose side. By default your own."),
    ] = None
    open: Annotated[bool, QueryParameter(description="Show all the cards too.")] = False


class FrameQuery(SideQuery, frozen=True):
    at: Annotated[
        int | None,
        QueryParameter(ge=1, le=LARGEST_NUMBER, description="The event. By default the last."),
    ] = None


class RoundQuery(SideQuery, frozen=True):
    round: Annotated[
        int, QueryParameter(ge=0, le=LARGEST_NUMBER, description="0 is all before the first deal.")
    ] = 1
    skip: Annotated[
        int, QueryParameter(ge=0, le=LARGEST_NUMBER, description="The `rest` of the previous page.")
    ] = 0


class TimelineQuery(SideQuery, frozen=True, kw_only=True):
    open: Annotated[
        bool, QueryParameter(description="If false, only what `seat` could see at the time.")
    ] = True
    numbers: Annotated[
        bool, QueryParameter(description="If false, no sentence cites an event by its number.")
    ] = True
    after: Annotated[
        int, QueryParameter(ge=0, le=LARGEST_NUMBER, description="The `next` of the previous page.")
    ] = 0


class RecordsQuery(Value, frozen=True):
    status: Annotated[
        Literal["finished", "abandoned"] | None, QueryParameter(description="By default both.")
    ] = None
    after: Annotated[str | None, id_parameter("The last game that you have whole.")] = None


class GameRole(Value, frozen=True):
    """What you are to a game. Its replay is open to you up to event `open_until`, if at all.

    `has_referee` tells one of its players whether anybody could rule on a dispute. Others get null.
    """

    seat: int | None
    referee: bool
    over: bool
    open_until: int | None
    has_referee: bool | None


class FrameList(Value, frozen=True):
    """Up to 1,000 frames of a round. If it has more, pass `rest` as `skip` for them.

    `next` is the number of the following round.
    """

    items: list[Frame]
    next: str | None
    rest: int | None


class Timeline(Value, frozen=True):
    """Up to 20,000 events. Pass `next` as `after` for more."""

    items: list[Entry]
    next: str | None
    language: str
    rulings: list[Ruling]


class NewShare(Value, frozen=True):
    """Pass `code` as `share` to the replay routes. It is shown this once."""

    id: str
    code: str
    path: str


class ShareList(Value, frozen=True):
    items: list[Share]
    next: str | None


class PublicKey(Value, frozen=True):
    """Trust a key only if it is `vouched`: the host knows it from outside the database too."""

    id: str
    public_key: str
    created_at: datetime
    vouched: bool


class KeyList(Value, frozen=True):
    """Ed25519 keys in hex, newest first."""

    items: list[PublicKey]
    next: str | None
