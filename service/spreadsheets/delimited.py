"""Reads CSV and its relatives, down to a plain list of names."""

import codecs
import csv
import io
import re
from itertools import islice

import chardet

from domain.refusal import Refusal
from service.spreadsheets.headers import TOP_ROWS, find_header, likeness
from service.spreadsheets.sheet import Row, Sheet, excerpt

# The comma is last because names have commas too.
_SEPARATORS = "\t;|,"
_NO_SEPARATOR = "\x1f"
_SAMPLE_LENGTH = 20_000
_SEPARATOR_HINT = re.compile(r'"?sep=([\t;|,])"?[\t;,]*(?=[\r\n])', re.IGNORECASE)
_SURNAME_FIRST = re.compile(r"[^\s\d,]+, [^\d,@]+")
_MARKUP = re.compile(r'\s*(<[?!]|<html|<table|\{\\rtf|\{\s*"|\[\s*["{])', re.IGNORECASE)
# Around a list that was copied from a chat.
_CODE_FENCE = re.compile(r"^```\w*(?=\r?$)", re.MULTILINE)
# Python has these among its codecs, but they are no charsets, and some take quadratic time.
_ESCAPES = {"idna", "punycode", "raw-unicode-escape", "unicode-escape"}
# These differ in little but š, ť and ž, and chardet confuses them in a quarter of short lists.
_TWINS = "iso8859-2", "cp1250"
# Czech with Slovak and German surnames, Polish, and the languages of western Europe.
_ALPHABETS = "áäčďéěíľňóôöřšťúůüýž", "ąćęłńóśźż", "àáâãäåæçèéêëíîïñóôõöøúüß"
_PUNCTUATION = set("\u00a0\u2013\u2018\u2019„“”…•€")
_ACCENT = re.compile(rb"[\x80-\xff]")
_ENOUGH_ACCENTS = 12


def decode(content: bytes, charset: str | None) -> tuple[str, str]:
    """Returns the text, and the encoding in which it was read."""
    # All of it is examined: the first accent may be in the last row.
    encoding = charset or chardet.detect(content, max_bytes=len(content) or 1)["encoding"]
    if encoding is None:
        raise Refusal("bad_roster", "not_text")
    try:
        encoding = codecs.lookup(encoding).name
        if encoding in _ESCAPES:
            raise LookupError(encoding)
        encoding = encoding if charset else _confirmed(content, encoding)
        return content.decode(encoding).removeprefix("\ufeff"), encoding
    except UnicodeDecodeError as error:
        row = content.count(b"\n", 0, error.start) + 1
        raise Refusal("bad_roster", "wrong_charset", row=row, encoding=encoding) from None
    except (LookupError, ValueError):
        raise Refusal("bad_roster", "unknown_charset", charset=excerpt(encoding)) from None


def _confirmed(content: bytes, guess: str) -> str:
    """Returns the one charset that spells a language. A few accents are too few for chardet."""
    accents = list(islice(_ACCENT.finditer(content), _ENOUGH_ACCENTS))
    if guess.startswith("utf") or not accents:
        return guess
    readings = {content.decode(each, "replace"): each for each in (*_TWINS, guess)}
    spelt = [each for text, each in readings.items() if _is_one_language(text)]
    if len(spelt) == 1:
        return spelt[0]
    if len(accents) == _ENOUGH_ACCENTS:
        return guess
    row = content.count(b"\n", 0, accents[0].start()) + 1
    raise Refusal("bad_roster", "unclear_charset", row=row)


def _is_one_language(text: str) -> bool:
    signs = {sign for sign in set(text.lower()) if not sign.isascii()} - _PUNCTUATION
    return any(map(signs.issubset, _ALPHABETS))


def read_delimited(text: str) -> list[Row]:
    text = _CODE_FENCE.sub("", text)
    if _MARKUP.match(text):
        raise Refusal("bad_roster", "markup")
    if hint := _SEPARATOR_HINT.match(text):
        text, separator = text[hint.end() :], hint[1]
    else:
        separator = _separator(text)

    sheet = Sheet()
    try:
        # Strict, or a quote left open would swallow the rows below it without a word.
        for cells in csv.reader(
            io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True
        ):
            sheet.add(cells)
    except csv.Error:
        raise Refusal("bad_roster", "stray_quote", row=sheet.next_number) from None
    header = find_header(sheet.rows)
    # Elsewhere, a cell past the header is only a note.
    if header and (separator == "," or len(header.cells) == 1):
        _refuse_split_names(sheet.rows, header, separator)
    return sheet.rows


def _separator(text: str) -> str:
    """Guess the separator.

    `csv.Sniffer` is misled by a title, and splits a single column at a space or a letter.
    """
    samples = {separator: _sample(text, separator) for separator in _SEPARATORS}
    headers = {each: header for each, rows in samples.items() if (header := find_header(rows))}
    if headers:
        best = max(headers, key=lambda each: (likeness(headers[each]), len(headers[each].cells)))
        if len(headers[best].cells) > 1:
            return best

    whole = _sample(text, _NO_SEPARATOR)
    if sum(bool(_SURNAME_FIRST.fullmatch(row.cells[0])) for row in whole) * 2 >= len(whole):
        del samples[","]
    for separator, rows in samples.items():
        if not rows or sum(len(row.cells) > 1 for row in rows) * 2 > len(rows):
            return separator
    return _NO_SEPARATOR


def _sample(text: str, separator: str) -> list[Row]:
    sheet = Sheet()
    top = io.StringIO(text[:_SAMPLE_LENGTH], newline="")
    records = csv.reader(top, delimiter=separator, skipinitialspace=True)
    for cells in islice(filter(any, records), TOP_ROWS):
        sheet.add(cells)
    return sheet.rows


def _refuse_split_names(rows: list[Row], header: Row, separator: str) -> None:
    """Refuses a row that is wider than the header, as an unquoted "Novák, Jan" makes it."""
    for row in rows:
        if row.number > header.number and any(row.cells[len(header.cells) :]):
            raise Refusal(
                "bad_roster",
                "extra_cells",
                row=row.number,
                header=header.number,
                separator=separator,
            )
