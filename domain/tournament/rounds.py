"""Who plays in the next round, and changing a round before it is played."""

import hashlib
from collections.abc import Collection

from msgspec.structs import replace

from domain.game.settings import FEWEST_PLAYERS
from domain.league.state import League
from domain.refusal import Refusal, StaleFacts
from domain.staff import check_organiser, own_case
from domain.tournament import commands as c
from domain.tournament import events as e
from domain.tournament import seating
from domain.tournament.evolve import fold
from domain.tournament.standings import standings
from domain.tournament.state import Round, Table, Tournament


def next_round(tournament: Tournament, after: int) -> c.NextRound | None:
    """Returns the round that follows round `after`, or None if it has been seated already."""
    if len(tournament.rounds) != after:
        return None
    tournament.check_unfinished()
    if tournament.in_round:
        raise Refusal("round_unfinished", "tables", count=tournament.rounds[-1].pending)
    plan, number, size = tournament.plan, len(tournament.rounds) + 1, tournament.plan.game.seats
    ranked = [row.entrant.id for row in standings(tournament) if row.entrant.status == "active"]
    final = number > (plan.rounds or number)
    if final:
        field = ranked[:size]
    elif plan.format == "knockout":
        field = _still_in(tournament, ranked) if tournament.rounds else ranked
    elif plan.format == "round_robin":
        field = [id_ for id_, entrant in tournament.entrants.items() if entrant.status == "active"]
    else:
        field = ranked
    if len(field) < FEWEST_PLAYERS:
        raise Refusal("too_few_entrants", "round", rule="K1", count=len(field))
    if plan.format == "knockout":
        final = len(seating.table_sizes(len(field), size)) == 1
    history = tuple(
        tuple(table.entrants for table in tournament.tables_of(r)) for r in tournament.rounds
    )
    key = hashlib.sha256(tournament.created.seed.encode()).digest()
    return c.NextRound(
        number, final, plan.format, tuple(field), size, history, plan.rounds or 0, key
    )


def arrange(round_: c.NextRound) -> seating.Tables:
    """Computes who sits with whom. It can take seconds."""
    entrants, size, history, key = round_.entrants, round_.table_size, round_.history, round_.key
    if round_.final or round_.format == "knockout":
        return seating.knockout(entrants, size, history, key, round_.clubs)
    if round_.format == "swiss":
        return seating.swiss(entrants, size, history, round_.rounds, key, round_.clubs)
    return seating.round_robin(entrants, size, history, round_.rounds, key, round_.clubs)


def seat(tournament: Tournament, by: str | None, command: c.SeatRound) -> list[e.Event]:
    """Seats the round. If the server finds too few entrants, it ends the tournament instead."""
    round_ = command.computed_for
    try:
        if by is not None:
            check_organiser(tournament.staff, by)
        # Ranking a large field is slow, so it is done again only if something has changed.
        if round_ is None or tournament is not command.computed_from:
            round_ = next_round(tournament, command.after)
    except Refusal as refusal:
        if by is None and refusal.code == "too_few_entrants":
            return [e.TournamentEnded()]
        raise
    if round_ is None:
        return []
    if round_ != command.computed_for:
        raise StaleFacts
    tables = tuple(_for_venue(tournament, table) for table in command.tables)
    return [e.RoundSeated(round_.number, round_.final, tables)]


def swap(tournament: Tournament, by: str, command: c.SwapSeats) -> list[e.Event]:
    check_organiser(tournament.staff, by)
    round_, pair = _latest(tournament, command.round), command.entrants
    entrants = [tournament.entrant(id_) for id_ in pair]
    tables = {id_: tournament.tables[id_] for entrant in entrants for id_ in entrant.tables[-1:]}
    affected = [table for table in tables.values() if table.round == round_.number]
    seated_now = {id_ for table in affected for id_ in table.entrants}
    if pair[0] == pair[1] or not affected:
        raise Refusal("bad_swap", "pair")
    if any(entrant.status != "active" and entrant.id not in seated_now for entrant in entrants):
        raise Refusal("bad_swap", "out")
    if any(table.result or _has_begun(table, command.begun) for table in affected):
        raise Refusal("wrong_phase", "table_begun")
    other = dict(zip(pair, reversed(pair), strict=True))
    reseated = (
        e.SeatedTable(table.id, tuple(other.get(id_, id_) for id_ in table.entrants), game)
        for table, game in zip(affected, command.game_ids, strict=False)
    )
    return [e.TableReseated(_for_venue(tournament, table)) for table in reseated]


def cancel(tournament: Tournament, by: str, command: c.CancelRound) -> list[e.Event]:
    check_organiser(tournament.staff, by)
    for table in tournament.tables_of(_latest(tournament, command.round)):
        if _has_begun(table, command.begun):
            raise Refusal("wrong_phase", "play_begun", table=table.number)
        if table.game and table.result and tournament.seats(by, table):
            raise own_case()
    cancelled = e.RoundCancelled(command.round)
    _check_may_reopen(tournament, cancelled, command.league)
    return [cancelled]


def end(tournament: Tournament, by: str) -> list[e.Event]:
    check_organiser(tournament.staff, by)
    if tournament.in_round:
        raise Refusal("round_unfinished", "round")
    return [] if tournament.status == "finished" else [e.TournamentEnded()]


def change_plan(tournament: Tournament, by: str, command: c.ChangePlan) -> list[e.Event]:
    check_organiser(tournament.staff, by)
    plan, seated = replace(tournament.plan, **command.changes), tournament.rounds
    if (plan.rounds, plan.final) != (tournament.plan.rounds, tournament.plan.final):
        if plan.format == "knockout":
            raise Refusal("wrong_phase", "knockout_rounds")
        if tournament.ended or (seated and seated[-1].final) or len(seated) > (plan.rounds or 0):
            raise Refusal("wrong_phase", "rounds_seated")
    changed = e.PlanChanged(plan)
    _check_may_reopen(tournament, changed, command.league)
    return [changed]


def _check_may_reopen(tournament: Tournament, event: e.Event, league: League | None) -> None:
    """Refuses an event that would reopen a finished tournament whose season has closed."""
    season, finished = tournament.plan.season, tournament.status == "finished"
    closed = league and season and season.number < league.season
    if closed and finished and fold([event], tournament).status != "finished":
        raise Refusal("wrong_phase", "season_closed")


def _has_begun(table: Table, begun: Collection[str]) -> bool:
    reports = [table.result.report] if table.result else [said for _, said in table.reports]
    return table.game in begun or any(report.played for report in reports)


def _still_in(tournament: Tournament, ranked: list[str]) -> list[str]:
    """Returns who goes on in a knockout: the best of each table, and anyone added since.

    If those are fewer than three, the next best join them.
    """
    rank = {id_: position for position, id_ in enumerate(ranked)}
    unseated = (tournament.entrants[id_] for id_ in ranked if not tournament.entrants[id_].tables)
    going_on = {
        entrant.id for entrant in unseated if entrant.entered_after >= len(tournament.rounds)
    }
    next_best: list[tuple[int, int, str]] = []
    for table in tournament.tables_of(tournament.rounds[-1]):
        assert table.result is not None
        report = table.result.report
        places = dict.fromkeys(report.stayed, 1) if report.void else report.places
        order = sorted(
            (p, rank[id_], id_)
            for id_, p in places.items()
            if id_ in rank and id_ not in report.left
        )
        going_on.update(id_ for *_, id_ in order[: tournament.scoring.go_on])
        next_best += order[tournament.scoring.go_on :]
    going_on.update(id_ for *_, id_ in sorted(next_best)[: max(0, FEWEST_PLAYERS - len(going_on))])
    return [id_ for id_ in ranked if id_ in going_on]


def _for_venue(tournament: Tournament, table: e.SeatedTable) -> e.SeatedTable:
    """Drops the table's game if the tournament is played with real cards."""
    return table if tournament.plan.venue == "online" else replace(table, game=None)


def _latest(tournament: Tournament, number: int) -> Round:
    round_ = tournament.round(number)
    if number < len(tournament.rounds) or tournament.ended:
        raise Refusal("wrong_phase", "round_over", round=number)
    return round_
