"""Changing a round before it is played."""

from collections.abc import Collection

from msgspec.structs import replace

from domain.competition import has_moved
from domain.game.settings import FEWEST_PLAYERS
from domain.refusal import Refusal
from domain.staff import check_organiser, own_case
from domain.tournament import commands as c
from domain.tournament import events as e
from domain.tournament.planning import check_season_stands
from domain.tournament.state import Entrant, Round, Table, Tournament


def swap(tournament: Tournament, by: str, command: c.SwapSeats) -> list[e.Event]:
    check_organiser(tournament.staff, by)
    round_, pair = _latest(tournament, command.round), command.entrants
    if any(id_ not in tournament.entrants for id_ in pair):
        raise Refusal("not_found", "entrant")
    tables = {x: tournament.tables[x] for id_ in pair for x in tournament.entrants[id_].tables[-1:]}
    affected = [table for table in tables.values() if table.round == round_.number]
    seated_now = {id_ for table in affected for id_ in table.entrants}
    if pair[0] == pair[1] or not affected:
        raise Refusal("bad_swap", "pair")
    for id_ in set(pair) - seated_now:
        if tournament.whole(id_).status != "active" or tournament.entrants[id_].merged_into:
            raise Refusal("bad_swap", "out")
    if has_moved(max(table.seq for table in affected), command.after):
        raise Refusal("stale", "table")
    if any(table.result or has_begun(table, command.begun) for table in affected):
        raise Refusal("wrong_phase", "table_begun")
    other = dict(zip(pair, reversed(pair), strict=True))
    reseated = (
        e.SeatedTable(table.id, tuple(other.get(id_, id_) for id_ in table.entrants), game)
        for table, game in zip(affected, command.game_ids, strict=False)
    )
    return [e.TableReseated(for_venue(tournament, table)) for table in reseated]


def cancel_round(tournament: Tournament, by: str, command: c.CancelRound) -> list[e.Event]:
    check_organiser(tournament.staff, by)
    round_ = _latest(tournament, command.round)
    if has_moved(round_.seq, command.after):
        raise Refusal("stale", "round")
    for table in tournament.tables_of(round_):
        if has_begun(table, command.begun):
            raise Refusal("wrong_phase", "play_begun", table=table.number)
        if table.game and table.result and tournament.seats(by, table):
            raise own_case()
    cancelled = e.RoundCancelled(command.round)
    check_season_stands(tournament, cancelled, command.league)
    return [cancelled]


def without(tournament: Tournament, table: Table, entrant: Entrant, game: str) -> list[e.Event]:
    """Takes an entrant's seat away. If too few would be left, it stays, and they are absent."""
    others = tuple(x for x in table.entrants if tournament.people.survivor(x).id != entrant.id)
    if len(others) < FEWEST_PLAYERS:
        return []
    return [e.TableReseated(for_venue(tournament, e.SeatedTable(table.id, others, game)))]


def passed_on(tournament: Tournament) -> list[tuple[Table, tuple[str, ...]]]:
    """Returns the open online tables whose seats now belong to others, with those players."""
    tables = [(x, _players(tournament, x)) for x in tournament.open_tables() if x.game]
    return [(table, players) for table, players in tables if players != table.players]


def renew_games(tournament: Tournament, command: c.RenewGames) -> list[e.Event]:
    waiting = [pair for pair in passed_on(tournament) if pair[0].game not in command.begun]
    return [
        e.TableReseated(e.SeatedTable(table.id, table.entrants, game), players)
        for (table, players), game in zip(waiting, command.game_ids, strict=False)
    ]


def has_begun(table: Table, begun: Collection[str]) -> bool:
    reports = [table.result.report] if table.result else [said for _, said in table.reports]
    return table.game in begun or any(report.played for report in reports)


def for_venue(tournament: Tournament, table: e.SeatedTable) -> e.SeatedTable:
    """Drops the table's game if the tournament is played with real cards."""
    return table if tournament.plan.venue == "online" else replace(table, game=None)


def _players(tournament: Tournament, table: Table) -> tuple[str, ...]:
    """Returns who should have each seat. Merged entrants who were both seated get only one."""
    players = []
    for id_, seated in zip(table.entrants, table.players, strict=True):
        player, seats = tournament.whole(id_).player, tournament.seats_in(table.round, id_)
        has_one = any(player in other.players for other, _ in seats)
        players.append(player if seats[0][1] == id_ and not has_one else seated)
    own = tuple(tournament.entrants[id_].player for id_ in table.entrants)
    return tuple(players) if len(set(players)) == len(players) else own


def _latest(tournament: Tournament, number: int) -> Round:
    round_ = tournament.round(number)
    if number < len(tournament.rounds) or tournament.ended:
        raise Refusal("wrong_phase", "round_over", round=number)
    return round_
