"""Reads and verifies a record from a file, which any JSON tool may have saved again."""

import json
from typing import BinaryIO

import click

from domain.replay.record import Record
from domain.replay.verify import Sound, Unsound, as_record, verify
from infra.keys.signatures import is_signed

LARGEST_RECORD = 64 * 2**20

record_argument = click.argument("file", type=click.Path(allow_dash=True))


def read_record(path: str) -> tuple[Record, Sound]:
    try:
        with click.open_file(path, "rb") as file:
            record = as_record(_parsed(file))  # type: ignore[arg-type]
    except OSError as error:
        raise Unsound(f"Cannot read {path}: {error.strerror}.") from error
    return record, verify(record, is_signed)


def _parsed(file: BinaryIO) -> object:
    content = file.read(LARGEST_RECORD + 1)
    if len(content) > LARGEST_RECORD:
        raise Unsound(f"This is not a Fero record: it is over {LARGEST_RECORD // 2**20} MB.")
    try:
        return json.loads(content, object_pairs_hook=_without_repeats, parse_float=_number)
    except UnicodeDecodeError as error:
        raise Unsound("This is not a Fero record, or it was not saved as UTF-8.") from error
    except (ValueError, RecursionError) as error:
        raise Unsound(f"This is not a Fero record: it is not JSON ({error}).") from error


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
