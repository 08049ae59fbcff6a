"""From a tournament's command to its events, or to a refusal."""

from collections.abc import Sequence

from domain import staff
from domain.cause import Cause, stamped
from domain.game.outages import NO_OUTAGES, Outages
from domain.refusal import Refusal
from domain.tournament import commands as c
from domain.tournament import creation, entries, results, rounds
from domain.tournament.events import Event
from domain.tournament.state import Tournament


def decide(
    tournament: Tournament | None, cause: Cause[c.Command], now: int, outages: Outages = NO_OUTAGES
) -> list[Event]:
    """Returns a command's events. Raises `Refusal`, or `StaleFacts` to have it prepared again."""
    return stamped(_events(tournament, cause, now, outages), cause, now)


def no_such_tournament() -> Refusal:
    return Refusal("not_found", "tournament")


def _events(
    tournament: Tournament | None, cause: Cause[c.Command], now: int, outages: Outages
) -> Sequence[Event]:
    command = cause.command
    if isinstance(command, c.CreateTournament | c.CreateFixtures):
        return [] if tournament else creation.create(cause.player_id, command)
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
        case c.CloseWindow():
            return results.close_window(tournament, now, outage_ended=outages[-1][1])

    by = cause.player_id
    match command:
        case c.ChangePlan():
            return rounds.change_plan(tournament, by, command)
        case c.EndTournament():
            return rounds.end(tournament, by)
        case staff.Appoint():
            return staff.appoint(tournament.staff, by, command)
        case staff.RemoveFromStaff(player):
            return staff.remove_from_staff(tournament.staff, by, player)
        case c.Enter():
            return entries.enter(tournament, command)
        case c.AddMember():
            return entries.add_member(tournament, by, command)
        case c.AddByName():
            return entries.add_by_name(tournament, by, command)
        case c.ClaimPlace():
            return entries.claim(tournament, command)
        case c.SetStatus():
            return entries.set_status(tournament, by, command)
        case c.SwapSeats():
            return rounds.swap(tournament, by, command)
        case c.CancelRound():
            return rounds.cancel(tournament, by, command)
        case c.EnterResult():
            return results.enter(tournament, by, command)
        case c.ReportResult():
            return results.report(tournament, by, command)
        case c.ConfirmResult():
            return results.confirm(tournament, by, command)
        case c.GivePenalty():
            return results.give_penalty(tournament, by, command)
        case c.LiftPenalty(id_):
            return results.lift_penalty(tournament, by, id_)
