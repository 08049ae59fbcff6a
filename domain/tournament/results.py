"""How results and penalties reach a tournament."""

from msgspec import UNSET, UnsetType

from domain.competition import has_moved
from domain.game.settings import FEWEST_PLAYERS
from domain.instants import MINUTE
from domain.places import check_places
from domain.refusal import Refusal
from domain.report import Report
from domain.staff import check_staff, own_case
from domain.tournament import commands as c
from domain.tournament import events as e
from domain.tournament.dating import dated
from domain.tournament.planning import check_season_stands
from domain.tournament.state import Round, Table, Tournament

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
    by_entrant = report.renamed(dict(zip(table.players, table.entrants, strict=True)).__getitem__)
    return [e.ResultRecorded(table.id, by_entrant, "game", revision)]


def enter(tournament: Tournament, by: str, command: c.EnterResult, now: int) -> list[e.Event]:
    check_staff(tournament.staff, by)
    table = tournament.table(command.table)
    if was_walkover(table) and tournament.seats(by, table):
        raise own_case()
    said = _checked_report(tournament, table, command)
    return _record(tournament, by, table, said, "staff", now, command.after, command.played_at)


def delete(tournament: Tournament, by: str, command: c.DeleteResult) -> list[e.Event]:
    """Opens a table with real cards again. Reports that were not confirmed go too."""
    check_staff(tournament.staff, by)
    table = tournament.table(command.table)
    if table.game:
        raise Refusal("wrong_venue")
    if not table.result and not table.reports:
        return []
    if has_moved(table.seq, command.after):
        raise Refusal("stale", "table")
    if tournament.ended:
        raise Refusal("wrong_phase", "ended")
    deleted = e.ResultDeleted(table.id)
    check_season_stands(tournament, deleted, command.league)
    return [deleted]


def report(tournament: Tournament, by: str, command: c.ReportResult) -> list[e.Event]:
    table = tournament.table(command.table)
    if not tournament.entrant_for(by) or (entrant := tournament.seat_of(by, table)) is None:
        raise Refusal("not_seated", "not_at_table")
    if table.result:
        raise Refusal("wrong_phase", "has_result")
    said = _checked_report(tournament, table, command)
    return [] if (entrant, said) in table.reports else [e.ResultReported(table.id, entrant, said)]


def confirm(tournament: Tournament, by: str, command: c.ConfirmResult, now: int) -> list[e.Event]:
    check_staff(tournament.staff, by)
    table = tournament.table(command.table)
    if has_moved(table.seq, command.after):
        raise Refusal("stale", "table")
    reports = [said for who, said in table.reports if command.entrant in (None, who)]
    if not reports:
        raise Refusal("nothing_to_confirm")
    if any(said != reports[0] for said in reports):
        raise Refusal("reports_differ")
    return _record(tournament, by, table, reports[0], "entrant", now)


def deadline(tournament: Tournament, round_: Round) -> int | None:
    """Returns when a round of fixtures must have been played."""
    window = tournament.plan.window_ms
    return window and round_.seated_at + window


def next_deadline(tournament: Tournament) -> int | None:
    """Returns the deadline of the round of fixtures that is open, or that will open by itself."""
    plan, rounds = tournament.plan, tournament.rounds
    if rounds:
        return deadline(tournament, rounds[-1]) if rounds[-1].pending else None
    expected = plan.auto_start and tournament.start in ("awaited", "reached")
    return (
        plan.starts_at + plan.window_ms if expected and plan.starts_at and plan.window_ms else None
    )


def window_closes(tournament: Tournament, outage_ended: int) -> int | None:
    """Returns when unreported fixtures with real cards count as unplayed. Online games time out."""
    plan = tournament.plan
    if plan.window_ms is None or plan.venue == "online" or not _unplayed(tournament):
        return None
    closes = deadline(tournament, tournament.rounds[-1]) or 0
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
    if tournament.whole(given.entrant).player == by and given.by != by:
        raise own_case()
    return [e.PenaltyLifted(id_)]


def _unplayed(tournament: Tournament) -> list[Table]:
    """Returns the tables that the clock may settle. A deleted result is the staff's to replace."""
    tables = tournament.open_tables()
    return [table for table in tables if not table.reports and table.id not in tournament.replaced]


def was_walkover(table: Table) -> bool:
    """Whether an online table had no match. With none to dispute, the staff may correct it."""
    report = table.result.report if table.result else None
    return bool(table.game and report and not report.played and not report.void)


def _checked_report(
    tournament: Tournament, table: Table, command: c.EnterResult | c.ReportResult
) -> Report:
    places, absent = command.places, command.absent
    if table.game and not was_walkover(table):
        raise Refusal("wrong_venue")
    if not {*places, *absent} <= set(table.entrants) or any(id_ in places for id_ in absent):
        raise Refusal("bad_places", "entrants")
    for id_ in table.entrants:
        if id_ not in places and id_ not in absent and tournament.expects(table, id_):
            raise Refusal("bad_places", "unplaced", entrant=id_)
    for id_ in places:
        if tournament.whole(id_).status == "removed":
            raise Refusal("bad_places", "removed")
        for other, seat in tournament.seats_in(table.round, id_):
            placed = places if other is table else other.result and other.result.report.places
            if seat != id_ and seat in (placed or ()):
                raise Refusal("bad_places", "twice", table=other.number)
    check_places(list(places.values()), len(places))
    in_seat_order = {id_: places[id_] for id_ in table.entrants if id_ in places}
    played = table.game is None and len(places) >= FEWEST_PLAYERS
    return Report(in_seat_order, played, rated=tuple(in_seat_order) if played else ())


def _record(
    tournament: Tournament,
    by: str,
    table: Table,
    said: Report,
    source: e.Source,
    now: int,
    after: int | None = None,
    date: int | UnsetType | None = UNSET,
) -> list[e.Event]:
    played_at, brings_debts = dated(tournament, table, date, now)
    if table.result and (table.result.report, table.result.played_at) == (said, played_at):
        return []
    if has_moved(table.seq, after):
        raise Refusal("stale", "table")
    revision = len(tournament.replaced.get(table.id, ())) + bool(table.result)
    if table.game and table.result:  # online, a revision is the number of the game's rulings
        revision = table.result.revision
    own = tournament.seats(by, table)
    return [e.ResultRecorded(table.id, said, source, revision, own, played_at, brings_debts)]
