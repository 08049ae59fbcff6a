"""The way in: a `Client` is one player's, or nobody's, access to a server."""

import os
from collections.abc import AsyncGenerator, Awaitable, Sequence
from contextlib import aclosing
from copy import copy
from dataclasses import replace
from typing import Self, TypeVar, Unpack

from domain.game.view import View
from domain.replay.record import Record
from fero_client import downloads
from fero_client.api import bodies, replies
from fero_client.api.operations import Api
from fero_client.evidence import Evidence
from fero_client.game import Game
from fero_client.rest import Rest
from fero_client.session import Session, route
from fero_client.sign_in import SignIn
from fero_client.socket import Socket
from fero_client.transport import Nodes

T = TypeVar("T")


class Client:
    """Use it in `async with`. What it has no method for is in `api`.

    `url` may be several nodes of one server. With `socket`, requests and streams share one
    WebSocket. `keep` is a file for the `evidence`, which otherwise goes when the client closes.
    A request or a stream that fails is tried again for `patience` seconds.
    """

    def __init__(
        self,
        url: str | Sequence[str],
        token: str | None = None,
        *,
        socket: bool = False,
        keep: str | os.PathLike[str] | None = None,
        language: str | None = None,
        patience: float = 120,
    ) -> None:
        nodes = Nodes([url] if isinstance(url, str) else url)
        shared = Socket(nodes) if socket else None
        self.evidence = Evidence(keep)
        self._session = Session(nodes, Rest(nodes), shared, patience, token, language)
        self._owns_connections = True

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def aclose(self) -> None:
        if self._owns_connections:
            self._session.nodes.closed = True
            if self._session.socket:
                await self._session.socket.aclose()
            await self._session.rest.aclose()
            self.evidence.close()

    @property
    def api(self) -> Api:
        return Api(self._session)

    @property
    def token(self) -> str | None:
        return self._session.token

    def with_token(self, token: str | None, language: str | None = None) -> Self:
        """Returns another player's client, which uses this one's connections and evidence."""
        other, language = copy(self), language or self._session.language
        other._session = replace(self._session, token=token, language=language)
        other._owns_connections = False
        return other

    async def register(self, name: str, *, bot: bool = False) -> replies.Registered:
        """Becomes a new player. Save the `token`, to be the same one next time."""
        player = await self.api.create_player(name=name, bot=bot)
        self._session.token = player.token
        return player

    def sign_in(self, client_id: str, scopes: Sequence[replies.Scope] = ("profile",)) -> SignIn:
        """Returns the ways to ask a user for a token. `client_id` is any name for your app."""
        return SignIn(self._session, client_id, scopes)

    async def create_game(self, **settings: Unpack[bodies.NewGame]) -> Game:
        """Creates a game of so many `seats`, and takes the first."""

        def create(hash_: str) -> Awaitable[View]:
            settings.setdefault("entropy_hash", hash_)
            return self.api.create_game(**settings)

        return await Game.seated(self._session, self.evidence, create)

    async def quick_match(self, **wishes: Unpack[bodies.QuickMatch]) -> Game:
        """Takes a seat at a public table, with whoever else wants the same."""

        def find(hash_: str) -> Awaitable[View]:
            wishes.setdefault("entropy_hash", hash_)
            return self.api.find_match(**wishes)

        return await Game.seated(self._session, self.evidence, find)

    async def join(self, game: str, **joining: Unpack[bodies.Joining]) -> Game:
        """Takes the next seat, which in a private game needs its `invite`, or checks in."""

        def join(hash_: str) -> Awaitable[View]:
            joining.setdefault("entropy_hash", hash_)
            return self.api.join_game(game, **joining)

        return await Game.seated(self._session, self.evidence, join, game)

    async def game(self, game: str) -> Game:
        """Returns a game to watch, or one in which you already sit."""
        return Game(self._session, self.evidence, await self.api.get_game(game))

    async def feed(self, after: int | None = None) -> AsyncGenerator[replies.News, None]:
        """Yields the player's situation whenever it changes, with each notice once and in order.

        Give the last `position` as `after`, and the notices begin where an earlier run stopped.
        """

        def path() -> str:
            return route("/v1/players/me/stream", after=after)

        async with aclosing(self._session.follow(path, replies.News)) as feed:
            async for news in feed:
                after = news.position
                yield news

    async def feed_url(self) -> str:
        """Returns an address at which a browser can follow your feed. It opens for a minute."""
        ticket = (await self.api.create_own_ticket()).ticket
        return self._session.nodes.url + route("/v1/players/me/stream", ticket=ticket)

    def standings(
        self, tournament: str, limit: int | None = None, **query: str | int | bool | None
    ) -> AsyncGenerator[replies.Standings, None]:
        """Yields a tournament's standings now, and again whenever they change.

        `query` is the route's. A message that is cut short has `next`: follow the rest `after` it.
        """
        path = route("/v1/tournaments/{}/standings/stream", tournament, limit=limit, **query)
        return self._session.follow(lambda: path, replies.Standings)

    def seating(
        self, tournament: str, **query: str | int | bool | None
    ) -> AsyncGenerator[replies.Seating, None]:
        """Yields a tournament and its latest round, as `standings` does its standings."""
        path = route("/v1/tournaments/{}/seating/stream", tournament, **query)
        return self._session.follow(lambda: path, replies.Seating)

    async def records(
        self, *, after: str | None = None, **filters: Unpack[downloads.Filters]
    ) -> AsyncGenerator[Record, None]:
        """Yields the records that you may see, oldest first. `after` is your last game's id."""
        async with aclosing(downloads.lines(self._session, filters, after)) as lines:
            async for line in lines:
                yield self._session.decoded(line, Record)

    async def save_records(
        self, file: str | os.PathLike[str], **filters: Unpack[downloads.Filters]
    ) -> int:
        """Adds to an NDJSON file the records that come after its last, and returns how many."""
        return await downloads.save(self._session, filters, file)

    async def request(self, method: str, path: str, reply: type[T], body: object = None) -> T:
        """Calls any route, with a key and retries. `reply` is a struct, `dict` or `bytes`."""
        return await self._session.call(method.upper(), path, reply, body)
