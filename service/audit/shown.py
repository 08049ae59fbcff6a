"""Compares the places, debts and payments that people are shown with what the log gives."""

from collections.abc import Iterable, Iterator, Sequence

from domain.game.state import Game
from domain.game.view import Outcome
from domain.payments.state import Mark
from domain.tournament.state import Tournament
from infra.projections.results import Placed, debts_from
from service.audit.problems import Finding

Shown = tuple[object, ...]
"""A row of a read model, in the form that `infra.stored_streams` reads it in."""


def stale(what: str) -> Finding:
    return Finding("stale", f"What people are shown of its {what} differs from its events.")


def compare(shown: set[Shown], expected: Iterable[Shown]) -> Finding | None:
    wrong = {row[0] for row in shown.symmetric_difference(expected)}
    for kind, what in (("place", "places"), ("debt", "debts"), ("mark", "payment")):
        if kind in wrong:
            return stale(what)
    return None


def of_game(game: Game, ruling: Outcome | None) -> Iterator[Shown]:
    if game.result and game.settings.practice is None:
        places = ruling.places if ruling else game.result.places
        placed = [Placed(n, game.seats[n].player, place) for n, place in enumerate(places or ())]
        yield from _of_table(game.id, game.created.league, placed)


def of_tournament(t: Tournament) -> Iterator[Shown]:
    """Its tables with real cards. An online table's rows belong to its game."""
    for table in t.tables.values():
        if table.game is None and table.result and table.result.report.played:
            places = table.result.report.places
            placed = [
                Placed(seat, t.entrants[entrant].player, places[entrant])
                for seat, entrant in enumerate(table.entrants)
                if entrant in places
            ]
            yield from _of_table(table.id, t.plan.league, placed)


def of_payment(mark: Mark) -> Iterator[Shown]:
    yield "mark", mark.debt, mark.paid, mark.by, mark.at


def _of_table(source: str, league: str | None, placed: Sequence[Placed]) -> Iterator[Shown]:
    yield from (("place", source, league, *one) for one in placed)
    yield from (("debt", source, league, *owed, True) for owed in debts_from(source, placed))
