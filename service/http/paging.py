"""Keyset paging, so that no page slows down as a list grows."""

from collections.abc import Callable, Sequence
from typing import Annotated, TypeVar

from msgspec import Meta

from domain.value import Value

T = TypeVar("T")
Position = tuple[int, str]

_Cursor = Annotated[
    str,
    Meta(
        pattern=r"^[0-9]{1,15}\.[A-Za-z0-9_-]{1,40}$(?!\n)",
        description="The `next` of the previous page.",
    ),
]


class PageQuery(Value, frozen=True):
    after: _Cursor | None = None
    limit: Annotated[int, Meta(ge=1, le=200)] = 50

    def position(self) -> Position | None:
        if self.after is None:
            return None
        number, _, id_ = self.after.partition(".")
        return int(number), id_


def cut_page(
    found: Sequence[T], query: PageQuery, position: Callable[[T], Position]
) -> tuple[Sequence[T], str | None]:
    """Fetch one more than the limit: that one tells whether there is a next page."""
    page = found[: query.limit]
    return page, "{}.{}".format(*position(page[-1])) if len(found) > query.limit else None


class RankQuery(Value, frozen=True):
    """For a list that is worked out whole, such as standings."""

    after: Annotated[int, Meta(ge=0, le=10**9, description="The `next` of the previous page.")] = 0
    limit: Annotated[int, Meta(ge=1, le=40_000)] = 1000


def cut_ranks(whole: Sequence[T], query: RankQuery) -> tuple[list[tuple[int, T]], str | None]:
    """Each item with its position, from 1."""
    end = query.after + query.limit
    return list(enumerate(whole[query.after : end], query.after + 1)), str(end) if end < len(
        whole
    ) else None
