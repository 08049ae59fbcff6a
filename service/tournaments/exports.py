"""Seating, results and standings as spreadsheets, headed in the reader's language."""

from collections.abc import Iterator, Sequence

from service.locales.catalogues import Language
from service.spreadsheets.export import Cell, as_csv
from service.tournaments import replies as r


def seating(tables: Sequence[r.TableView], language: Language) -> bytes:
    rows = [
        (table.round, table.number, seat, name)
        for table in tables
        for seat, name in enumerate(table.names, 1)
    ]
    return _sheet(["round", "table", "seat", "name"], rows, language)


def results(tables: Sequence[r.TableView], language: Language) -> bytes:
    def rows() -> Iterator[list[Cell]]:
        for table in tables:
            if result := table.result:
                for id_, name in zip(table.entrants, table.names, strict=True):
                    notes = {
                        "void": result.void,
                        "absent": id_ in result.absent,
                        "left": id_ in result.left,
                    }
                    note = next((_word(word, language) for word in notes if notes[word]), None)
                    place, points = result.places.get(id_), round(result.points[id_], 4)
                    yield [table.round, table.number, name, place, points, note]

    return _sheet(["round", "table", "name", "place", "points", "note"], list(rows()), language)


def standings(rows: Sequence[r.StandingRow], language: Language) -> bytes:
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
    ]
    cells: list[list[Cell]] = [
        [
            row.rank,
            row.name,
            round(row.points, 4),
            round(row.tie_breaks.opponents_mean, 4),
            row.tie_breaks.first_places,
            row.tie_breaks.lot,
            row.penalties,
            row.final_place,
            None if row.status == "active" else _word(row.status, language),
        ]
        for row in rows
    ]
    return _sheet(header, cells, language)


def _sheet(header: Sequence[str], rows: Sequence[Sequence[Cell]], language: Language) -> bytes:
    return as_csv([_word(word, language) for word in header], rows, language)


def _word(key: str, language: Language) -> str:
    return language.say(f"export-{key}")
