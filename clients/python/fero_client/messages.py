"""What a game's stream carries."""

from datetime import datetime
from typing import Any

from msgspec import UNSET, UnsetType

from domain.game.shown import ShownEvent
from domain.game.view import View
from domain.value import Value


class UnknownEvent(Value, frozen=True, tag_field="type", tag="unknown"):
    """An event that is newer than this library. `fields` has all of it, with its `type`."""

    seq: int
    at: datetime
    hash: str
    fields: dict[str, Any]
    text: str | UnsetType = UNSET


Event = ShownEvent | UnknownEvent


class Message(Value, frozen=True):
    """The events of whole commands, and the view just after them.

    With `restart`, the server has lost events that you saw: forget yours, as these begin at 1.
    """

    events: list[Event]
    view: View
    restart: bool = False
