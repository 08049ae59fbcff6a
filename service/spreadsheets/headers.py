"""The words that organisers put above a column, in Czech and English."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum, auto

from service.spreadsheets.sheet import Row

# How far down a title and its notes may push the header.
TOP_ROWS = 30
_LONGEST_HEADER = 100


class Heading(Enum):
    FULL_NAME = auto()
    NAME = auto()  # a first name if there is a surname beside it
    FIRST_NAME = auto()
    SURNAME = auto()
    PEOPLE = auto()  # may also be the title above the header
    NICKNAME = auto()
    OTHER = auto()  # holds no names, but gives a header away


_WORDS = {
    Heading.FULL_NAME: """
        full name, player, player name, player's name, entrant, entrant name, participant,
        participant name, competitor, member, member name, attendee, person, display name,
        name and surname, name surname, surname and name, surname name, first and last name,
        celé jméno, jméno a příjmení, jméno příjmení, příjmení a jméno, příjmení jméno, hráč,
        hráčka, hráč/ka, účastník, účastnice, soutěžící, člen, osoba, jméno hráče, jméno účastníka
    """,
    Heading.NAME: "name, your name, jméno, vaše jméno, tvoje jméno",
    Heading.FIRST_NAME: "first name, first, given name, forename, křestní jméno, křestní",
    Heading.SURNAME: "surname, last name, last, family name, příjmení, příjmení hráče",
    Heading.PEOPLE: "names, players, entrants, participants, members, jména, hráči, účastníci",
    Heading.NICKNAME: "nickname, nick name, username, přezdívka",
    Heading.OTHER: """
        club, team, email, phone, city, town, note, notes, number, rank, place, points, rating,
        table, seat, klub, tým, oddíl, telefon, město, obec, poznámka, číslo, pořadí, body, stůl
    """,
}


def folded(header: str) -> str:
    """Without case, accents, spaces or punctuation."""
    letters = unicodedata.normalize("NFKD", header[:_LONGEST_HEADER]).casefold()
    return "".join(filter(str.isalnum, letters))


_HEADINGS = {folded(word): kind for kind, words in _WORDS.items() for word in words.split(",")}
_REMARK = re.compile(r"\(.*\)")


def heading(cell: str) -> Heading | None:
    return _HEADINGS.get(folded(_REMARK.sub("", cell[:_LONGEST_HEADER])))


def find_header(rows: Sequence[Row]) -> Row | None:
    """The first of the rows that look most like a header."""
    best = max(rows[:TOP_ROWS], key=likeness, default=None)
    # A lone "Team" further down is more likely someone's note.
    if best is None or likeness(best) < (1 if best is rows[0] else 2):
        return None
    return best


def likeness(row: Row) -> int:
    """Names count once, so that a player called "Player" never outweighs the header above."""
    kinds = [heading(cell) for cell in row.cells if cell]
    weights = {None: 0, Heading.OTHER: 0, Heading.PEOPLE: 2}
    return kinds.count(Heading.OTHER) + max((weights.get(kind, 3) for kind in kinds), default=0)
