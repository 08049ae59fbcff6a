"""Reads records from a file: one, which any JSON tool may have saved again, or one on each line."""

import gzip
import io
import json
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain, islice
from os import PathLike
from typing import IO, Any, NamedTuple

from domain.replay.record import Record
from domain.replay.verify import Unsound, as_record

Source = str | PathLike[str] | IO[bytes]
"""A path, or a file that is open in binary mode."""

LARGEST_RECORD = 64 * 2**20
_GZIP = b"\x1f\x8b"
_LONGEST_LITERAL = len("\\u0000")
"""JSON that ends within a literal or an escape is refused at the start of that."""
_OBJECT = re.compile(r"\s*\{")
_PIECE = 2**20
_MOST_MEMORY = 330 * 2**20
"""Enough for 35,000 events. Players who draw every round out make about 15,000."""
_TEXT_COPIES = 3.5
_BYTES_FOR = {"{": 400, "[": 100, ":": 200, ",": 80}
"""At most what a parsed object, list, field and further value take, apart from their text."""


class CutShort(Unsound):
    """The file ends too soon, as when a download was broken off."""


class Line(NamedTuple):
    """One record's text, and the line on which it starts."""

    number: int
    text: str


def read(source: Source) -> Iterator[Record]:
    """Yields each record of a file, plain or gzipped, in flat memory. It verifies none of them.

    Raises `Unsound` at the first line that is no record. An empty file yields nothing.
    """
    for number, text in lines(source):
        try:
            yield parse(text)
        except Unsound as error:
            raise type(error)(f"Line {number}: {error}") from error.__cause__


def lines(source: Source) -> Iterator[Line]:
    """Yields the text of each record, so that a caller can go on after `parse` refuses one."""
    try:
        with _as_text(source) as file:
            filled = _filled_lines(file)
            first = [*islice(filled, 2)]
            if len(first) < 2 or any(_is_whole_record(line.text) for line in first):
                yield from chain(first, filled)
            else:
                yield Line(first[0].number, _joined(line.text for line in chain(first, filled)))
    except EOFError as error:
        raise CutShort("The file is cut short: its gzip data stops before the end.") from error
    except (gzip.BadGzipFile, zlib.error) as error:
        raise Unsound(f"The file's gzip data is damaged ({error}).") from error
    except UnicodeDecodeError as error:
        raise Unsound(f"The file is damaged, or cut short: it is not {error.encoding}.") from error


def parse(text: str | bytes) -> Record:
    """Returns the record that is in this JSON, or raises `Unsound`. It does not verify it."""
    if isinstance(text, bytes):
        text = text.decode("utf-8-sig", "surrogateescape")
    _check_memory(_memory_to_parse(text))
    try:
        document = json.loads(
            text.rstrip(), object_pairs_hook=_without_repeats, parse_float=_number
        )
    except (ValueError, RecursionError) as error:
        if isinstance(error, json.JSONDecodeError) and _ends_too_soon(error):
            raise CutShort("The record is cut short: its JSON stops before the end.") from error
        _check_encoding(text)
        raise Unsound(f"This is not a Fero record: it is not JSON ({error}).") from error
    _check_encoding(text)
    if document and isinstance(document, list):
        raise Unsound("This is not a Fero record, but a list. Put one record on each line.")
    return as_record(document)


@contextmanager
def _as_text(source: Source) -> Iterator[IO[str]]:
    """Opens a source in any encoding that JSON may have. A file that was given is left open."""
    with ExitStack() as stack:
        given: Any = source
        if isinstance(source, str | PathLike):
            given = stack.enter_context(open(source, "rb"))  # noqa: PTH123
        elif isinstance(source, io.TextIOBase):
            raise TypeError("Open the file in binary mode.")
        file: Any = io.BufferedReader(given)
        stack.callback(file.detach)
        if file.peek(len(_GZIP)).startswith(_GZIP):
            file = stack.enter_context(gzip.GzipFile(fileobj=file))
        text = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)[:4]), "surrogateescape")
        stack.callback(text.detach)
        yield text


def _filled_lines(file: IO[str]) -> Iterator[Line]:
    for number, text in enumerate(iter(lambda: _joined(_pieces_of_line(file)), ""), 1):
        text = text.removeprefix("\ufeff")  # where files were joined
        if text and not text.isspace():
            yield Line(number, text)


def _pieces_of_line(file: IO[str]) -> Iterator[str]:
    while piece := file.readline(_PIECE):
        yield piece
        if piece.endswith("\n"):
            return


def _is_whole_record(text: str) -> bool:
    return bool(_OBJECT.match(text)) and '"fero-record"' in text and text.rstrip().endswith("}")


def _joined(pieces: Iterable[str]) -> str:
    """Joins a record's text, and refuses it as soon as it is too large."""
    whole, size, width = bytearray(), 0, 1
    for piece in pieces:
        size, width = size + len(piece), max(width, _width(piece))
        if size > LARGEST_RECORD:
            raise Unsound(f"This is not a Fero record: it is over {LARGEST_RECORD // 2**20} MB.")
        _check_memory(_TEXT_COPIES * width * size)
        whole += piece.encode(errors="surrogatepass")
    return whole.decode(errors="surrogatepass")


def _memory_to_parse(text: str) -> float:
    values = sum(text.count(sign) * size for sign, size in _BYTES_FOR.items())
    return _TEXT_COPIES * _width(text) * len(text) + values


def _width(text: str) -> int:
    """Returns the bytes that each character may take: as many as the widest, even if escaped."""
    escapes = "\\" in text
    if text.isascii() and not escapes:
        return 1
    wide = len(text.encode("utf-16-le", "surrogatepass")) > 2 * len(text)
    return 4 if wide or (escapes and ("\\ud" in text or "\\uD" in text)) else 2


def _check_memory(needed: float) -> None:
    if needed > _MOST_MEMORY:
        raise Unsound("This is not a Fero record: it holds far more than any game does.")


def _check_encoding(text: str) -> None:
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise Unsound("This is not a Fero record, or it was not saved as UTF-8.") from error


def _ends_too_soon(error: json.JSONDecodeError) -> bool:
    at_the_end = error.pos >= len(error.doc) - _LONGEST_LITERAL and not error.doc.endswith("}")
    stops = at_the_end or error.pos == len(error.doc) or error.msg.startswith("Unterminated")
    return error.doc.lstrip().startswith("{") and stops and error.msg != "Extra data"


def _number(text: str) -> float:
    """Parses a float, as an int if it is whole: to RFC 8785, 1.8E3 is the same as 1800."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Refuses a repeated field, or a reader could see one value while the other is checked."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise Unsound("This is not a Fero record: an object in it has the same field twice.")
    return fields
