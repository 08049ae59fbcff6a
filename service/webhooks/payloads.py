"""The `data` of each type of delivery.

It is stored with ids alone. `names.py` fills in the fields that have a default when it is sent.
"""

from domain.disputes.events import Verdict
from domain.game.events import Result
from domain.game.state import Status as GameStatus
from domain.game.view import Outcome
from domain.tournament.events import EntrantStatus
from domain.tournament.state import Status as TournamentStatus
from domain.value import Value
from infra.stores.webhooks import EventType
from service.tournaments.replies import TableResult


class Participant(Value, frozen=True, kw_only=True):
    """A person: their `entrant` in a tournament, their `member` in a league, and their `player`.

    `name` is the one that the standings show, and `external_id` is the entrant's.
    """

    entrant: str | None = None
    member: str | None = None
    player: str
    name: str = ""
    external_id: str | None = None


class _OfTournament(Value, frozen=True, kw_only=True):
    tournament: str
    tournament_external_id: str | None = None
    league: str | None


class _OfGame(Value, frozen=True, kw_only=True):
    game: str
    game_external_id: str | None = None
    tournament: str | None
    tournament_external_id: str | None = None
    league: str | None
    people: list[Participant]


class AnnouncedTable(Value, frozen=True):
    """`entrants` and `people` are in seat order. `game` is null with real cards."""

    id: str
    number: int
    game: str | None
    entrants: tuple[str, ...]
    people: list[Participant]


class RoundSeatedData(_OfTournament, frozen=True, kw_only=True):
    """A round is seated, or its seating has changed. With no `tables`, it is cancelled."""

    number: int
    tables: list[AnnouncedTable]


class TableResultData(_OfTournament, frozen=True, kw_only=True):
    """A table's result is recorded or corrected. If `result` is null, it is taken back."""

    table: str
    round: int
    number: int
    game: str | None
    people: list[Participant]
    result: TableResult | None


class FinalStanding(Participant, frozen=True, kw_only=True):
    rank: int
    points: float
    status: EntrantStatus


class TournamentFinishedData(_OfTournament, frozen=True, kw_only=True):
    """A tournament has finished. With any other `status`, it is open again.

    It is `revised` if it was finished already. One that is open or `cancelled` has no `standings`.
    """

    status: TournamentStatus
    cancelled: bool
    revised: bool
    standings: list[FinalStanding]


class GameFinishedData(_OfGame, frozen=True, kw_only=True):
    """A game is over. `result` is as it was played, and goes by seat, as `people` does."""

    status: GameStatus
    players: list[str]
    result: Result | None


class DisputeOpenedData(_OfGame, frozen=True, kw_only=True):
    """A player has disputed a game. `people` are all who sit in it."""

    dispute: str


class GameRuledData(_OfGame, frozen=True, kw_only=True):
    """A referee has ruled on a dispute.

    `ruling` is what now stands in place of the game's result, after all its rulings so far. It is
    null if the game counts as it was played.
    """

    dispute: str
    verdict: Verdict
    ruling: Outcome | None


class SeasonStanding(Participant, frozen=True, kw_only=True):
    division: int
    rank: int
    points: float
    next_division: int


class SeasonClosedData(Value, frozen=True, kw_only=True):
    """A league's season is closed. Without `closed`, it is open again, and has no `standings`.

    It is `revised` if it was closed already.
    """

    league: str
    season: int
    closed: bool
    revised: bool
    standings: list[SeasonStanding]


DATA: dict[EventType, type[Value]] = {
    "round.seated": RoundSeatedData,
    "table.result": TableResultData,
    "tournament.finished": TournamentFinishedData,
    "game.finished": GameFinishedData,
    "dispute.opened": DisputeOpenedData,
    "game.ruled": GameRuledData,
    "season.closed": SeasonClosedData,
}
