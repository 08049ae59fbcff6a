"""Who plays in the next round."""

import hashlib

from msgspec.structs import replace

from domain.competition import has_moved
from domain.game.settings import FEWEST_PLAYERS, MOST_PLAYERS
from domain.refusal import Refusal, StaleFacts
from domain.staff import check_organiser
from domain.tournament import commands as c
from domain.tournament import events as e
from domain.tournament import reseating, seating
from domain.tournament.evolve import fold
from domain.tournament.standings import spare_seats, standings
from domain.tournament.state import Tournament


def next_round(tournament: Tournament, after: int) -> c.NextRound | None:
    """Returns the round that follows round `after`, or None if it has been seated already."""
    if len(tournament.rounds) != after:
        return None
    _check_between_rounds(tournament)
    plan, number, size = tournament.plan, len(tournament.rounds) + 1, tournament.plan.game.seats
    final, field = _final_is_next(tournament), _field(tournament)
    if len(field) < FEWEST_PLAYERS:
        raise Refusal("too_few_entrants", "round", rule="K1", count=len(field))
    if plan.format == "knockout":
        final = len(seating.table_sizes(len(field), size)) == 1
    history = _history(tournament)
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
    """Seats the round. With too few entrants, the server ends a tournament that has begun."""
    round_, starting = command.computed_for, by is None and not command.after
    if starting and tournament.start != "reached":
        return []
    try:
        if by is not None:
            check_organiser(tournament.staff, by)
        is_next = tournament.rounds and len(tournament.rounds) == command.after
        if is_next and has_moved(tournament.rounds[-1].seq, command.seen):
            raise Refusal("stale", "round")
        # Ranking a large field is slow, so it is done again only if something has changed.
        if round_ is None or tournament is not command.computed_from:
            round_ = next_round(tournament, command.after)
    except Refusal as refusal:
        if by is None and refusal.code == "too_few_entrants":
            return [e.StartMissed() if starting else e.TournamentEnded()]
        raise
    if round_ is None:
        return []
    if round_ != command.computed_for:
        raise StaleFacts
    tables = tuple(reseating.for_venue(tournament, table) for table in command.tables)
    return [e.RoundSeated(round_.number, round_.final, tables)]


def seat_as_stated(tournament: Tournament, by: str, command: c.StateRound) -> list[e.Event]:
    """Seats the tables that an organiser names.

    The latest round's seating is a repeat while that round is open, or if it was seated since
    `after`. Otherwise it is a new round, since the same people may well play again.
    """
    check_organiser(tournament.staff, by)
    tables = [
        replace(table, entrants=tuple(tournament.entrant(id_).id for id_ in table.entrants))
        for table in command.tables
    ]
    if tournament.rounds:
        latest = tournament.rounds[-1]
        moved = has_moved(latest.seq, command.after)
        seated = [sorted(table.entrants) for table in tournament.tables_of(latest)]
        if (moved or latest.pending) and seated == [sorted(table.entrants) for table in tables]:
            return []
        if moved:
            raise Refusal("stale", "round")
    _check_between_rounds(tournament)
    _check_tables(tournament, tables)
    plan, number = tournament.plan, len(tournament.rounds) + 1
    final = number > plan.rounds if plan.rounds else len(tables) == 1
    if final and len(tables) > 1:
        raise Refusal("bad_seating", "final")
    return [e.RoundSeated(number, final, tuple(reseating.for_venue(tournament, x) for x in tables))]


def misseated(tournament: Tournament) -> tuple[list[str], list[str]]:
    """Returns who should be in the latest round but is not, and who is but should not be.

    That can happen only where results decide who plays on, and one has been corrected since.
    """
    latest = tournament.rounds[-1] if tournament.rounds else None
    if not latest or not latest.outdated or tournament.cancelled:
        return [], []
    before = replace(fold([e.RoundCancelled(latest.number)], tournament), ended=False)
    if before.in_round or not (latest.final or tournament.plan.format == "knockout"):
        return [], []
    due = dict.fromkeys(_field(before))
    entrants = (tournament.whole(x) for t in tournament.tables_of(latest) for x in t.entrants)
    seated = {entrant.id: entrant for entrant in entrants}
    late = {id_ for id_ in due if tournament.whole(id_).entered_after >= latest.number}
    out = [id_ for id_, x in seated.items() if id_ not in due and x.status == "active"]
    return ([id_ for id_ in due if id_ not in seated and id_ not in late], out) if out else ([], [])


def knocked_out(tournament: Tournament) -> set[str]:
    """Returns the active players whom a knockout, or the cut to a final, leaves out.

    Between rounds the results say who they are. Once the next is seated, its seating does.
    """
    plan, rounds = tournament.plan, tournament.rounds
    if not rounds or (plan.format != "knockout" and len(rounds) < (plan.rounds or 0)):
        return set()
    latest = rounds[-1]
    playing = list(filter(tournament.is_playing, tournament.field()))
    if not tournament.is_last(latest) and not any(round_.pending for round_ in rounds):
        going_on = set(_field(tournament))
        return {entrant.player for entrant in playing if entrant.id not in going_on}
    if not latest.final and plan.format != "knockout":
        return set()
    expected = (entrant for entrant in playing if entrant.entered_after < latest.number)
    return {x.player for x in expected if not tournament.seats_in(latest.number, x.id)}


def _check_between_rounds(tournament: Tournament) -> None:
    tournament.check_unfinished()
    if tournament.in_round:
        raise Refusal("round_unfinished", "tables", count=len(tournament.open_tables()))


def _check_tables(tournament: Tournament, tables: list[e.SeatedTable]) -> None:
    still_in = set(_field(tournament)) if tournament.plan.format == "knockout" else None
    seated = set[str]()
    for number, table in enumerate(tables, 1):
        if not FEWEST_PLAYERS <= len(table.entrants) <= MOST_PLAYERS:
            raise Refusal("bad_seating", "size", rule="K1", table=number, count=len(table.entrants))
        for id_ in table.entrants:
            if id_ in seated:
                raise Refusal("bad_seating", "twice", table=number)
            is_out = still_in is not None and id_ not in still_in
            if is_out or not tournament.is_playing(tournament.whole(id_)):
                raise Refusal("bad_seating", "out", table=number)
            seated.add(id_)


def _final_is_next(tournament: Tournament) -> bool:
    return 0 < (tournament.plan.rounds or 0) <= len(tournament.rounds)


def _field(tournament: Tournament) -> list[str]:
    """Returns who plays in the next round: best first, or for a round robin in order of entry."""
    plan, final = tournament.plan, _final_is_next(tournament)
    if plan.format == "round_robin" and not final:
        return [entrant.id for entrant in tournament.field() if tournament.is_playing(entrant)]
    ranked = [row.entrant.id for row in standings(tournament) if tournament.is_playing(row.entrant)]
    if plan.format == "knockout" and tournament.rounds:
        return _still_in(tournament, ranked)
    return ranked[: plan.game.seats] if final else ranked


def _history(tournament: Tournament) -> tuple[seating.Tables, ...]:
    """Returns who has sat with whom. Merged entrants have one seat a round: the one that counts."""
    spare, survivor = spare_seats(tournament), tournament.people.survivor
    return tuple(
        tuple(
            tuple(survivor(x).id for x in table.entrants if (table.id, x) not in spare)
            for table in tournament.tables_of(round_)
        )
        for round_ in tournament.rounds
    )


def _still_in(tournament: Tournament, ranked: list[str]) -> list[str]:
    """Returns who goes on in a knockout: the best of each table, and anyone added since.

    If those are fewer than three, the next best join them.
    """
    rank = {id_: position for position, id_ in enumerate(ranked)}
    unseated = (entrant for entrant in map(tournament.whole, ranked) if not entrant.tables)
    going_on = {
        entrant.id for entrant in unseated if entrant.entered_after >= len(tournament.rounds)
    }
    next_best: list[tuple[int, int, str]] = []
    for table in tournament.tables_of(tournament.rounds[-1]):
        assert table.result is not None
        report = table.result.report.renamed(lambda id_: tournament.people.survivor(id_).id)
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
