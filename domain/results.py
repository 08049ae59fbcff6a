"""What a finished table adds to its players' statistics, and who owes whom after it."""

from collections.abc import Sequence
from typing import NamedTuple

from domain.disputes.effects import counts_as_leaver, final_places
from domain.game.house_bots import HOUSE_BOTS
from domain.game.ranking import beers
from domain.game.state import Game
from domain.game.view import Outcome
from domain.tournament.scoring import SCORINGS, UNIT
from domain.tournament.state import Table, Tournament


class Placing(NamedTuple):
    seat: int
    player: str
    place: int
    left: bool = False
    faults_made: int = 0
    faults_punished: int = 0
    faults_caught: int = 0


class FinishedTable(NamedTuple):
    """A game, or a tournament's table with real cards, as it was played: before any ruling."""

    id: str
    stream: str
    """The game or tournament whose events hold the result."""
    finished: int
    league: str | None
    forfeit: str | None
    placings: Sequence[Placing]
    """In seat order, without absentees."""


class Tally(NamedTuple):
    """The sums over those of a player's games that ended in the same way."""

    size: int
    place: int
    sharing: int
    """How many players had that place."""
    left: bool
    played_place: int
    """The place before any ruling."""
    games: int
    faults_made: int = 0
    faults_punished: int = 0
    faults_caught: int = 0


def of_game(game: Game) -> FinishedTable | None:
    """Returns None for a game that does not count: unfinished, abandoned or practice."""
    if game.result is None or game.settings.practice is not None:
        return None
    placings = [
        Placing(n, s.player, place, s.left, s.faults_made, s.faults_punished, s.faults_caught)
        for n, (s, place) in enumerate(zip(game.seats, game.result.places, strict=True))
    ]
    created = game.created
    return FinishedTable(game.id, game.id, game.at, created.league, created.forfeit, placings)


def of_real_cards(tournament: Tournament, table: Table) -> FinishedTable:
    """Returns the table's result, which has no placings unless the table was played."""
    result = table.result
    places = result.report.places if result and result.report.played else {}
    placings = [
        Placing(seat, tournament.entrants[entrant].player, places[entrant])
        for seat, entrant in enumerate(table.entrants)
        if entrant in places
    ]
    finished, plan = result.at if result else 0, tournament.plan
    return FinishedTable(table.id, tournament.id, finished, plan.league, plan.forfeit, placings)


def places_by_seat(table: FinishedTable, ruling: Outcome | None) -> dict[int, int]:
    """Returns the places that stand after the ruling."""
    places = final_places(tuple(placing.place for placing in table.placings), ruling)
    return {placing.seat: place for placing, place in zip(table.placings, places, strict=False)}


def debts(table: FinishedTable, ruling: Outcome | None) -> list[tuple[Placing, Placing]]:
    """Returns each debtor with their creditor (M4). House bots neither owe nor are owed."""
    places = tuple(places_by_seat(table, ruling).values())
    owed = beers(places) if places else ()
    pairs = [(table.placings[beer.buyer], table.placings[beer.drinker]) for beer in owed]
    return [pair for pair in pairs if not any(one.player in HOUSE_BOTS for one in pair)]


def mean_points(tallies: Sequence[Tally]) -> float | None:
    """Returns a player's points per game, or None if they have no games. A leaver scores 0.

    Games of every age are in one mean, so all are counted by the first scoring of tournaments.
    """
    games = sum(tally.games for tally in tallies)
    points = sum(
        tally.games * SCORINGS[1].place_points(tally.place, tally.size, tally.sharing)
        for tally in tallies
        if not counts_as_leaver(tally.left, tally.played_place, tally.place)
    )
    return points / (UNIT * games) if games else None
