"""Lists that come a page at a time."""

from collections.abc import AsyncIterator, Generator
from typing import Any, Generic, TypeVar
from urllib.parse import parse_qsl, urlencode

from fero_client.session import Session

Page = TypeVar("Page")
Item = TypeVar("Item")


class Pages(Generic[Page, Item]):
    """`async for` gives every item, and fetches pages as it needs them. `await` gives one page."""

    def __init__(self, session: Session, path: str, page: type[Page]) -> None:
        self._session, self._path, self._page = session, path, page

    def __await__(self) -> Generator[Any, None, Page]:
        return self._session.call("GET", self._path, self._page).__await__()

    async def __aiter__(self) -> AsyncIterator[Item]:
        page: Any = await self
        while True:
            for item in page.items:
                yield item
            if page.next is None:
                return
            page = await self._session.call("GET", self._after(page.next), self._page)

    def _after(self, cursor: str) -> str:
        route, _, query = self._path.partition("?")
        others = [pair for pair in parse_qsl(query, keep_blank_values=True) if pair[0] != "after"]
        return f"{route}?{urlencode([*others, ('after', cursor)])}"
