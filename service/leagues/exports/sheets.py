"""A league's table, ratings, members and results as spreadsheets."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from domain.league.members import MOST_MEMBERS
from service.leagues import schemas as s
from service.leagues.exports.document import Export, Stored
from service.leagues.exports.schemas import ExportedSeat
from service.locales.catalogues import LANGUAGES, Language
from service.spreadsheets.export import Cell, sheet, word

EVERYONE = 2 * MOST_MEMBERS
_WHO = "club", "member", "player"
"""The last columns of each file, which say who a row is about."""


def table(season: s.SeasonTable, language: Language) -> bytes:
    header = "season", "division", "rank", "name", "points", "results", "penalties"
    rows = (
        (
            *(season.season, row.division, row.rank, row.name, round(row.points, 4)),
            *(len(row.results), round(row.penalties, 4), row.next_division, row.club),
            *(row.member, row.player.id),
        )
        for row in season.items
    )
    return sheet([*header, "next_division", *_WHO], rows, language)


def ratings(rows: s.RatingList, language: Language) -> bytes:
    cells = (
        (
            *(x.rank, x.name, round(x.rating, 4), round(x.mu, 4), round(x.sigma, 4), x.games),
            *(x.club, x.member, x.player.id),
        )
        for x in rows.items
    )
    return sheet(["rank", "name", "rating", "mu", "sigma", "games", *_WHO], cells, language)


def members(rows: s.MemberList, language: Language) -> bytes:
    cells = ((x.name, x.division, x.club, x.id, x.player.id) for x in rows.items)
    return sheet(["name", "division", *_WHO], cells, language)


def results(stored: Stored, language_code: str) -> bytes:
    """Lists each seat of each table that has a result, then of the games outside tournaments."""
    export, language = Export(stored), LANGUAGES[language_code]

    def lines(
        season: int, at: datetime, where: Sequence[Cell], seats: Sequence[ExportedSeat]
    ) -> Iterator[Sequence[Cell]]:
        for seat in seats:
            named = stored.named.get(seat.member or "")
            yield (
                *(season, f"{at:%Y-%m-%d %H:%M}", *where),
                seat.name or word("house_bot", language),
                *(seat.place, seat.points and round(seat.points, 4)),
                *(seat.note and word(seat.note, language), named.club if named else None),
                *(seat.member, seat.player_id),
            )

    def rows() -> Iterator[Sequence[Cell]]:
        for tournament in export.tournaments():
            for round_ in tournament.rounds:
                for played in round_.tables:
                    if played.at:
                        where = tournament.name, round_.number, played.number
                        yield from lines(tournament.season, played.at, where, played.seats)
        for number, game in enumerate(export.games(), 1):
            yield from lines(game.season, game.at, (None, None, number), game.seats)

    header = "season", "time", "tournament", "round", "table", "name", "place", "points", "note"
    return sheet([*header, *_WHO], rows(), language)
