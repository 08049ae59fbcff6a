"""Recording games and tournaments in a league."""

from collections.abc import Iterator

from domain.league import commands as c
from domain.league import events as e
from domain.league.scoring import scores_of, scoring_for
from domain.league.state import League
from domain.league.versions import SEASON_SCORINGS
from domain.people.state import member_id
from domain.report import Report
from domain.tournament.state import Tournament

_NO_RESULT = Report({}, played=False)


def record_game(league: League, command: c.RecordGame) -> list[e.Event]:
    """Ignores an older revision, since reports come in any order and more than once."""
    known, report = league.tables.get(command.game), command.report
    if known and known.revision >= command.revision:
        return []
    linked = {p: league.people.of_player.get(p) for p in (*report.places, *report.stayed)}
    members = {p: id_ for p, id_ in linked.items() if id_ and id_ != member_id(p)}
    return [
        e.TableRecorded(command.game, command.revision, report, known.members if known else members)
    ]


def record_tournament(league: League, tournament: Tournament) -> list[e.Event]:
    """Records the results and scores that are new. Entrants who have been seated become members."""
    events = [*_newcomers(league, tournament)]
    recorded = league.scores.get(tournament.id)
    if recorded or tournament.rounds:
        events += _new_tables(league, tournament, recorded.revision if recorded else 0)
        events += _new_scores(league, tournament)
    return events


def _newcomers(league: League, tournament: Tournament) -> Iterator[e.Event]:
    """Yields new members, and the records that the first release made only at the seating."""
    lowest, placed = league.settings.divisions, set[str]()
    for entrant in tournament.entrants.values():
        id_ = league.counts_for(entrant.member or "")
        seated = entrant.tables and entrant.status != "removed" and not tournament.cancelled
        if id_ not in league.people.records:
            if entrant.player not in league.people.of_player:
                yield e.MemberAdded(id_, entrant.player, lowest if seated else None)
        elif seated and id_ not in league.members and id_ not in placed:
            placed.add(id_)
            if not any(part.id in league.placed for part in league.people.group(id_)):
                yield e.MemberPlaced(id_, lowest)


def _new_tables(league: League, tournament: Tournament, since: int) -> Iterator[e.TableRecorded]:
    """Yields the results that have changed since an event. One that is gone is recorded empty."""
    if tournament.seq <= since:
        return
    everything = tournament.plan_seq > since  # it may have been cancelled, or reopened
    changed = [x for x in tournament.tables.values() if x.result and (everything or x.seq > since)]
    for result in sorted(
        (x.result for x in changed if x.result), key=lambda x: x.played_at or x.at
    ):
        report = result.report.renamed(lambda id_: tournament.entrants[id_].member or "")
        report, known = (
            _NO_RESULT if tournament.cancelled else report,
            league.tables.get(result.table),
        )
        if not known or (known.revision, known.played_at, known.report.renamed(member_id)) != (
            result.revision,
            result.played_at,
            report,
        ):
            yield e.TableRecorded(result.table, result.revision, report, played_at=result.played_at)
    for id_ in tournament.replaced:
        table, known = tournament.tables.get(id_), league.tables.get(id_)
        if known and known.report != _NO_RESULT and not (table and table.result):
            yield e.TableRecorded(id_, known.revision, _NO_RESULT)


def _new_scores(league: League, tournament: Tournament) -> list[e.Event]:
    """Records a newer revision even if no score has changed, in order to bar the older ones."""
    id_, revision, season = tournament.id, tournament.seq, tournament.plan.season
    assert season is not None
    recorded, scoring = league.scores.get(id_), scoring_for(league, season.number, id_)
    if recorded and (recorded.revision, recorded.scoring) >= (revision, scoring):
        return []
    before = recorded.scores if recorded else ()
    now = scores_of(tournament, SEASON_SCORINGS[scoring])
    kept = set(before) & set(now)
    added = tuple(score for score in now if score not in kept)
    dropped = tuple(score for score in before if score not in kept)
    return [e.ScoresRecorded(id_, season.number, revision, added, dropped, scoring)]
