"""Changing a league's settings, and closing and reopening its seasons."""

from msgspec.structs import replace

from domain.competition import has_moved
from domain.league import commands as c
from domain.league import events as e
from domain.league.season_table import moves, season_table
from domain.league.state import League
from domain.league.versions import SEASON_SCORINGS
from domain.refusal import Refusal


def change_settings(league: League, command: c.ChangeSettings) -> list[e.Event]:
    """Changes the open season and later ones. A closed season keeps the settings that it had."""
    settings = replace(league.settings, **command.changes)
    if (lowest := max(league.members.values(), default=1)) > settings.divisions:
        raise Refusal("wrong_phase", "division_in_use", division=lowest)
    events: list[e.Event] = [command.renamed] if command.renamed else []
    events += [] if settings == league.settings else [e.SettingsChanged(settings)]
    if events and has_moved(league.settings_seq, command.after):
        raise Refusal("stale", "settings")
    return events


def open_next(league: League, command: c.OpenSeason) -> list[e.Event]:
    """Refuses while a tournament is unfinished, since its results would miss the promotions.

    A request that names no season, just after one was closed, is taken for a second tap.
    """
    if command.closing not in (None, league.season):
        raise Refusal("stale", "season", season=league.season)
    if command.closing is None and league.season > 1 and not command.tournaments:
        raise Refusal("stale", "empty_season", season=league.season)
    for tournament in command.tournaments:
        if tournament.status != "finished":
            raise Refusal("round_unfinished", "season", name=command.names[tournament.id])
    moved = moves(league, season_table(league, league.season))
    by_record = {part: to for id_, to in moved.items() for part in league.placed_parts(id_)}
    return [e.SeasonOpened(league.season + 1, by_record, max(SEASON_SCORINGS))]


def reopen(league: League, command: c.ReopenSeason) -> list[e.Event]:
    """Goes back to the last closed season, with its divisions and the settings of its table."""
    if command.number == league.season:
        return []
    if not 0 < command.number < league.season:
        raise Refusal("not_found", "season", last=league.season)
    if command.number < league.season - 1:
        raise Refusal("wrong_phase", "season_order", season=league.season - 1)
    if command.later:
        raise Refusal("wrong_phase", "season_begun", name=command.later[0])
    closed, now = league.closed_seasons[-1], league.settings
    then = closed.settings
    divisions = {
        id_: closed.divisions.get(id_, min(own, then.divisions))
        for id_, own in league.placed.items()
    }
    back = {id_: own for id_, own in divisions.items() if own != league.placed[id_]}
    settings = replace(now, divisions=then.divisions, best_of=then.best_of, movers=then.movers)
    restored = [] if settings == now else [e.SettingsChanged(settings)]
    return [e.SeasonReopened(command.number, back), *restored]
