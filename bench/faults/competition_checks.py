"""What must hold for the tournaments and the league. Each check yields what it finds wrong."""

from collections import Counter
from collections.abc import Iterator

from bench.faults.evidence import Evidence, last_states
from bench.faults.history import History
from domain.game.state import Game
from domain.league.events import TableRecorded
from domain.league.evolve import fold
from domain.people.state import member_id
from domain.report import Report, report_of
from domain.tournament.state import Table, Tournament


def outages_extended_round_limits(history: History, evidence: Evidence) -> Iterator[str]:
    """Counts each outage that began before the limit, if the game had a command after it."""
    for game in last_states(evidence).values():
        if not (terms := game.created.terms) or terms.ends_at is None or game.ends_at is None:
            continue
        due = terms.ends_at
        for spell in history.outages:
            if game.created.at < spell.began < due and spell.recovered < game.at:
                due += spell.ended - spell.began
        if game.ends_at < due:
            yield f"{game.id}: its round's limit is {due - game.ends_at} ms short of the outages."


def tournaments_finished(_: History, evidence: Evidence) -> Iterator[str]:
    for t in evidence.tournaments:
        if t.status != "finished" or len(t.rounds) != t.plan.rounds:
            yield f"{t.id} is {t.status}, with {len(t.rounds)} of {t.plan.rounds} rounds seated."


def tables_have_their_games_results(_: History, evidence: Evidence) -> Iterator[str]:
    """Each ruling dismisses its dispute, so it only raises the result's revision."""
    games = last_states(evidence)
    for t in evidence.tournaments:
        for table in t.tables.values():
            game = games.get(table.game or "")
            rulings = len(evidence.games[game.id].ruling_seals) if game else 0
            if not game or not game.over or _result(t, table) != (rulings, _by_member(game)):
                yield f"{t.id}: the result of {table.id} is not that of its game, {table.game}."


def the_league_holds_each_result_once(history: History, evidence: Evidence) -> Iterator[str]:
    """In its log, in its season tables, and in the ratings that it served."""
    league = fold(evidence.league)
    results = {x.id: _result(t, x) for t in evidence.tournaments for x in t.tables.values()}
    records = [event for event in evidence.league if isinstance(event, TableRecorded)]
    for table in sorted({*results, *league.tables}):
        recorded = [record for record in records if record.source == table]
        times = max(Counter(record.revision for record in recorded).values(), default=0)
        if times != 1:
            yield f"The league has recorded a result of {table} {times} times."
        elif (recorded[-1].revision, recorded[-1].report) != results.get(table):
            yield f"The league has another result for {table} than its tournament."

    for t in evidence.tournaments:
        scores = league.scores[t.id].scores if t.id in league.scores else ()
        if sorted(x.member for x in scores) != sorted(str(x.member) for x in t.field()):
            yield f"The season table does not have one score for each entrant of {t.id}."

    rated = Counter(
        member for _, report in filter(None, results.values()) for member in report.rated
    )
    for member in sorted(league.members):
        player = league.people.records[member].player
        if (served := history.rated_games.get(player, 0)) != rated[member]:
            yield f"The rating of {player} rests on {served} games, and not on {rated[member]}."


def _result(t: Tournament, table: Table) -> tuple[int, Report] | None:
    """Gives its revision, and its report by member."""
    if table.result is None:
        return None
    report = table.result.report.renamed(lambda entrant: str(t.entrants[entrant].member))
    return table.result.revision, report


def _by_member(game: Game) -> Report:
    return report_of(game, None).renamed(member_id)
