"""Downloads records from `GET /v1/records`, and resumes after the last whole one."""

import os
from collections.abc import AsyncGenerator
from contextlib import aclosing
from datetime import date
from pathlib import Path
from typing import BinaryIO, Literal, TypedDict

from msgspec import DecodeError, Struct, json

from fero_client.session import Session, route

_START = b'{"format":"fero-record"'


class Filters(TypedDict, total=False):
    """`player` may be "me". `since` and `until` are days or times at which a game ended."""

    player: str
    league: str
    tournament: str
    since: date | str
    until: date | str
    status: Literal["finished", "abandoned"]


class _Line(Struct):
    game: str


async def lines(
    session: Session, filters: Filters, after: str | None
) -> AsyncGenerator[bytes, None]:
    def path() -> str:
        return route("/v1/records", after=after, **filters)

    async with aclosing(session.download(path)) as download:
        async for line in download:
            after = session.decoded(line, _Line).game
            yield line


async def save(session: Session, filters: Filters, path: str | os.PathLike[str]) -> int:
    added = 0
    with Path(path).open("a+b") as file:  # noqa: ASYNC230
        async with aclosing(lines(session, filters, _last_whole(file))) as download:
            async for line in download:
                file.write(line + b"\n")
                added += 1
    return added


def _last_whole(file: BinaryIO) -> str | None:
    """Returns the id of the file's last game, having removed any part of a record after it."""
    file.seek(0)
    last = rest = b""
    for line in file:
        if not _START.startswith(line[: len(_START)]):
            raise ValueError(f"{file.name} is not a download of records.")
        last, rest = (line, b"") if line.endswith(b"\n") else (last, line)
    try:
        game = json.decode(rest, type=_Line).game
    except DecodeError:
        file.truncate(file.tell() - len(rest))
        return json.decode(last, type=_Line).game if last else None
    file.write(b"\n")
    return game
