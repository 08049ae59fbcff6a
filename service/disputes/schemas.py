"""The bodies and replies of the dispute routes."""

from datetime import datetime
from typing import Annotated, Literal

from litestar.params import QueryParameter
from msgspec import Meta

from domain.disputes.events import Verdict
from domain.game.commands import LARGEST_NUMBER
from domain.game.settings import MOST_PLAYERS
from domain.game.state import Status
from domain.game.view import Player
from domain.value import Input, Value
from service.http.paging import PageQuery
from service.http.text import Prose, clean_prose, id_parameter

Place = Annotated[int, Meta(ge=1, le=MOST_PLAYERS)]


class DisputesQuery(Value, frozen=True):
    after: Annotated[str | None, id_parameter("The `next` of the previous page.")] = None


class QueueQuery(PageQuery, frozen=True):
    status: Annotated[
        Literal["open", "ruled"],
        QueryParameter(description="Those that wait, or those that have been ruled on."),
    ] = "open"


class NewDispute(Input, frozen=True):
    """`event` is the `seq` of what you dispute."""

    event: Annotated[int, Meta(ge=1, le=LARGEST_NUMBER)]
    reason: Prose

    def __post_init__(self) -> None:
        clean_prose(self, "reason")


class NewStatement(Input, frozen=True):
    text: Prose

    def __post_init__(self) -> None:
        clean_prose(self, "text")


class NewRuling(Input, frozen=True):
    """`places`, per seat, go with `amend` only. Whoever may see the game can read the reason.

    `after` is how many rulings you have seen, on all the game's disputes together. If there has
    been another since, yours is refused as `stale`.
    """

    verdict: Verdict
    reason: Prose
    places: Annotated[tuple[Place, ...], Meta(max_length=MOST_PLAYERS)] | None = None
    after: Annotated[int, Meta(ge=0, le=LARGEST_NUMBER)] | None = None

    def __post_init__(self) -> None:
        clean_prose(self, "reason")


class Statement(Value, frozen=True):
    """`text` is null once its author has been erased."""

    player: Player
    at: datetime
    text: str | None


class Ruling(Value, frozen=True):
    """It is `replaced` once there is a later ruling on the same dispute.

    Until then it `holds`, unless it amends or voids and a later ruling on another dispute does too.
    """

    dispute: str
    event: int
    referee: Player
    at: datetime
    verdict: Verdict
    places: tuple[int, ...] | None
    reason: str | None
    replaced: bool
    holds: bool


class DisputedGame(Value, frozen=True):
    """How a disputed game stands now. `players` are per seat."""

    status: Status
    paused: bool
    players: list[Player]


class Dispute(Value, frozen=True):
    id: str
    game: str
    game_now: DisputedGame
    event: int
    status: Literal["open", "ruled"]
    player: Player
    at: datetime
    reason: str | None
    statements: list[Statement]
    rulings: list[Ruling]


class DisputeList(Value, frozen=True):
    """Oldest first. With `status=ruled`, the one with the latest ruling is first.

    A page of long disputes has fewer than `limit`, so go by `next`.
    """

    items: list[Dispute]
    next: str | None


class PausedGame(Value, frozen=True):
    id: str
    players: list[Player]
    since: datetime


class PausedGameList(Value, frozen=True):
    """The longest paused first."""

    items: list[PausedGame]
    next: str | None
