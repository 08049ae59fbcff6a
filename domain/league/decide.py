"""Members, seasons, and taking results in."""

from collections.abc import Sequence

from domain.league import events as e
from domain.league.scoring import scores_of, scoring_for
from domain.league.state import League
from domain.league.table import moves, season_table
from domain.refusal import Refusal
from domain.report import Report
from domain.staff import check_organiser
from domain.tournament.state import Tournament

MOST_MEMBERS = 20_000


def join(league: League, player: str, invited: bool) -> list[e.Event]:
    if player in league.members:
        return []
    if league.charter.signup == "invited" and not invited and player not in league.staff:
        raise Refusal("forbidden", "This league is by invitation: send its `invite`.")
    return _admitted(league, [player])


def add(league: League, by: str, players: Sequence[str]) -> list[e.Event]:
    check_organiser(league.staff, by)
    return _admitted(league, players)


def move(league: League, by: str, player: str, division: int) -> list[e.Event]:
    check_organiser(league.staff, by)
    check_member(league, player)
    check_division(league, division)
    return [] if league.members[player] == division else [e.MemberPlaced(player, division)]


def remove(league: League, by: str, player: str) -> list[e.Event]:
    if by != player:
        check_organiser(league.staff, by)
    check_member(league, player)
    return [e.MemberLeft(player)]


def claim(league: League, guest: str, player: str) -> list[e.Event]:
    if guest not in league.members:
        return []
    if player in league.members or player in league.former_members:
        raise Refusal("already_entered", "You have a record of your own in that league already.")
    return [e.MemberClaimed(player, guest)]


def retire(league: League, player: str) -> list[e.Event]:
    return [e.MemberLeft(player)] if player in league.members else []


def open_season(league: League, by: str, unfinished: Sequence[str] = ()) -> list[e.Event]:
    """Results that came after the promotions would count for nothing."""
    check_organiser(league.staff, by)
    if unfinished:
        raise Refusal(
            "round_unfinished",
            f"Finish this season's tournaments and fixtures first. Still open: {unfinished[0]}.",
        )
    return [e.SeasonOpened(league.season + 1, moves(league, season_table(league, league.season)))]


def record_table(league: League, source: str, revision: int, report: Report) -> list[e.Event]:
    return [e.TableRecorded(source, revision, report)] if _is_news(league, source, revision) else []


def record_tournament(league: League, t: Tournament) -> list[e.Event]:
    """Whatever is new in it. Its entrants become members."""
    assert t.plan.season is not None
    players = [league.who(entrant.player) for entrant in t.entrants.values() if entrant.tables]
    unknown = [
        p
        for p in dict.fromkeys(players)
        if p not in league.members and p not in league.former_members
    ]
    events: list[e.Event] = [e.MemberPlaced(player, league.charter.divisions) for player in unknown]
    results = sorted(
        (table.result for table in t.tables.values() if table.result), key=lambda r: r.at
    )
    for result in results:
        if _is_news(league, result.table, result.revision):
            report = result.report.renamed(lambda entrant: t.entrants[entrant].player)
            events.append(e.TableRecorded(result.table, result.revision, report))

    recorded, scoring = league.scores.get(t.id), scoring_for(league, t.id)
    if recorded is None or (recorded.revision, recorded.scoring) < (t.seq, scoring):
        scores = scores_of(t, scoring)  # recorded even if there are none, to bar older revisions
        before, now = set(recorded.scores if recorded else ()), set(scores)
        added = tuple(score for score in scores if score not in before)
        dropped = tuple(score for score in recorded.scores if score not in now) if recorded else ()
        events.append(e.ScoresRecorded(t.id, t.plan.season.number, t.seq, added, dropped, scoring))
    return events


def check_season_open(league: League, t: Tournament) -> None:
    """Refuses more play in a tournament whose season has had its promotions."""
    if t.plan.season and t.plan.season.number < league.season:
        raise Refusal("wrong_phase", "Its season is closed. Create a tournament in the new one.")


def check_member(league: League, player: str) -> None:
    if player not in league.members:
        raise Refusal("not_found", "This league has no such member.")


def check_division(league: League, division: int) -> None:
    if division > league.charter.divisions:
        raise Refusal("no_such_division", f"There are divisions 1 to {league.charter.divisions}.")


def _is_news(league: League, source: str, revision: int) -> bool:
    """Reports come in any order and more than once, so an older revision is ignored."""
    known = league.tables.get(source)
    return known is None or known.revision < revision


def _admitted(league: League, players: Sequence[str]) -> list[e.Event]:
    if len(league.members) + len(players) > MOST_MEMBERS:
        raise Refusal("limit_reached", f"A league may have {MOST_MEMBERS} members.")
    return [e.MemberPlaced(player, league.charter.divisions) for player in players]
