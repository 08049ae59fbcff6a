"""What can be asked of a tournament.

A command carries every fact from outside the tournament's stream that its decision needs, and any
new ids. `league` is always the tournament's league, or None if it has none. `after` is the
`seq` of what the command changes, as the caller saw it.
"""

from collections.abc import Mapping

from msgspec import UNSET, UnsetType

from domain.competition import Renamed, RenewInvite
from domain.game.house_bots import Level
from domain.league.state import League
from domain.people.commands import Account, NameList
from domain.people.commands import Command as PersonCommand
from domain.report import Report
from domain.staff import Appoint, RemoveFromStaff
from domain.tournament.events import EntrantStatus, ExternalIdChanged, SeatedTable
from domain.tournament.plan import Format, Plan
from domain.tournament.seating import Tables
from domain.tournament.state import Tournament
from domain.value import Value


class CreateTournament(Value, frozen=True):
    id: str
    plan: Plan
    seed: str
    league: League | None = None


class CreateFixtures(Value, frozen=True):
    """Create a tournament with the members of one division as its entrants."""

    id: str
    plan: Plan
    seed: str
    league: League
    division: int
    entrant_ids: Mapping[str, str]
    """A new id for each member of the division."""
    gone: frozenset[str] = frozenset()
    """The players who are banned or erased."""


class ChangePlan(Value, frozen=True):
    changes: Mapping[str, object]
    """New values, by the name of their field in `Plan`."""
    league: League | None = None
    renamed: Renamed | None = None
    after: int | None = None
    external_id: ExternalIdChanged | None = None


class Cancel(Value, frozen=True):
    game_ids: tuple[str, ...] = ()
    """Replace the games of the open tables, which are called off."""
    league: League | None = None
    begun: frozenset[str] = frozenset()


class Reopen(Value, frozen=True):
    league: League | None = None


class EndTournament(Value, frozen=True):
    """End it after the rounds played so far."""


class Enter(Value, frozen=True):
    """Enter oneself, or come back after withdrawing."""

    account: Account
    entrant_id: str
    invited: bool = False
    league: League | None = None
    place: str | None = None
    """A guest's place that the player says is theirs. In a league, the league takes the request."""


class AddByName(Value, frozen=True):
    """Enter all of these people who are not in yet, or none. In a league they are its records."""

    names: NameList
    entrant_ids: tuple[str, ...]
    accounts: tuple[Account, ...] = ()
    """Those of the people who have one."""
    league: League | None = None


class AddBots(Value, frozen=True):
    """Enter a house bot for each of the ids, or none."""

    level: Level
    entrant_ids: tuple[str, ...]


class RemoveEntrant(Value, frozen=True):
    entrant: str
    game_id: str = ""
    """Replaces the game that was waiting for them, if one was."""
    begun: frozenset[str] = frozenset()
    """The round's games that have been dealt."""


class FollowLeague(Value, frozen=True):
    """Link and merge the entrants as the league has linked and merged its records of them."""

    league: League


class FollowLeagueStaff(Value, frozen=True):
    """Give the player the role that they now have in the league, or none."""

    player: str
    league: League


class RenewGames(Value, frozen=True):
    """Give a new game to each waiting table at which a place has passed to another player."""

    game_ids: tuple[str, ...]
    begun: frozenset[str] = frozenset()


class SetStatus(Value, frozen=True):
    entrant: str
    status: EntrantStatus
    league: League | None = None


class ChangeExternalId(Value, frozen=True):
    """Change an entrant's external id. `changed` is None if it is as it was."""

    changed: ExternalIdChanged | None


class WithdrawPlayer(Value, frozen=True):
    """Withdraw a player who was banned or erased."""

    player: str


class WithdrawFormerMember(Value, frozen=True):
    """Withdraw a player who has left the league, if these are its fixtures."""

    player: str
    league: League


class NextRound(Value, frozen=True):
    """Everything that the next round's seating is computed from."""

    number: int
    final: bool
    format: Format
    entrants: tuple[str, ...]
    table_size: int
    history: tuple[Tables, ...]
    rounds: int
    key: bytes
    clubs: Mapping[str, str] = {}
    """A key for each entrant's club. Those with no club are left out."""


class SeatRound(Value, frozen=True):
    """Seat the round that follows round `after`, unless it has been seated."""

    after: int
    tables: tuple[SeatedTable, ...]
    """Computed beforehand, since that can take seconds. Their games are dropped if not online."""
    computed_for: NextRound | None
    """None if there seemed to be no round to seat."""
    computed_from: Tournament
    seen: int | None = None
    """The `seq` of the tournament as the organiser saw it."""


class StateRound(Value, frozen=True):
    """Seat the next round as an organiser has arranged it. Whoever is left out sits it out."""

    tables: tuple[SeatedTable, ...]
    after: int | None = None


class SwapSeats(Value, frozen=True):
    """Exchange two entrants' seats. One of them may have no seat yet."""

    round: int
    entrants: tuple[str, str]
    game_ids: tuple[str, str]
    """Replace the games of the tables that change."""
    begun: frozenset[str] = frozenset()
    after: int | None = None


class CancelRound(Value, frozen=True):
    round: int
    begun: frozenset[str] = frozenset()
    league: League | None = None
    after: int | None = None


class EnterResult(Value, frozen=True):
    """Record or correct a table's result, as one of the staff."""

    table: str
    places: Mapping[str, int]
    absent: tuple[str, ...] = ()
    after: int | None = None
    played_at: int | UnsetType | None = UNSET


class DeleteResult(Value, frozen=True):
    table: str
    league: League | None = None
    after: int | None = None


class ReportResult(Value, frozen=True):
    """Report one's own table's result, for the staff to confirm."""

    table: str
    places: Mapping[str, int]
    absent: tuple[str, ...] = ()


class ConfirmResult(Value, frozen=True):
    table: str
    entrant: str | None = None
    """Whose report to confirm, if they differ."""
    after: int | None = None


class RecordGame(Value, frozen=True):
    """Record how an online table's game ended. Each ruling on it raises the revision."""

    table: str
    game: str
    report: Report
    revision: int


class Wake(Value, frozen=True):
    """Do what is due: start automatically, or record unreported fixtures as unplayed."""


class GivePenalty(Value, frozen=True):
    id: str
    entrant: str
    hundredths: int


class LiftPenalty(Value, frozen=True):
    id: str


Command = (
    CreateTournament
    | CreateFixtures
    | SeatRound
    | StateRound
    | ChangePlan
    | EndTournament
    | Appoint
    | RemoveFromStaff
    | Enter
    | AddByName
    | AddBots
    | RemoveEntrant
    | PersonCommand
    | FollowLeague
    | FollowLeagueStaff
    | RenewGames
    | Cancel
    | Reopen
    | RenewInvite
    | DeleteResult
    | SetStatus
    | ChangeExternalId
    | SwapSeats
    | CancelRound
    | EnterResult
    | ReportResult
    | ConfirmResult
    | GivePenalty
    | LiftPenalty
    | WithdrawPlayer
    | WithdrawFormerMember
    | RecordGame
    | Wake
)
