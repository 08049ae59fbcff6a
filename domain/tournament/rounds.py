"""Who plays in the next round, and changing a round before it is played."""

import hashlib
from collections.abc import Collection, Mapping

from msgspec.structs import replace

from domain.game.settings import FEWEST_PLAYERS
from domain.refusal import Refusal
from domain.staff import check_organiser, own_case
from domain.tournament import events as e
from domain.tournament import seating
from domain.tournament.entries import NewId
from domain.tournament.plan import Format, Plan
from domain.tournament.standings import standings
from domain.tournament.state import Round, Table, Tournament
from domain.value import Value

GO_ON_FROM_A_TABLE = 2


class Draw(Value, frozen=True):
    """All that the next round's seating depends on. `arrange` can take seconds."""

    number: int
    final: bool
    format: Format
    entrants: tuple[str, ...]
    preferred: int
    history: tuple[seating.Tables, ...]
    rounds: int
    key: bytes


def next_draw(t: Tournament) -> Draw:
    t.check_unfinished()
    if t.in_round:
        pending = t.rounds[-1].pending
        raise Refusal("round_unfinished", f"Tables still without a result: {pending}.")
    plan, number, size = t.plan, len(t.rounds) + 1, t.plan.game.seats
    ranked = [row.entrant.id for row in standings(t) if row.entrant.status == "active"]
    final = number > (plan.rounds or number)
    if final:
        field = ranked[:size]
    elif plan.format == "knockout":
        field = _still_in(t, ranked) if t.rounds else ranked
    elif plan.format == "round_robin":
        field = [id_ for id_, entrant in t.entrants.items() if entrant.status == "active"]
    else:
        field = ranked
    if len(field) < FEWEST_PLAYERS:
        raise Refusal(
            "too_few_entrants", f"A round takes three entrants, and has {len(field)}.", "K1"
        )
    if plan.format == "knockout":
        final = len(seating.table_sizes(len(field), size)) == 1
    history = tuple(tuple(table.entrants for table in t.tables_of(r)) for r in t.rounds)
    key = hashlib.sha256(t.created.seed.encode()).digest()
    return Draw(number, final, plan.format, tuple(field), size, history, plan.rounds or 0, key)


def arrange(draw: Draw) -> seating.Tables:
    if draw.final or draw.format == "knockout":
        return seating.knockout(draw.entrants, draw.preferred, draw.history, draw.key)
    if draw.format == "swiss":
        return seating.swiss(draw.entrants, draw.preferred, draw.history, draw.key)
    return seating.round_robin(draw.entrants, draw.preferred, draw.history, draw.rounds, draw.key)


def seated(t: Tournament, draw: Draw, tables: seating.Tables, new_id: NewId) -> e.RoundSeated:
    seatings = tuple(_seating(t, new_id("table"), entrants, new_id) for entrants in tables)
    return e.RoundSeated(draw.number, draw.final, seatings)


def swap(
    t: Tournament,
    by: str,
    number: int,
    pair: tuple[str, str],
    begun: Collection[str],
    new_id: NewId,
) -> list[e.Event]:
    """`begun` are the games that have been dealt. One of the pair may have no seat yet."""
    check_organiser(t.staff, by)
    round_ = _latest(t, number)
    entrants = [t.entrant(id_) for id_ in pair]
    tables = {id_: t.tables[id_] for entrant in entrants for id_ in entrant.tables[-1:]}
    affected = [table for table in tables.values() if table.round == round_.number]
    seated_now = {id_ for table in affected for id_ in table.entrants}
    if pair[0] == pair[1] or not affected:
        raise Refusal("bad_swap", "Name two entrants, of whom at least one sits in this round.")
    if any(entrant.status != "active" and entrant.id not in seated_now for entrant in entrants):
        raise Refusal("bad_swap", "An entrant who is out of the tournament cannot be seated.")
    if any(table.result or _has_begun(table, begun) for table in affected):
        raise Refusal("wrong_phase", "Play has begun at that table.")
    other = dict(zip(pair, reversed(pair), strict=True))
    return [
        e.TableReseated(
            _seating(t, table.id, tuple(other.get(x, x) for x in table.entrants), new_id)
        )
        for table in affected
    ]


def cancel(t: Tournament, by: str, number: int, begun: Collection[str]) -> list[e.Event]:
    check_organiser(t.staff, by)
    for table in t.tables_of(_latest(t, number)):
        if _has_begun(table, begun):
            raise Refusal("wrong_phase", f"Play has begun at table {table.number}.")
        if table.game and table.result and t.entrant_of.get(by) in table.entrants:
            raise own_case()
    return [e.RoundCancelled(number)]


def end(t: Tournament) -> list[e.Event]:
    if t.in_round:
        raise Refusal("round_unfinished", "Finish or cancel the round first.")
    return [] if t.status == "finished" else [e.TournamentEnded()]


def change_plan(t: Tournament, by: str, changes: Mapping[str, object]) -> list[e.Event]:
    check_organiser(t.staff, by)
    plan: Plan = replace(t.plan, **changes)
    if (plan.rounds, plan.final) != (t.plan.rounds, t.plan.final):
        if plan.format == "knockout":
            raise Refusal("wrong_phase", "A knockout has as many rounds as it takes.")
        if t.ended or (t.rounds and t.rounds[-1].final) or len(t.rounds) > (plan.rounds or 0):
            raise Refusal("wrong_phase", "Rounds that have been seated cannot be planned away.")
    return [e.PlanChanged(plan)]


def _has_begun(table: Table, begun: Collection[str]) -> bool:
    reports = [table.result.report] if table.result else [said for _, said in table.reports]
    return table.game in begun or any(report.played for report in reports)


def _still_in(t: Tournament, ranked: list[str]) -> list[str]:
    """Two from each table, and anyone added since. The next best fill a field of under three."""
    rank = {id_: position for position, id_ in enumerate(ranked)}
    unseated = (t.entrants[id_] for id_ in ranked if not t.entrants[id_].tables)
    going_on = {entrant.id for entrant in unseated if entrant.entered_after >= len(t.rounds)}
    next_best: list[tuple[int, int, str]] = []
    for table in t.tables_of(t.rounds[-1]):
        assert table.result is not None
        report = table.result.report
        places = dict.fromkeys(report.stayed, 1) if report.void else report.places
        order = sorted(
            (p, rank[id_], id_)
            for id_, p in places.items()
            if id_ in rank and id_ not in report.left
        )
        going_on.update(id_ for *_, id_ in order[:GO_ON_FROM_A_TABLE])
        next_best += order[GO_ON_FROM_A_TABLE:]
    going_on.update(id_ for *_, id_ in sorted(next_best)[: max(0, FEWEST_PLAYERS - len(going_on))])
    return [id_ for id_ in ranked if id_ in going_on]


def _seating(t: Tournament, table: str, entrants: tuple[str, ...], new_id: NewId) -> e.Seating:
    return e.Seating(table, entrants, new_id("g") if t.plan.venue == "online" else None)


def _latest(t: Tournament, number: int) -> Round:
    if not 0 < number <= len(t.rounds):
        raise Refusal("not_found", f"Round {number} has not been seated.")
    if number < len(t.rounds) or t.ended:
        raise Refusal("wrong_phase", f"Round {number} is over.")
    return t.rounds[-1]
