"""What players can ask of a game."""

import secrets
from collections.abc import Sequence
from functools import partial

from domain.game import seating
from domain.game.commands import Cause, Command, Join
from domain.game.decide import decide
from domain.game.events import Event
from domain.game.evolve import fold
from domain.game.seed import SEED_BYTES
from domain.game.settings import Settings
from domain.game.state import Game
from infra.idempotency import Key
from infra.ids import derived_id, new_id
from infra.invites import Invites
from service.engine import clock
from service.engine.live import Update
from service.engine.streams import Streams
from service.games.access import Access, visible
from service.games.aggregate import act_unasked

GameUpdate = Update[Game, Event]


class Tables:
    def __init__(self, streams: Streams[Game, Event], invites: Invites, access: Access) -> None:
        self._streams = streams
        self._invites = invites
        self._access = access

    async def current(self, id_: str) -> Game | None:
        return (await self._streams.cache.current(id_)).state

    async def create(self, player: str, settings: Settings, key: Key | None) -> GameUpdate:
        id_ = new_id("g")

        def open_table(_: Game | None, now: int) -> Sequence[Event]:
            created = seating.new_game(id_, settings, secrets.token_bytes(SEED_BYTES), player, now)
            return [created, *decide(fold([created]), Cause(Join(), "player", now, player), now)]

        writes = () if settings.public else (partial(self._invites.issue, id_),)
        return await self._streams.execute(id_, open_table, key, writes)

    async def join(
        self, id_: str, player: str, join: Join, invite: str | None, key: Key | None
    ) -> GameUpdate:
        code = await self._invites.code(id_) if invite else None
        invited = bool(code and invite and secrets.compare_digest(code.encode(), invite.encode()))
        cause = Cause(join, "player", clock.now(), player)

        def sit_down(game: Game | None, now: int) -> Sequence[Event]:
            return decide(game if game and invited else visible(game, player), cause, now)

        return await self._streams.execute(id_, sit_down, key)

    async def rematch(self, id_: str, player: str, join: Join, key: Key | None) -> GameUpdate:
        last = visible(await self.current(id_), player)
        next_id = derived_id("g", f"rematch of {id_}")
        cause = Cause(join, "player", clock.now(), player)

        def ask(game: Game | None, now: int) -> Sequence[Event]:
            seating.seat_taken_by(last, player)
            if game:
                return decide(game, cause, now)
            created = seating.rematch(last, next_id, secrets.token_bytes(SEED_BYTES), player, now)
            return [created, *decide(fold([created]), cause, now)]

        return await self._streams.execute(next_id, ask, key)

    async def give(self, id_: str, player: str, command: Command, key: Key | None) -> GameUpdate:
        cause = Cause(command, "player", clock.now(), player)
        return await self._streams.execute(
            id_, lambda game, now: decide(visible(game, player), cause, now), key
        )

    async def referee(self, id_: str, player: str, command: Command, key: Key | None) -> GameUpdate:
        await self._access.refereed(await self.current(id_), player)
        return await self.intervene(id_, player, command, key)

    async def intervene(
        self, id_: str, referee: str, command: Command, key: Key | None
    ) -> GameUpdate:
        """For a referee whose standing has been checked."""
        cause = Cause(command, "referee", clock.now(), referee)
        return await self._streams.execute(
            id_, lambda game, now: decide(game or visible(game, referee), cause, now), key
        )

    async def ring(self, id_: str, serving_since: int) -> tuple[int, int | None]:
        game = (await self._streams.execute(id_, partial(act_unasked, serving_since))).state
        return game.seq, self._streams.aggregate.alarm(game)
