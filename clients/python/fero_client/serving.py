"""Keeps a bot at every table that wants it, by following its player's feed."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import aclosing
from functools import partial
from inspect import isawaitable
from typing import Unpack

from fero_client.api import bodies, replies
from fero_client.bot import Bot
from fero_client.client import Client
from fero_client.errors import Refused

_log = logging.getLogger("fero_client")

_Approval = Callable[[replies.Invitation], bool | Awaitable[bool]]
_Duty = Callable[[], Awaitable[object]]


async def serve(client: Client, bot: Bot, *, accept: _Approval | None = None) -> None:
    """Plays all the player's games, and checks in at its tournaments' tables, until cancelled.

    With `accept` it also takes the invitations that this approves, declines the others, and
    agrees to rematches.
    """
    await _Attendance(client, bot, accept).run(until=asyncio.Event().wait)


async def play_tournament(
    client: Client, bot: Bot, tournament: str, **entry: Unpack[bodies.NewEntrant]
) -> None:
    """Enters the tournament, unless it already has, and plays its tables until it is over."""

    async def it_is_over() -> None:
        async with aclosing(client.seating(tournament, limit=1)) as feed:
            async for seating in feed:
                if seating.tournament.status in ("finished", "cancelled"):
                    return

    if not (await client.api.get_tournament(tournament)).you.entrant:
        await client.api.add_entrant(tournament, **entry)
    await _Attendance(client, bot, None, tournament).run(until=it_is_over)


class _Attendance:
    """Starts a task for each thing in the player's situation that calls for one."""

    def __init__(
        self, client: Client, bot: Bot, accept: _Approval | None, tournament: str | None = None
    ) -> None:
        self._client, self._bot, self._accept, self._tournament = client, bot, accept, tournament
        self._tasks: set[asyncio.Task[None]] = set()

    async def run(self, until: _Duty) -> None:
        """Returns when `until` does. The first error at any table ends them all, and is raised."""
        try:
            async with asyncio.TaskGroup() as group:
                following = group.create_task(self._follow(group))
                await until()
                for task in following, *self._tasks:
                    task.cancel()
            return
        except ExceptionGroup as errors:
            first = errors.exceptions[0]
        raise first

    async def _follow(self, group: asyncio.TaskGroup) -> None:
        me, begun = (await self._client.api.get_me()).id, set[str]()
        async with aclosing(self._client.feed()) as feed:
            async for news in feed:
                due = dict(self._duties(news.situation, me))
                for name in due.keys() - begun:
                    self._tasks.add(task := group.create_task(_do(name, due[name])))
                    task.add_done_callback(self._tasks.remove)
                begun = set(due)

    def _duties(self, now: replies.Situation, me: str) -> Iterator[tuple[str, _Duty]]:
        tables = {t.game for t in now.tables if self._tournament in (None, t.tournament)}
        for game in now.games:
            if game.id in tables and game.status == "waiting":
                yield f"check in at {game.id}", partial(self._client.join, game.id)
            if game.id in tables or not self._tournament:
                yield f"play {game.id}", partial(self._play, game.id)
            rematch = game.rematch
            if self._accept and rematch and rematch.asked and me not in rematch.asked:
                yield f"agree to a rematch of {rematch.of}", partial(self._rematch, rematch.of)
        if self._accept:
            for invitation in now.invitations:
                answer = partial(self._answer, invitation, self._accept)
                yield f"answer the invitation to {invitation.game.id}", answer

    async def _play(self, id_: str) -> None:
        game = await self._client.game(id_)
        if game.view.you:
            await game.play(self._bot)

    async def _rematch(self, game: str) -> None:
        await (await self._client.game(game)).rematch()

    async def _answer(self, invitation: replies.Invitation, accept: _Approval) -> None:
        wanted = accept(invitation)
        if await wanted if isawaitable(wanted) else wanted:
            await self._client.join(invitation.game.id)
        else:
            await self._client.api.decline_invitation(invitation.game.id)


async def _do(name: str, duty: _Duty) -> None:
    try:
        await duty()
    except Refused as refusal:  # such as a table that has filled, or has gone on without us
        _log.warning("Cannot %s: %r", name, refusal.detail)
