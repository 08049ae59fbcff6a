"""Seating, results and standings as spreadsheets, headed in the reader's language."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from service.locales.catalogues import Language
from service.spreadsheets.export import Cell, sheet, word
from service.tournaments import replies as r


class Identity(NamedTuple):
    """The last columns of each file, which say who a row is about."""

    club: str | None
    entrant: str
    player: str
    external_id: str | None


Identities = Mapping[str, Identity]


def seating(tables: Iterable[r.TableView], who: Identities, language: Language) -> bytes:
    rows = (
        (table.round, table.number, seat, name, *who[id_])
        for table in tables
        for seat, (id_, name) in enumerate(zip(table.entrants, table.names, strict=True), 1)
    )
    return sheet(["round", "table", "seat", "name", *Identity._fields], rows, language)


def results(tables: Iterable[r.TableView], who: Identities, language: Language) -> bytes:
    def rows() -> Iterator[list[Cell]]:
        for table in tables:
            if result := table.result:
                for id_, name in zip(table.entrants, table.names, strict=True):
                    notes = {
                        "void": result.void,
                        "absent": id_ in result.absent,
                        "left": id_ in result.left,
                    }
                    note = next((word(x, language) for x in notes if notes[x]), None)
                    place, points = result.places.get(id_), round(result.points[id_], 4)
                    yield [table.round, table.number, name, place, points, note, *who[id_]]

    header = "round", "table", "name", "place", "points", "note", *Identity._fields
    return sheet(header, rows(), language)


def standings(rows: Iterable[r.StandingRow], language: Language) -> bytes:
    header = [
        "rank",
        "name",
        "points",
        "opponents_mean",
        "first_places",
        "lot",
        "penalties",
        "final",
        "note",
        *Identity._fields,
    ]
    cells: Iterator[list[Cell]] = (
        [
            row.rank,
            row.name,
            round(row.points, 4),
            round(row.tie_breaks.opponents_mean, 4),
            row.tie_breaks.first_places,
            row.tie_breaks.lot,
            row.penalties,
            row.final_place,
            None if row.status == "active" else word(row.status, language),
            *Identity(row.club, row.entrant, row.player, row.external_id),
        ]
        for row in rows
    )
    return sheet(header, cells, language)
