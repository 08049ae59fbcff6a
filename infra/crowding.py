"""Every queue in the server has an end. Past it, a request is refused at once."""

from types import TracebackType

from infra.errors import Overloaded


class Room:
    """`with room:` around a wait lets only so many wait at once."""

    __slots__ = ("_free",)

    def __init__(self, places: int) -> None:
        self._free = places

    def __enter__(self) -> None:
        if not self._free:
            raise Overloaded
        self._free -= 1

    def __exit__(self, *_: type[BaseException] | BaseException | TracebackType | None) -> None:
        self._free += 1
