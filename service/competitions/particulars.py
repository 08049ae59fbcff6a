"""When and where a competition is played, and what its organiser writes about it."""

from collections.abc import Mapping
from datetime import datetime
from functools import partial
from typing import Annotated

from msgspec import UNSET, Meta, Struct

from domain.instants import milliseconds
from domain.refusal import Invalid
from infra.database import Database, Write
from infra.ids import new_id
from infra.stores import texts
from service.http.text import clean_names, clean_prose

FIRST_YEAR, LAST_YEAR = 1971, 2199
_TEXTS = "place", "description", "forfeit"

Time = Annotated[datetime, Meta(tz=True, description="RFC 3339, with its offset.")]
Location = Annotated[
    str, Meta(min_length=1, max_length=200, description="One line, such as a pub and its address.")
]


def check_year(time: object) -> None:
    if isinstance(time, datetime) and not FIRST_YEAR <= time.year <= LAST_YEAR:
        raise Invalid("year", first=str(FIRST_YEAR), last=str(LAST_YEAR))


def instant(time: datetime | None) -> int | None:
    return milliseconds(time.timestamp()) if time else None


def clean_texts(body: Struct) -> None:
    """Checks and tidies whichever of a place, a description and a forfeit the body gives."""
    for field, text in _given(body).items():
        if text is not None:
            (clean_prose if field == "description" else clean_names)(body, field)


async def store_texts(
    database: Database, by: str, body: Struct, before: Struct
) -> tuple[dict[str, str | None], list[Write]]:
    """Returns the id of each text that the body gives, and the writes that store the new ones.

    A text that reads as it does in `before` keeps its id, so saying it again changes nothing.
    """
    given = _given(body)
    ids = {field: getattr(before, field) if text else None for field, text in given.items()}
    stored = await texts.read(database, filter(None, ids.values())) if any(ids.values()) else {}
    writes: list[Write] = []
    for field, text in given.items():
        if text and text != stored.get(ids[field] or ""):
            ids[field] = id_ = new_id("text")
            writes.append(partial(texts.save, id_, by, text))
    return ids, writes


def _given(body: Struct) -> Mapping[str, str | None]:
    return {field: text for field in _TEXTS if (text := getattr(body, field, UNSET)) is not UNSET}
