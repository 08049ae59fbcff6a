"""What can be asked of a tournament.

A command carries every fact from outside the tournament's stream that its decision needs, and any
new ids. `league` is always the tournament's league, or None if it has none.
"""

from collections.abc import Mapping

from domain.league.state import League
from domain.name_list import NameList
from domain.report import Report
from domain.staff import Appoint, RemoveFromStaff, SignUp
from domain.tournament.events import EntrantStatus, SeatedTable
from domain.tournament.plan import Format, Plan
from domain.tournament.seating import Tables
from domain.tournament.state import Tournament
from domain.value import Value


class Account(Value, frozen=True):
    """The facts about a player that decide whether they are eligible."""

    player: str
    has_login: bool
    bot: bool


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
    """The members who are banned or erased."""


class ChangePlan(Value, frozen=True):
    changes: Mapping[str, int | SignUp]
    """New values, by the name of their field in `Plan`."""
    league: League | None = None


class EndTournament(Value, frozen=True):
    """End it after the rounds played so far."""


class Enter(Value, frozen=True):
    """Enter oneself, or come back after withdrawing."""

    account: Account
    entrant_id: str
    invited: bool = False
    league: League | None = None


class AddMember(Value, frozen=True):
    """Enter a member of the league on their behalf."""

    account: Account | None
    """None if there is no such player."""
    entrant_id: str
    league: League | None


class AddByName(Value, frozen=True):
    """Enter all of these people, or none."""

    names: NameList
    entrant_ids: tuple[str, ...]
    accounts: tuple[Account, ...] = ()
    """Those of the people who have one."""


class ClaimPlace(Value, frozen=True):
    """Give a guest's place to an account. A guest who signs in as the guest is only checked."""

    guest: str
    account: Account
    game_id: str
    """Replaces the game that was waiting for the guest, if one was."""
    begun: frozenset[str] = frozenset()
    """The round's games that have been dealt."""


class SetStatus(Value, frozen=True):
    entrant: str
    status: EntrantStatus
    league: League | None = None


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


class SwapSeats(Value, frozen=True):
    """Exchange two entrants' seats. One of them may have no seat yet."""

    round: int
    entrants: tuple[str, str]
    game_ids: tuple[str, str]
    """Replace the games of the tables that change."""
    begun: frozenset[str] = frozenset()


class CancelRound(Value, frozen=True):
    round: int
    begun: frozenset[str] = frozenset()
    league: League | None = None


class EnterResult(Value, frozen=True):
    """Record or correct a table's result, as one of the staff."""

    table: str
    places: Mapping[str, int]
    absent: tuple[str, ...] = ()


class ReportResult(Value, frozen=True):
    """Report one's own table's result, for the staff to confirm."""

    table: str
    places: Mapping[str, int]
    absent: tuple[str, ...] = ()


class ConfirmResult(Value, frozen=True):
    table: str
    entrant: str | None = None
    """Whose report to confirm, if they differ."""


class RecordGame(Value, frozen=True):
    """Record how an online table's game ended. Each ruling on it raises the revision."""

    table: str
    game: str
    report: Report
    revision: int


class CloseWindow(Value, frozen=True):
    """Record unreported fixtures as unplayed, if their time is up."""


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
    | ChangePlan
    | EndTournament
    | Appoint
    | RemoveFromStaff
    | Enter
    | AddMember
    | AddByName
    | ClaimPlace
    | SetStatus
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
    | CloseWindow
)
