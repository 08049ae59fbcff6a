"""From a tournament's command to its events, or to a refusal."""

from collections.abc import Sequence

from domain import staff
from domain.cause import Cause, stamped
from domain.competition import InviteRenewed, RenewInvite
from domain.game.outages import NO_OUTAGES, Outages
from domain.people.commands import Command as PersonCommand
from domain.refusal import Refusal
from domain.tournament import commands as c
from domain.tournament import (
    creation,
    entries,
    house_bots,
    identity,
    planning,
    reseating,
    results,
    rounds,
    start,
)
from domain.tournament.events import Event
from domain.tournament.state import Tournament


def decide(
    tournament: Tournament | None, cause: Cause[c.Command], now: int, outages: Outages = NO_OUTAGES
) -> list[Event]:
    """Returns a command's events. Raises `Refusal`, or `StaleFacts` to have it prepared again."""
    return stamped(_events(tournament, cause, now, outages), cause, now)


def next_wake_time(tournament: Tournament, outage_ended: int) -> int | None:
    """Returns when `Wake` next has something to do."""
    return start.due_at(tournament) or results.window_closes(tournament, outage_ended)


def no_such_tournament() -> Refusal:
    return Refusal("not_found", "tournament")


def _events(
    tournament: Tournament | None, cause: Cause[c.Command], now: int, outages: Outages
) -> Sequence[Event]:
    command = cause.command
    if isinstance(command, c.CreateTournament | c.CreateFixtures):
        return [] if tournament else creation.create(cause.player_id, command, now)
    if tournament is None:
        raise no_such_tournament()

    match command:  # those that the server may give
        case c.SeatRound():
            return rounds.seat(tournament, cause.player, command)
        case c.WithdrawPlayer(player):
            return entries.withdraw(tournament, player)
        case c.WithdrawFormerMember():
            return entries.withdraw_former_member(tournament, command)
        case c.RecordGame():
            return results.record_game(tournament, command)
        case c.Wake():
            unplayed = results.close_window(tournament, now, outage_ended=outages[-1][1])
            return start.reach(tournament, now) + unplayed
        case c.FollowLeague(league):
            return identity.follow_league(tournament, league)
        case c.FollowLeagueStaff(player, league):
            return staff.follow(tournament.staff, league.staff, player)
        case c.RenewGames():
            return reseating.renew_games(tournament, command)

    by = cause.player_id
    if tournament.cancelled and not isinstance(command, c.Cancel | c.Reopen | staff.Appoint):
        raise Refusal("wrong_phase", "tournament_cancelled")
    if isinstance(command, PersonCommand):
        return identity.change(tournament, by, command)
    match command:
        case c.ChangePlan():
            return planning.change_plan(tournament, by, command, now)
        case c.EndTournament():
            return planning.end(tournament, by)
        case c.Cancel():
            return planning.cancel(tournament, by, command)
        case c.Reopen():
            return planning.reopen(tournament, by, command.league)
        case RenewInvite():
            staff.check_organiser(tournament.staff, by)
            return [InviteRenewed()]
        case staff.Appoint():
            return staff.appoint(tournament.staff, by, command)
        case staff.RemoveFromStaff(player):
            return staff.remove_from_staff(tournament.staff, by, player)
        case c.Enter():
            return entries.enter(tournament, command)
        case c.AddByName():
            return entries.add_by_name(tournament, by, command)
        case c.AddBots():
            return house_bots.add(tournament, by, command)
        case c.RemoveEntrant():
            return entries.remove(tournament, by, command)
        case c.SetStatus():
            return entries.set_status(tournament, by, command)
        case c.ChangeExternalId(changed):
            staff.check_organiser(tournament.staff, by)
            return [changed] if changed else []
        case c.StateRound():
            return rounds.seat_as_stated(tournament, by, command)
        case c.SwapSeats():
            return reseating.swap(tournament, by, command)
        case c.CancelRound():
            return reseating.cancel_round(tournament, by, command)
        case c.EnterResult():
            return results.enter(tournament, by, command, now)
        case c.DeleteResult():
            return results.delete(tournament, by, command)
        case c.ReportResult():
            return results.report(tournament, by, command)
        case c.ConfirmResult():
            return results.confirm(tournament, by, command, now)
        case c.GivePenalty():
            return results.give_penalty(tournament, by, command)
        case c.LiftPenalty(id_):
            return results.lift_penalty(tournament, by, id_)
