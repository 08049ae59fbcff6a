"""Recording games and tournaments in a league, and closing a season on them."""

from domain.league import commands as c
from domain.league import events as e
from domain.league.scoring import scores_of, scoring_for
from domain.league.season_table import moves, season_table
from domain.league.state import League
from domain.refusal import Refusal
from domain.staff import check_organiser
from domain.tournament.state import Tournament


def record_game(league: League, command: c.RecordGame) -> list[e.Event]:
    if not _is_newer(league, command.game, command.revision):
        return []
    return [e.TableRecorded(command.game, command.revision, command.report)]


def record_tournament(league: League, tournament: Tournament) -> list[e.Event]:
    """Records the results and scores that are new. Entrants who have been seated become members."""
    assert tournament.plan.season is not None
    players = [
        league.current_id(entrant.player)
        for entrant in tournament.entrants.values()
        if entrant.tables
    ]
    events: list[e.Event] = [
        e.MemberPlaced(player, league.settings.divisions)
        for player in dict.fromkeys(players)
        if player not in league.members and player not in league.former_members
    ]
    results = sorted(
        (table.result for table in tournament.tables.values() if table.result), key=lambda r: r.at
    )
    for result in results:
        if _is_newer(league, result.table, result.revision):
            report = result.report.renamed(lambda entrant: tournament.entrants[entrant].player)
            events.append(e.TableRecorded(result.table, result.revision, report))

    recorded, scoring = league.scores.get(tournament.id), scoring_for(league, tournament.id)
    if recorded is None or (recorded.revision, recorded.scoring) < (tournament.seq, scoring):
        scores = scores_of(
            tournament, scoring
        )  # recorded even if there are none, to bar older revisions
        before, now = set(recorded.scores if recorded else ()), set(scores)
        added = tuple(score for score in scores if score not in before)
        dropped = tuple(score for score in recorded.scores if score not in now) if recorded else ()
        events.append(
            e.ScoresRecorded(
                tournament.id,
                tournament.plan.season.number,
                tournament.seq,
                added,
                dropped,
                scoring,
            )
        )
    return events


def open_season(league: League, by: str, command: c.OpenSeason) -> list[e.Event]:
    """Refuses while a tournament is unfinished, since its results would miss the promotions."""
    check_organiser(league.staff, by)
    unfinished = [
        command.names[tournament.id]
        for tournament in command.tournaments
        if tournament.status != "finished"
    ]
    if unfinished:
        raise Refusal("round_unfinished", "season", name=unfinished[0])
    return [e.SeasonOpened(league.season + 1, moves(league, season_table(league, league.season)))]


def _is_newer(league: League, source: str, revision: int) -> bool:
    """Whether the league lacks this revision. Reports come in any order and more than once."""
    known = league.tables.get(source)
    return known is None or known.revision < revision
