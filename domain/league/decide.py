"""From a league's command to its events, or to a refusal."""

from collections.abc import Sequence

from msgspec.structs import replace

from domain import staff
from domain.cause import Cause
from domain.league import commands as c
from domain.league import events as e
from domain.league import members, results
from domain.league.state import League
from domain.refusal import Refusal


def decide(league: League | None, cause: Cause[c.Command], now: int) -> list[e.Event]:
    """Raises `Refusal`, or `StaleFacts` if the command has to be prepared again."""
    events = _events(league, cause.command, cause.player)
    return [replace(event, at=now, by=cause.player) for event in events]


def no_such_league() -> Refusal:
    return Refusal("not_found", "league")


def _events(league: League | None, command: c.Command, by: str | None) -> Sequence[e.Event]:
    if isinstance(command, c.CreateLeague):
        assert by is not None
        return [] if league else [e.LeagueCreated(1, command.id, by, command.settings)]
    if league is None:
        raise no_such_league()
    if isinstance(command, c.ServerCommand):
        return _server_acts(league, command)
    assert by is not None
    return _player_acts(league, by, command)


def _server_acts(league: League, command: c.ServerCommand) -> Sequence[e.Event]:
    match command:
        case c.RemoveErasedMember(player):
            return [e.MemberLeft(player)] if player in league.members else []
        case c.RecordGame():
            return results.record_game(league, command)
        case c.RecordTournament(tournament):
            return results.record_tournament(league, tournament)


def _player_acts(league: League, by: str, command: c.PlayerCommand) -> Sequence[e.Event]:
    match command:
        case staff.Appoint():
            return staff.appoint(league.staff, by, command)
        case staff.RemoveFromStaff(player):
            return staff.remove_from_staff(league.staff, by, player)
        case c.Join(invited):
            return members.join(league, by, invited)
        case c.AddGuests(names):
            return members.add_guests(league, by, names)
        case c.MoveMember():
            return members.move(league, by, command)
        case c.RemoveMember():
            return members.remove(league, by, command)
        case c.ClaimMembership(guest):
            return members.claim(league, by, guest)
        case c.OpenSeason():
            return results.open_season(league, by, command)
