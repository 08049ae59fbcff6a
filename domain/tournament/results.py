"""How results and penalties reach a tournament."""

from collections.abc import Collection, Mapping

from domain.game.settings import FEWEST_PLAYERS
from domain.instants import MINUTE
from domain.places import check_places
from domain.refusal import Refusal
from domain.report import Report
from domain.staff import check_staff, own_case
from domain.tournament import events as e
from domain.tournament.state import Table, Tournament

MOST_PENALTIES = 5000
TIME_TO_REPORT = 10 * MINUTE
"""After an outage in which a window would have closed."""


def from_game(
    t: Tournament, table_id: str, game: str, report: Report, revision: int
) -> list[e.Event]:
    """Reports come in any order and more than once, and also from games that were called off."""
    table = t.tables.get(table_id)
    if not table or table.game != game:
        return []
    known = table.result
    if known and (known.revision >= revision or (known.source != "game" and not report.void)):
        return []
    return [e.ResultRecorded(table.id, report.renamed(t.entrant_of.__getitem__), "game", revision)]


def enter(
    t: Tournament, by: str, table_id: str, places: Mapping[str, int], absent: Collection[str]
) -> list[e.Event]:
    check_staff(t.staff, by)
    table = t.table(table_id)
    if _was_walkover(table) and t.entrant_of.get(by) in table.entrants:
        raise own_case()
    return _recorded(t, by, table, _checked(t, table, places, absent), "staff")


def report(
    t: Tournament, by: str, table_id: str, places: Mapping[str, int], absent: Collection[str]
) -> list[e.Event]:
    table, entrant = t.table(table_id), t.entrant_of.get(by)
    if entrant is None or entrant not in table.entrants:
        raise Refusal("not_seated", "Only someone who sat at a table can report its result.")
    if table.result:
        raise Refusal("wrong_phase", "This table has a result. Ask an organiser to correct it.")
    said = _checked(t, table, places, absent)
    return [] if (entrant, said) in table.reports else [e.ResultReported(table.id, entrant, said)]


def confirm(t: Tournament, by: str, table_id: str, entrant: str | None) -> list[e.Event]:
    check_staff(t.staff, by)
    table = t.table(table_id)
    reports = [said for who, said in table.reports if entrant in (None, who)]
    if not reports:
        raise Refusal("nothing_to_confirm", "No such result has been reported.")
    if any(said != reports[0] for said in reports):
        raise Refusal("reports_differ", "The reports differ: say whose to confirm in `entrant`.")
    return _recorded(t, by, table, reports[0], "entrant")


def window_closes(t: Tournament, outage_ended: int = 0) -> int | None:
    """When fixtures with real cards lapse. Online, each game has a clock of its own."""
    if t.plan.window_ms is None or t.plan.venue == "online" or not _unplayed(t):
        return None
    closes = t.rounds[-1].seated_at + t.plan.window_ms
    return closes if closes > outage_ended else outage_ended + TIME_TO_REPORT


def close_window(t: Tournament, now: int, outage_ended: int = 0) -> list[e.Event]:
    closes = window_closes(t, outage_ended)
    if closes is None or now < closes:
        return []
    return [e.ResultRecorded(table.id, Report({}, False), "clock", 0) for table in _unplayed(t)]


def penalise(t: Tournament, by: str, id_: str, entrant: str, hundredths: int) -> list[e.Event]:
    check_staff(t.staff, by)
    if len(t.penalties) >= MOST_PENALTIES:
        raise Refusal("limit_reached", f"A tournament may hold {MOST_PENALTIES} penalties.")
    return [e.PenaltyGiven(id_, t.entrant(entrant).id, hundredths)]


def lift_penalty(t: Tournament, by: str, id_: str) -> list[e.Event]:
    check_staff(t.staff, by)
    given = next((given for given in t.penalties if given.penalty == id_), None)
    if given is None:
        raise Refusal("not_found", "This tournament has no such penalty.")
    if given.entrant == t.entrant_of.get(by) and given.by != by:
        raise own_case()
    return [e.PenaltyLifted(id_)]


def _unplayed(t: Tournament) -> list[Table]:
    tables = t.tables_of(t.rounds[-1]) if t.in_round else []
    return [table for table in tables if not table.result and not table.reports]


def _was_walkover(table: Table) -> bool:
    """Online. With no match to dispute, its places are the staff's to correct."""
    report = table.result.report if table.result else None
    return bool(table.game and report and not report.played and not report.void)


def _checked(
    t: Tournament, table: Table, places: Mapping[str, int], absent: Collection[str]
) -> Report:
    if table.game and not _was_walkover(table):
        raise Refusal(
            "wrong_venue", "An online table's result is its game's. Open a dispute there."
        )
    if not {*places, *absent} <= set(table.entrants) or any(id_ in places for id_ in absent):
        raise Refusal("bad_places", "Name each entrant of this table once, and nobody else.")
    for id_ in table.entrants:
        if id_ not in places and id_ not in absent and t.entrants[id_].status == "active":
            raise Refusal("bad_places", f"Give {id_} a place, or list them in `absent`.")
    check_places(list(places.values()), len(places))
    in_seat_order = {id_: places[id_] for id_ in table.entrants if id_ in places}
    played = table.game is None and len(places) >= FEWEST_PLAYERS
    return Report(in_seat_order, played, rated=tuple(in_seat_order) if played else ())


def _recorded(
    t: Tournament, by: str, table: Table, said: Report, source: e.Source
) -> list[e.Event]:
    if table.result and table.result.report == said:
        return []
    corrects = table.game is None  # online, a revision is the number of the game's rulings
    revision = table.result.revision + corrects if table.result else 0
    return [
        e.ResultRecorded(table.id, said, source, revision, t.entrant_of.get(by) in table.entrants)
    ]
