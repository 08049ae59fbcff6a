"""How results and penalties reach a tournament."""

from domain.game.settings import FEWEST_PLAYERS
from domain.instants import MINUTE
from domain.places import check_places
from domain.refusal import Refusal
from domain.report import Report
from domain.staff import check_staff, own_case
from domain.tournament import commands as c
from domain.tournament import events as e
from domain.tournament.state import Table, Tournament

MOST_PENALTIES = 5000
TIME_TO_REPORT = 10 * MINUTE
"""How long fixtures can still be reported after an outage in which their window ran out."""


def record_game(tournament: Tournament, command: c.RecordGame) -> list[e.Event]:
    """Ignores an older revision and a game that was called off, since jobs run in any order."""
    table, report, revision = tournament.tables.get(command.table), command.report, command.revision
    if not table or table.game != command.game:
        return []
    known = table.result
    if known and (known.revision >= revision or (known.source != "game" and not report.void)):
        return []
    by_entrant = report.renamed(tournament.entrant_of.__getitem__)
    return [e.ResultRecorded(table.id, by_entrant, "game", revision)]


def enter(tournament: Tournament, by: str, command: c.EnterResult) -> list[e.Event]:
    check_staff(tournament.staff, by)
    table = tournament.table(command.table)
    if _was_walkover(table) and tournament.seats(by, table):
        raise own_case()
    return _record(tournament, by, table, _checked_report(tournament, table, command), "staff")


def report(tournament: Tournament, by: str, command: c.ReportResult) -> list[e.Event]:
    table, entrant = tournament.table(command.table), tournament.entrant_of.get(by)
    if entrant is None or entrant not in table.entrants:
        raise Refusal("not_seated", "not_at_table")
    if table.result:
        raise Refusal("wrong_phase", "has_result")
    said = _checked_report(tournament, table, command)
    return [] if (entrant, said) in table.reports else [e.ResultReported(table.id, entrant, said)]


def confirm(tournament: Tournament, by: str, command: c.ConfirmResult) -> list[e.Event]:
    check_staff(tournament.staff, by)
    table = tournament.table(command.table)
    reports = [said for who, said in table.reports if command.entrant in (None, who)]
    if not reports:
        raise Refusal("nothing_to_confirm")
    if any(said != reports[0] for said in reports):
        raise Refusal("reports_differ")
    return _record(tournament, by, table, reports[0], "entrant")


def window_closes(tournament: Tournament, outage_ended: int) -> int | None:
    """Returns when unreported fixtures with real cards count as unplayed. Online games time out."""
    plan = tournament.plan
    if plan.window_ms is None or plan.venue == "online" or not _unplayed(tournament):
        return None
    closes = tournament.rounds[-1].seated_at + plan.window_ms
    return closes if closes > outage_ended else outage_ended + TIME_TO_REPORT


def close_window(tournament: Tournament, now: int, outage_ended: int) -> list[e.Event]:
    closes = window_closes(tournament, outage_ended)
    if closes is None or now < closes:
        return []
    nobody = Report({}, played=False)
    return [e.ResultRecorded(table.id, nobody, "clock", 0) for table in _unplayed(tournament)]


def give_penalty(tournament: Tournament, by: str, command: c.GivePenalty) -> list[e.Event]:
    check_staff(tournament.staff, by)
    if len(tournament.penalties) >= MOST_PENALTIES:
        raise Refusal("limit_reached", "penalties", most=MOST_PENALTIES)
    return [e.PenaltyGiven(command.id, tournament.entrant(command.entrant).id, command.hundredths)]


def lift_penalty(tournament: Tournament, by: str, id_: str) -> list[e.Event]:
    check_staff(tournament.staff, by)
    given = next((given for given in tournament.penalties if given.penalty == id_), None)
    if given is None:
        raise Refusal("not_found", "penalty")
    if given.entrant == tournament.entrant_of.get(by) and given.by != by:
        raise own_case()
    return [e.PenaltyLifted(id_)]


def _unplayed(tournament: Tournament) -> list[Table]:
    return [table for table in tournament.open_tables() if not table.reports]


def _was_walkover(table: Table) -> bool:
    """Whether an online table had no match. With none to dispute, the staff may correct it."""
    report = table.result.report if table.result else None
    return bool(table.game and report and not report.played and not report.void)


def _checked_report(
    tournament: Tournament, table: Table, command: c.EnterResult | c.ReportResult
) -> Report:
    places, absent = command.places, command.absent
    if table.game and not _was_walkover(table):
        raise Refusal("wrong_venue")
    if not {*places, *absent} <= set(table.entrants) or any(id_ in places for id_ in absent):
        raise Refusal("bad_places", "entrants")
    for id_ in table.entrants:
        if id_ not in places and id_ not in absent and tournament.entrants[id_].status == "active":
            raise Refusal("bad_places", "unplaced", entrant=id_)
    check_places(list(places.values()), len(places))
    in_seat_order = {id_: places[id_] for id_ in table.entrants if id_ in places}
    played = table.game is None and len(places) >= FEWEST_PLAYERS
    return Report(in_seat_order, played, rated=tuple(in_seat_order) if played else ())


def _record(
    tournament: Tournament, by: str, table: Table, said: Report, source: e.Source
) -> list[e.Event]:
    if table.result and table.result.report == said:
        return []
    corrects = table.game is None  # online, a revision is the number of the game's rulings
    revision = table.result.revision + corrects if table.result else 0
    return [e.ResultRecorded(table.id, said, source, revision, tournament.seats(by, table))]
