"""Recording games and tournaments in a league, and closing a season on them."""

from domain.league import commands as c
from domain.league import events as e
from domain.league.scoring import scores_of, scoring_for
from domain.league.season_table import moves, season_table
from domain.league.state import League
from domain.league.versions import SEASON_SCORINGS
from domain.refusal import Refusal
from domain.staff import check_organiser
from domain.tournament.state import Tournament


def record_game(league: League, command: c.RecordGame) -> list[e.Event]:
    if not _is_newer(league, command.game, command.revision):
        return []
    return [e.TableRecorded(command.game, command.revision, command.report)]


def record_tournament(league: League, tournament: Tournament) -> list[e.Event]:
    """Records the results and scores that are new. Entrants who have been seated become members."""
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

    return events + _new_scores(league, tournament)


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


def open_season(league: League, by: str, command: c.OpenSeason) -> list[e.Event]:
    """Refuses while a tournament is unfinished, since its results would miss the promotions."""
    check_organiser(league.staff, by)
    for tournament in command.tournaments:
        if tournament.status != "finished":
            raise Refusal("round_unfinished", "season", name=command.names[tournament.id])
    moved = moves(league, season_table(league, league.season))
    return [e.SeasonOpened(league.season + 1, moved, max(SEASON_SCORINGS))]


def _is_newer(league: League, source: str, revision: int) -> bool:
    """Whether the league lacks this revision. Reports come in any order and more than once."""
    known = league.tables.get(source)
    return known is None or known.revision < revision
