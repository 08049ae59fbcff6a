"""The messages of the socket that carries the whole API."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, UnsetType

from domain.value import Input, Value
from service.games.actions import Action
from service.games.socket import Minimal
from service.http.application import LONGEST_URL
from service.http.text import Id
from service.http.websocket import MessageId, MessageKey

_HEADER = r"^[ -~]*$(?!\n)"
_Path = Annotated[
    str,
    Meta(
        pattern=r"^/v1/[!-~]*$(?!\n)",
        max_length=LONGEST_URL,
        description="From `/v1/` on, with its query, as in a URL.",
    ),
]
_Token = Annotated[
    str,
    Meta(
        pattern=_HEADER,
        max_length=200,
        description="If left out, that of the handshake's Authorization header. Null is nobody.",
    ),
]
_Language = Annotated[
    str, Meta(pattern=_HEADER, max_length=200, description="In place of Accept-Language.")
]


class Envelope(Input, frozen=True, kw_only=True, tag_field="type"):
    id: MessageId
    token: _Token | UnsetType | None = UNSET
    language: _Language | None = None


class FollowMessage(Envelope, frozen=True, tag="follow"):
    """Follow a route that gives Server-Sent Events. This `id` is the `feed` of its messages."""

    path: _Path


class UnfollowMessage(Envelope, frozen=True, tag="unfollow"):
    """Stop a feed. Nothing of it comes after the answer."""

    feed: MessageId


class CommandMessage(Envelope, frozen=True, tag="command"):
    """Give a command in a game. `key` is an Idempotency-Key, shared with the REST route."""

    game: Id
    command: Action
    key: MessageKey | None = None
    minimal: Minimal = False


class RequestMessage(Envelope, frozen=True, tag="request"):
    """Call any route that takes and gives JSON. `key` is an Idempotency-Key."""

    method: Literal["GET", "POST", "PUT", "PATCH", "DELETE"]
    path: _Path
    body: dict[str, Any] | None = None
    key: MessageKey | None = None


ClientMessage = FollowMessage | UnfollowMessage | CommandMessage | RequestMessage


class AnswerMessage(Value, frozen=True):
    """To your message with that `id`: what REST would give, or null to a follow or an unfollow."""

    id: int
    status: int
    answer: dict[str, Any] | None


class FeedMessage(Value, frozen=True):
    """What the feed's own route would send, with its `id` as `position`."""

    feed: int
    position: int
    message: dict[str, Any]


class FeedEnd(Value, frozen=True):
    """Nothing more comes of that feed. If it was `interrupted`, follow it again."""

    feed: int
    end: Literal["finished", "interrupted"]
