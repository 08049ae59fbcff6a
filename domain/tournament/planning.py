"""Changing a tournament's plan, and ending, cancelling and reopening it."""

from operator import attrgetter

from msgspec.structs import replace

from domain.competition import Cancelled, Reopened, has_moved
from domain.game.house_bots import HOUSE_BOTS
from domain.league.state import League
from domain.refusal import Refusal, StaleFacts
from domain.staff import check_organiser, own_case
from domain.tournament import commands as c
from domain.tournament import events as e
from domain.tournament import start
from domain.tournament.evolve import fold
from domain.tournament.plan import Plan
from domain.tournament.state import Tournament

_fixed = attrgetter("format", "venue", "forfeit")
"""Gives what cannot change once a round has been seated."""


def change_plan(tournament: Tournament, by: str, command: c.ChangePlan, now: int) -> list[e.Event]:
    check_organiser(tournament.staff, by)
    plan = replace(tournament.plan, **command.changes)
    if plan.format == "knockout" != tournament.plan.format:
        plan = replace(plan, rounds=None, final=False)
    if plan.starts_at is None and not command.changes.get("auto_start"):
        plan = replace(plan, auto_start=False)
    if tournament.status == "signing_up" and not plan.starts_as(tournament.plan):
        start.check(plan, now)
    events: list[e.Event] = [x for x in (command.renamed, command.external_id) if x]
    if plan != tournament.plan:
        _check_plan(tournament, plan)
        events.append(e.PlanChanged(plan))
        check_season_stands(tournament, events[-1], command.league)
    if events and has_moved(tournament.plan_seq, command.after):
        raise Refusal("stale", "settings")
    return events


def end(tournament: Tournament, by: str) -> list[e.Event]:
    check_organiser(tournament.staff, by)
    if tournament.in_round:
        raise Refusal("round_unfinished", "round")
    return [] if tournament.status == "finished" else [e.TournamentEnded()]


def cancel(tournament: Tournament, by: str, command: c.Cancel) -> list[e.Event]:
    """Cancels it. Its open games are called off, and get successors for if it is reopened."""
    check_organiser(tournament.staff, by)
    if tournament.cancelled:
        return []
    _check_season_open(tournament, command.league)
    online = [table for table in tournament.open_tables() if table.game]
    if any(table.game in command.begun and tournament.seats(by, table) for table in online):
        raise own_case()
    if len(online) > len(command.game_ids):
        raise StaleFacts
    renewed = [
        e.TableReseated(e.SeatedTable(table.id, table.entrants, game), table.players)
        for table, game in zip(online, command.game_ids, strict=False)
    ]
    return [Cancelled(), *renewed]


def reopen(tournament: Tournament, by: str, league: League | None) -> list[e.Event]:
    check_organiser(tournament.staff, by)
    if tournament.status != "finished":
        return []
    _check_season_open(tournament, league)
    if not tournament.cancelled and not tournament.ended:
        raise Refusal("wrong_phase", "played_out")
    return [Reopened()]


def check_season_stands(tournament: Tournament, event: e.Event, league: League | None) -> None:
    """Refuses an event that would reopen a finished tournament whose season has closed."""
    if tournament.status == "finished" and fold([event], tournament).status != "finished":
        _check_season_open(tournament, league)


def _check_season_open(tournament: Tournament, league: League | None) -> None:
    if league and (season := tournament.plan.season):
        league.check_standing()
        if season.number != league.season:
            raise Refusal("wrong_phase", "season_closed", season=season.number)


def _check_plan(tournament: Tournament, plan: Plan) -> None:
    before, seated = tournament.plan, tournament.rounds
    if (seated or tournament.replaced) and _fixed(plan) != _fixed(before):
        raise Refusal("wrong_phase", "plan_fixed")
    if plan.venue == "offline" and any(map(tournament.entrant_for, HOUSE_BOTS)):
        raise Refusal("wrong_phase", "house_bots_entered")
    if plan.window_ms != before.window_ms and (before.window_ms is None or plan.venue == "online"):
        raise Refusal("wrong_phase", "window_fixed")
    if plan.format != "knockout" and plan.rounds is None:
        raise Refusal("wrong_phase", "rounds_needed")
    if (plan.rounds, plan.final) != (before.rounds, before.final):
        if plan.format == before.format == "knockout":
            raise Refusal("wrong_phase", "knockout_rounds")
        if tournament.ended or (seated and seated[-1].final) or len(seated) > (plan.rounds or 0):
            raise Refusal("wrong_phase", "rounds_seated")
