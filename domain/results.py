"""What a finished table adds to its players' statistics, and who owes whom after it."""

from collections.abc import Sequence
from typing import NamedTuple

from domain.disputes.effects import counts_as_leaver, final_places
from domain.disputes.events import RulingMade
from domain.disputes.state import outcome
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
    entrant: str | None = None
    """With real cards, who sat there: the player changes when a guest's place is claimed."""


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
    tournament: str | None = None
    brings_debts: bool = True
    """False for an old result that a club has brought in."""


class Version(NamedTuple):
    """A table's result as it stood at one time."""

    table: FinishedTable
    ruling: Outcome | None = None


class Owing(NamedTuple):
    """A debt that some version of a result has brought."""

    key: str
    """Tells it from the table's other debts, and never changes."""
    debtor: str
    creditor: str
    table: FinishedTable
    """That of the latest version to bring it."""
    owed: bool
    """Whether the version that now stands brings it."""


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
    return FinishedTable(
        game.id, game.id, game.at, created.league, created.forfeit, placings, game.tournament
    )


def of_real_cards(tournament: Tournament, table: Table) -> FinishedTable:
    """Returns the table's result, which has no placings unless the table was played."""
    result = table.result
    places = result.report.places if result and result.report.played else {}
    placings = [
        Placing(seat, tournament.people.survivor(entrant).player, places[entrant], entrant=entrant)
        for seat, entrant in enumerate(table.entrants)
        if entrant in places
    ]
    finished, plan = (result.played_at or result.at) if result else 0, tournament.plan
    about = plan.league, plan.forfeit, placings, tournament.id
    return FinishedTable(
        table.id, tournament.id, finished, *about, not result or result.brings_debts
    )


def game_versions(table: FinishedTable, rulings: Sequence[RulingMade]) -> list[Version]:
    """Returns a game's result as it was played, and as it stood after each ruling."""
    return [Version(table, outcome(rulings[:made])) for made in range(len(rulings) + 1)]


def real_card_versions(
    tournament: Tournament, current: Table | None, earlier: Sequence[Table]
) -> list[Version]:
    """Returns a table's results, oldest first. If the table is gone, the last has no placings."""
    tables = [of_real_cards(tournament, table) for table in (*earlier, current) if table]
    if tables and current is None:
        tables.append(tables[-1]._replace(placings=()))
    return [Version(table) for table in tables]


def places_by_seat(table: FinishedTable, ruling: Outcome | None) -> dict[int, int]:
    """Returns the places that stand after the ruling."""
    places = final_places(tuple(placing.place for placing in table.placings), ruling)
    return {placing.seat: place for placing, place in zip(table.placings, places, strict=False)}


def debts(table: FinishedTable, ruling: Outcome | None) -> list[tuple[Placing, Placing]]:
    """Returns each debtor with their creditor (M4). House bots neither owe nor are owed."""
    places = tuple(places_by_seat(table, ruling).values())
    owed = beers(places) if places and table.brings_debts else ()
    pairs = [(table.placings[beer.buyer], table.placings[beer.drinker]) for beer in owed]
    return [pair for pair in pairs if not any(one.player in HOUSE_BOTS for one in pair)]


def every_debt(versions: Sequence[Version]) -> list[Owing]:
    """Returns the debts of all the versions of a result, which come oldest first.

    Two people's debt keeps its key through every version, so a payment stays with them. The key is
    their seats, unless others who sat there before a reseating have taken it.
    """
    found: dict[tuple[str, str], Owing] = {}
    for number, (table, ruling) in enumerate(versions, 1):
        for debtor, creditor in debts(table, ruling):
            pair = debtor.entrant or debtor.player, creditor.entrant or creditor.player
            key = f"{debtor.seat} {creditor.seat}"
            if pair in found:
                key = found[pair].key
            elif any(other.key == key for other in found.values()):
                key = " ".join(pair)
            found[pair] = Owing(key, debtor.player, creditor.player, table, number == len(versions))
    return [*found.values()]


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
