"""From a league's command to its events, or to a refusal."""

from collections.abc import Sequence

from domain import staff
from domain.cause import Cause, stamped
from domain.league import commands as c
from domain.league import events as e
from domain.league import members, results
from domain.league.state import League
from domain.league.versions import RATING_MODELS, SEASON_SCORINGS
from domain.refusal import Refusal


def decide(league: League | None, cause: Cause[c.Command], now: int) -> list[e.Event]:
    """Returns a command's events. Raises `Refusal`, or `StaleFacts` to have it prepared again."""
    return stamped(_events(league, cause), cause, now)


def no_such_league() -> Refusal:
    return Refusal("not_found", "league")


def _events(league: League | None, cause: Cause[c.Command]) -> Sequence[e.Event]:
    command = cause.command
    if isinstance(command, c.CreateLeague):
        newest = max(SEASON_SCORINGS), max(RATING_MODELS)
        created = e.LeagueCreated(1, command.id, cause.player_id, command.settings, *newest)
        return [] if league else [created]
    if league is None:
        raise no_such_league()

    match command:  # those that the server gives
        case c.RemoveErasedMember(player):
            return [e.MemberLeft(player)] if player in league.members else []
        case c.RecordGame():
            return results.record_game(league, command)
        case c.RecordTournament(tournament):
            return results.record_tournament(league, tournament)

    by = cause.player_id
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
