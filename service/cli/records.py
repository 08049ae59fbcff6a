"""What `fero verify` and `fero replay` share: the file, and finding a game in it."""

import re
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from itertools import chain

import click

from fero_client import records
from fero_client.records import Line, Record, Unsound
from service.locales.refusals import in_english

record_argument = click.argument("file", type=click.Path(allow_dash=True))
game_option = click.option("--game", metavar="ID", help="Only this game, of a file that has many.")

_GAME = re.compile(r'"game"\s*:\s*"([\w-]{1,40})"', re.ASCII)


@contextmanager
def one_or_many(path: str, game: str | None) -> Iterator[Record | Iterator[Line]]:
    """Yields the record of that game or the file's only one, or else all the file's lines."""
    lines = _lines(path)
    try:
        first = next(lines, None)
        if first is None:
            raise Unsound("The file is empty: it holds no record.")
        if game:
            yield _find(chain([first], lines), game)
            return
        try:
            second = next(lines, None)
        except Unsound as error:
            yield _failing_after(first, error)
            return
        yield chain([first, second], lines) if second else records.parse(first.text)
    finally:
        lines.close()


def failure(line: Line, error: Unsound) -> str:
    """Says what is wrong with a line, and which game it seems to hold."""
    game = _GAME.search(line.text)
    where = f"Line {line.number}, game {game[1]}" if game else f"Line {line.number}"
    return f"{where}: {in_english(error)}"


def _lines(path: str) -> Generator[Line, None, None]:
    try:
        with click.open_file(path, "rb") as file:
            yield from records.lines(file)
    except OSError as error:
        raise Unsound(f"Cannot read {path}: {error.strerror}.") from error


def _failing_after(line: Line, error: Unsound) -> Iterator[Line]:
    yield line
    raise error


def _find(lines: Iterator[Line], game: str) -> Record:
    for line in lines:
        named = any(match[1] == game for match in _GAME.finditer(line.text))
        if named and (record := records.parse(line.text)).game == game:
            return record
    raise Unsound(f"The file has no game {game}.")
