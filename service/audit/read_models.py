"""Compares the stored places, debts and payments with the rows that the events give."""

from collections.abc import Iterable, Iterator, Sequence

from domain import results
from domain.disputes.events import RulingMade
from domain.game.state import Game
from domain.payments.state import Mark
from domain.tournament.state import Tournament
from infra.projections.results import debt_rows
from infra.stored_streams import ReadModelRow
from service.audit.finding import Finding


def stale(what: str) -> Finding:
    return Finding("stale", f"What people are shown of its {what} differs from its events.")


def compare(stored: set[ReadModelRow], expected: Iterable[ReadModelRow]) -> Finding | None:
    wrong = {row[0] for row in stored.symmetric_difference(expected)}
    for kind, what in (("place", "places"), ("debt", "debts"), ("mark", "payment")):
        if kind in wrong:
            return stale(what)
    return None


def of_game(game: Game, rulings: Sequence[RulingMade]) -> Iterator[ReadModelRow]:
    if finished := results.of_game(game):
        yield from _of_table(results.game_versions(finished, rulings))


def of_tournament(tournament: Tournament) -> Iterator[ReadModelRow]:
    """Yields the rows of its tables with real cards. An online table's rows belong to its game."""
    offline = tournament.plan.venue == "offline"
    for id_ in {*tournament.tables, *tournament.replaced} if offline else ():
        if versions := results.real_card_versions(tournament, *tournament.versions(id_)):
            yield from _of_table(versions)


def of_payment(mark: Mark) -> Iterator[ReadModelRow]:
    yield "mark", mark.debt, mark.paid, mark.by, mark.at


def _of_table(versions: Sequence[results.Version]) -> Iterator[ReadModelRow]:
    table, ruling = versions[-1]
    places = results.places_by_seat(table, ruling)
    for seat, player, *_ in table.placings:
        if seat in places:
            yield "place", table.id, table.league, seat, player, places[seat]
    for debt in debt_rows(versions):
        where = debt.source, debt.league, debt.tournament
        yield "debt", *where, debt.id, debt.debtor, debt.creditor, debt.owed, True
