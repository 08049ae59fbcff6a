"""Keyset paging, so that no page slows down as a list grows."""

from collections.abc import Callable, Sequence
from typing import Annotated, TypeVar

from litestar.params import QueryParameter

from domain.value import Value

T = TypeVar("T")
Position = tuple[int, str]

_NEXT = "The `next` of the previous page."
_CURSOR = r"^[0-9]{1,15}\.[A-Za-z0-9_-]{1,40}$(?!\n)"


class PageQuery(Value, frozen=True):
    after: Annotated[str | None, QueryParameter(pattern=_CURSOR, description=_NEXT)] = None
    limit: Annotated[int, QueryParameter(ge=1, le=200)] = 50

    def position(self) -> Position | None:
        if self.after is None:
            return None
        number, _, id_ = self.after.partition(".")
        return int(number), id_


def cut_page(
    found: Sequence[T], query: PageQuery, position: Callable[[T], Position]
) -> tuple[Sequence[T], str | None]:
    """Returns the page and its `next`. Pass one item more than the limit, if there is one."""
    page = found[: query.limit]
    return page, "{}.{}".format(*position(page[-1])) if len(found) > query.limit else None


class RankQuery(Value, frozen=True):
    """Pages a list that is worked out whole, such as standings."""

    after: Annotated[int, QueryParameter(ge=0, le=10**9, description=_NEXT)] = 0
    limit: Annotated[int, QueryParameter(ge=1, le=40_000)] = 1000


def cut_ranks(whole: Sequence[T], query: RankQuery) -> tuple[list[tuple[int, T]], str | None]:
    """Returns a page of items, each with its position from 1, and the page's `next`."""
    end = query.after + query.limit
    page = list(enumerate(whole[query.after : end], query.after + 1))
    return page, str(end) if end < len(whole) else None
