"""An event's row, and how its body is stored: as JSON in `body`, or compressed in `packed`.

A game's events are packed, since they are nearly all of the log. Other streams stay JSON, which
SQL can search. Either way a reader gets the very bytes that were hashed.

A packed body is the content of one compressed block of Zstandard (RFC 8878), without the headers,
which would add a sixth. Its dictionary was trained on bots' games, and must never change: nothing
that is stored could be read without it.
"""

import asyncio
import threading
from collections.abc import AsyncIterator, Sequence
from importlib.resources import files
from typing import Any, NamedTuple, TypeVar

import zstandard

COLUMNS = """seq, hash, convert_to(body::text, 'UTF8'),
    coalesce(CASE WHEN starts_with(stream, 'g_') THEN packed END, '')"""
"""What to select from `events`, for `unpacked`."""
AT_ONCE = 2000
"""So many rows take the event loop a few milliseconds."""

Item = TypeVar("Item")

_DICTIONARY = files(__package__).joinpath("game_events.zdict").read_bytes()
_LONGEST = 2**13
_FRAME_HEADER = b"\x00\x18"
"""It states only a window of `_LONGEST` bytes."""
_ONLY_BLOCK = 0b101
"""The low bits of the header of a block that is compressed, and is its frame's last."""


class Row(NamedTuple):
    seq: int
    hash: bytes
    body: bytes


class _Codec(threading.local):
    """One for each thread, since Zstandard's contexts cannot be shared."""

    def __init__(self) -> None:
        format_ = zstandard.FORMAT_ZSTD1_MAGICLESS
        settings = zstandard.ZstdCompressionParameters.from_level(
            3,
            source_size=400,
            dict_size=len(_DICTIONARY),
            window_log=13,
            format=format_,
            write_content_size=False,
            write_dict_id=False,
        )
        words = zstandard.ZstdCompressionDict(_DICTIONARY)
        words.precompute_compress(compression_params=settings)
        self.pack = zstandard.ZstdCompressor(dict_data=words, compression_params=settings).compress
        self.unpack = zstandard.ZstdDecompressor(words, format=format_).decompress


_codec = _Codec()


def is_game(stream: str) -> bool:
    return stream[:2] == "g_"


def stored(stream: str, row: Row) -> tuple[str, int, bytes, bytes | None, bytes | None]:
    """Returns the row as the columns of `events`. A body that makes no such block stays JSON."""
    seq, hash_, body = row
    if is_game(stream) and (frame := _codec.pack(body))[2] & 0b111 == _ONLY_BLOCK:
        return stream, seq, hash_, None, frame[5:]
    return stream, seq, hash_, body, None


def _unpack(packed: bytes) -> bytes:
    """Returns the body. What does not unpack is returned as it is, for an audit to report."""
    try:
        block_header = (len(packed) << 3 | _ONLY_BLOCK).to_bytes(3, "little")
        return _codec.unpack(_FRAME_HEADER + block_header + packed, _LONGEST)
    except (zstandard.ZstdError, OverflowError):
        return packed


async def unpacked(records: Sequence[Any]) -> list[Row]:
    """Returns the rows of records that begin with `COLUMNS`."""
    rows: list[Row] = []
    async for run in in_turns(records):
        rows += [Row(each[0], each[1], each[2] or _unpack(each[3])) for each in run]
    return rows


async def in_turns(items: Sequence[Item]) -> AsyncIterator[Sequence[Item]]:
    """Yields runs of `AT_ONCE` items, and lets other tasks run between them."""
    for first in range(0, len(items), AT_ONCE):
        if first:
            await asyncio.sleep(0)
        yield items[first : first + AT_ONCE]
