"""What can be asked of a league. A command carries the outside facts that its decision needs."""

from collections.abc import Mapping

from domain.league.events import LeagueSettings
from domain.name_list import NameList
from domain.report import Report
from domain.staff import Appoint, RemoveFromStaff
from domain.tournament.state import Tournament
from domain.value import Value


class CreateLeague(Value, frozen=True):
    id: str
    settings: LeagueSettings


class Join(Value, frozen=True):
    invited: bool = False


class AddGuests(Value, frozen=True):
    names: NameList


class MoveMember(Value, frozen=True):
    player: str
    division: int


class RemoveMember(Value, frozen=True):
    """Leave the league or, as an organiser, remove someone else."""

    player: str
    tournaments: tuple[Tournament, ...] = ()
    """The unfinished tournaments that the player is in."""


class ClaimMembership(Value, frozen=True):
    """Take over a guest's membership and record."""

    guest: str


class OpenSeason(Value, frozen=True):
    """Close the season, promote and relegate, and open the next."""

    tournaments: tuple[Tournament, ...] = ()
    """The closing season's tournaments and fixtures."""
    names: Mapping[str, str] = {}
    """Their names, by id."""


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
    | AddGuests
    | MoveMember
    | RemoveMember
    | ClaimMembership
    | OpenSeason
    | RemoveErasedMember
    | RecordGame
    | RecordTournament
)
