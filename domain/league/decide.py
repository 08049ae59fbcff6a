"""From a league's command to its events, or to a refusal."""

from collections.abc import Sequence

from domain import staff
from domain.cause import Cause, stamped
from domain.competition import Cancelled, InviteRenewed, RenewInvite, Reopened
from domain.league import commands as c
from domain.league import events as e
from domain.league import members, results, seasons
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
            return members.leave(league, league.id_for(player))
        case c.RecordGame():
            return results.record_game(league, command)
        case c.RecordTournament(tournament):
            return results.record_tournament(league, tournament)

    by = cause.player_id
    if not isinstance(command, c.Cancel | c.Reopen | staff.Appoint):
        league.check_standing()
    match command:
        case staff.Appoint():
            return staff.appoint(league.staff, by, command)
        case staff.RemoveFromStaff(player):
            return staff.remove_from_staff(league.staff, by, player)
        case c.Join():
            return members.join(league, by, command)
        case c.Enrol(place):
            return members.enrol(league, by, place)
        case c.AddByName():
            return members.add_by_name(league, by, command)
        case c.RemoveMember():
            return members.remove(league, by, command)
        case c.ChangePerson():
            return members.change(league, by, command)

    staff.check_organiser(league.staff, by)
    match command:
        case c.MoveMember():
            return members.move(league, command)
        case c.ChangeSettings():
            return seasons.change_settings(league, command)
        case c.OpenSeason():
            return seasons.open_next(league, command)
        case c.ReopenSeason():
            return seasons.reopen(league, command)
        case RenewInvite():
            return [InviteRenewed()]
        case c.Cancel(unfinished):
            if unfinished:
                raise Refusal("round_unfinished", "league", name=unfinished[0])
            return [] if league.cancelled else [Cancelled()]
        case c.Reopen():
            return [Reopened()] if league.cancelled else []
