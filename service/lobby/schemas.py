"""The bodies and replies of invitations, quick matches and the player's own stream."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta

from domain.disputes.events import Verdict
from domain.game.house_bots import Level
from domain.game.settings import Mode, Seats
from domain.game.state import Status
from domain.game.view import Player
from domain.value import Input, Value
from service.games.schemas import EntropyHash, ListedGame, RuleChoices


class NewInvitation(Input, frozen=True):
    """`player` is an id or a login."""

    player: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_.-]+$(?!\n)", max_length=40)]


class QuickMatch(Input, frozen=True):
    """With `bots_after_seconds`, house bots of `bot_level` take the seats still empty by then."""

    seats: Seats = 4
    mode: Mode = "pub"
    bots_after_seconds: Annotated[float, Meta(ge=0, le=240)] | None = None
    bot_level: Level = "regular"
    rules: RuleChoices = RuleChoices()
    entropy_hash: EntropyHash | None = None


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


class OpenGame(Value, frozen=True):
    """`your_turn` is also true when the table waits for you to accept, or to reveal entropy."""

    id: str
    status: Status
    your_turn: bool
    rematch: AskedRematch | None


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
    """All that concerns you now. `rulings` are those of the last week."""

    invitations: list[Invitation]
    games: list[OpenGame]
    tables: list[AssignedTable]
    rulings: list[RecentRuling]


class Notice(Value, frozen=True):
    type: Literal[
        "invited",
        "rematch_asked",
        "game_started",
        "your_turn",
        "game_ended",
        "table_assigned",
        "ruled",
    ]
    game: str | None
    tournament: str | None = None


class News(Value, frozen=True):
    """How things stand, and what is new since the last message. In the first, everything is."""

    notices: list[Notice]
    situation: Situation
