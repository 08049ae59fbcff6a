"""What can be asked of a league. A command carries the outside facts that its decision needs."""

from collections.abc import Mapping

from domain.competition import Renamed, RenewInvite
from domain.league.events import LeagueSettings
from domain.people.commands import Command as PersonCommand
from domain.people.commands import NameList
from domain.report import Report
from domain.staff import Appoint, RemoveFromStaff
from domain.tournament.state import Tournament
from domain.value import Value


class CreateLeague(Value, frozen=True):
    id: str
    settings: LeagueSettings


class ChangeSettings(Value, frozen=True):
    changes: Mapping[str, object]
    """New values, by the name of their field in `LeagueSettings`."""
    renamed: Renamed | None = None
    after: int | None = None


class Cancel(Value, frozen=True):
    unfinished: tuple[str, ...] = ()
    """The names of its tournaments that are still open."""


class Reopen(Value, frozen=True):
    """Undo its cancellation."""


class Join(Value, frozen=True):
    invited: bool = False
    place: str | None = None
    """A guest's record that the player says is theirs."""


class Enrol(Value, frozen=True):
    """Get a record, in order to enter one of its tournaments. Being seated makes one a member."""

    place: str | None = None


class AddByName(Value, frozen=True):
    """Make members of all of these people, or none."""

    names: NameList
    tournament: Tournament | None = None
    """The one that they are being entered in, whose organisers may do this too."""


class MoveMember(Value, frozen=True):
    member: str
    division: int


class RemoveMember(Value, frozen=True):
    """Leave the league or, as an organiser, remove someone else."""

    member: str
    tournaments: tuple[Tournament, ...] = ()
    """The unfinished tournaments that the member is in."""


class ChangePerson(Value, frozen=True):
    command: PersonCommand
    tournaments: tuple[Tournament, ...] = ()
    """For a merge or a claim: those that either of the two is in."""


class OpenSeason(Value, frozen=True):
    """Close the season, promote and relegate, and open the next."""

    tournaments: tuple[Tournament, ...] = ()
    """The closing season's tournaments and fixtures."""
    names: Mapping[str, str] = {}
    """Their names, by id."""
    closing: int | None = None
    """The season that the organiser means to close."""


class ReopenSeason(Value, frozen=True):
    number: int
    later: tuple[str, ...] = ()
    """The names of the tournaments that the season after it has."""


class RemoveErasedMember(Value, frozen=True):
    player: str


class RecordGame(Value, frozen=True):
    """Record a game played outside any tournament. Each ruling on it raises the revision."""

    game: str
    report: Report
    revision: int


class RecordTournament(Value, frozen=True):
    """Record whatever results and scores of the tournament are new."""

    tournament: Tournament


Command = (
    CreateLeague
    | Appoint
    | RemoveFromStaff
    | Join
    | Enrol
    | AddByName
    | ChangeSettings
    | RenewInvite
    | Cancel
    | Reopen
    | MoveMember
    | RemoveMember
    | ChangePerson
    | ReopenSeason
    | OpenSeason
    | RemoveErasedMember
    | RecordGame
    | RecordTournament
)
