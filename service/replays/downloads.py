"""The download of many records. It reads Postgres a little at a time, and no cached game."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Iterator, Sequence
from dataclasses import dataclass

from domain.refusal import Refusal
from domain.replay.verify import Unknown
from infra.database import Database
from infra.errors import Overloaded
from infra.log.event_log import UNREADABLE
from infra.projections import endings
from infra.projections.game_selection import PUBLIC, Selection
from infra.stores.players import Players
from service.games.filters import Filters, GameFilters
from service.http.caller import Caller
from service.replays.records import encoded_records
from service.replays.schemas import RecordsQuery

logger = logging.getLogger(__name__)

EVENTS_AT_ONCE = 2000
_GAMES_AT_ONCE = 20
_TRIES, _PAUSE_SECONDS = 300, 0.01


@dataclass
class RecordDownloads:
    database: Database
    filters: GameFilters
    players: Players

    async def lines(
        self, filters: Filters, query: RecordsQuery, caller: Caller
    ) -> AsyncGenerator[bytes]:
        """Refuses a bad query at once. The lines are of the games that are over by now."""
        selection = await self.filters.selection(filters, caller)
        if not (caller.viewer or selection.on_all):
            selection = selection._replace(on_all=[PUBLIC])
        first = await self._position_of(query.after, caller) + 1 if query.after else 1
        span = range(first, await self._last_position() + 1)
        span = await endings.within_dates(self.database, selection, span)
        statuses = [query.status] if query.status else ["finished", "abandoned"]
        return self._lines(selection, statuses, caller, span)

    async def _lines(
        self, selection: Selection, statuses: Sequence[str], caller: Caller, span: range
    ) -> AsyncGenerator[bytes]:
        while span:
            visible = await self.filters.open_to(caller, selection)  # a role may end meanwhile
            games, span = await endings.next_games(self.database, visible, statuses, span)
            yield b""
            for batch in _batches(games):
                yield b"\n".join([*await self._readable(batch), b""])

    async def _readable(self, games: Sequence[str]) -> list[bytes]:
        """Leaves out a game whose rows make no record, or no download could ever get past it.

        A newer Fero's game is refused instead, since an upgraded node can give it.
        """
        try:
            return await encoded_records(self.database, self.players, games)
        except Unknown as error:
            raise Refusal("unknown_rules", "stored") from error
        except UNREADABLE as error:
            if len(games) > 1:
                return [line for game in games for line in await self._readable([game])]
            logger.warning("The game %s is left out of a download (%r). Audit it.", *games, error)
            return []

    async def _position_of(self, game: str, caller: Caller) -> int:
        visible = await self.filters.open_to(caller, Selection([]))
        if (position := await endings.position_of(self.database, game, visible)) is None:
            raise Refusal("not_found", "after_game")
        return position

    async def _last_position(self) -> int:
        for _ in range(_TRIES):
            if (position := await endings.last_settled(self.database)) is not None:
                return position
            await asyncio.sleep(_PAUSE_SECONDS)
        raise Overloaded


def _batches(games: Sequence[endings.Ended]) -> Iterator[list[str]]:
    batch, events = list[str](), 0
    for game in games:
        if batch and (events + game.events > EVENTS_AT_ONCE or len(batch) == _GAMES_AT_ONCE):
            yield batch
            batch, events = [], 0
        batch.append(game.game)
        events += game.events
    if batch:
        yield batch
