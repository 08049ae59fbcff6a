"""From a tournament's command to its events, or to a refusal."""

from collections.abc import Sequence

from msgspec.structs import replace

from domain import staff
from domain.cause import Cause
from domain.refusal import Refusal
from domain.tournament import commands as c
from domain.tournament import creation, entries, results, rounds
from domain.tournament.events import Event
from domain.tournament.state import Tournament


def decide(tournament: Tournament | None, cause: Cause[c.Command], now: int) -> list[Event]:
    """Raises `Refusal`, or `StaleFacts` if the command has to be prepared again."""
    events = _events(tournament, cause.command, cause.player, now)
    return [replace(event, at=now, by=cause.player) for event in events]


def no_such_tournament() -> Refusal:
    return Refusal("not_found", "tournament")


def _events(t: Tournament | None, command: c.Command, by: str | None, now: int) -> Sequence[Event]:
    if isinstance(command, c.CreateTournament | c.CreateFixtures):
        assert by is not None
        return [] if t else creation.create(by, command)
    if t is None:
        raise no_such_tournament()
    if isinstance(command, c.SeatRound):
        return rounds.seat(t, by, command)
    if isinstance(command, c.ServerCommand):
        return _server_acts(t, command, now)
    assert by is not None
    return _player_acts(t, by, command)


def _server_acts(t: Tournament, command: c.ServerCommand, now: int) -> Sequence[Event]:
    match command:
        case c.WithdrawPlayer(player):
            return entries.withdraw(t, player)
        case c.WithdrawFormerMember():
            return entries.withdraw_former_member(t, command)
        case c.RecordGame():
            return results.record_game(t, command)
        case c.CloseWindow(outage_ended):
            return results.close_window(t, now, outage_ended)


def _player_acts(t: Tournament, by: str, command: c.PlayerCommand) -> Sequence[Event]:
    match command:
        case c.ChangePlan():
            return rounds.change_plan(t, by, command)
        case c.EndTournament():
            return rounds.end(t, by)
        case staff.Appoint():
            return staff.appoint(t.staff, by, command)
        case staff.RemoveFromStaff(player):
            return staff.remove_from_staff(t.staff, by, player)
        case c.Enter():
            return entries.enter(t, command)
        case c.AddMember():
            return entries.add_member(t, by, command)
        case c.AddByName():
            return entries.add_by_name(t, by, command)
        case c.ClaimPlace():
            return entries.claim(t, command)
        case c.SetStatus():
            return entries.set_status(t, by, command)
        case c.SwapSeats():
            return rounds.swap(t, by, command)
        case c.CancelRound():
            return rounds.cancel(t, by, command)
        case c.EnterResult():
            return results.enter(t, by, command)
        case c.ReportResult():
            return results.report(t, by, command)
        case c.ConfirmResult():
            return results.confirm(t, by, command)
        case c.GivePenalty():
            return results.give_penalty(t, by, command)
        case c.LiftPenalty(id_):
            return results.lift_penalty(t, by, id_)
