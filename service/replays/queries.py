"""Reads a game's frames, timeline and record, which show what was hidden at the time."""

import asyncio
from collections.abc import Awaitable, Callable, Container, Hashable, Iterable, Iterator
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass
from functools import partial

from msgspec import json
from msgspec.structs import replace

from domain.game.refereeing import open_until
from domain.game.seating import seat_taken_by
from domain.game.state import Game
from domain.game.view import Outcome
from domain.refusal import Refusal
from domain.replay.frames import Frame, Side, frame
from domain.replay.narrator import SPECTATOR, Narrator
from domain.replay.timeline import as_seen, timeline
from infra.database import Database
from infra.keys import signing
from infra.log.event_log import EventLog
from infra.projections import dispute_projection
from infra.stores import shares, texts
from infra.stores.players import Players
from service.disputes.queries import DisputeQueries
from service.disputes.schemas import Ruling
from service.engine.long_work import off_loop
from service.engine.shared_work import SharedReads, SharedWork
from service.games.access import Access
from service.http.prepared import Prepared, SharedReplies, encoded_list, prepare
from service.locales.catalogues import Language
from service.replays import schemas as s
from service.replays.history import History
from service.replays.records import encoded_records
from service.stream_types import GameUpdate

_KEPT_EVENTS = 40_000
"""How many events the kept games may have between them. A longer one is kept alone."""
_ROWS_AT_ONCE = 250
_LONG_GAME = 1000
_LONG_GAMES_AT_ONCE = 2
"""How many games of more than `_LONG_GAME` events are in memory for replies being built."""


@dataclass(frozen=True)
class _Replay:
    """As much of a game as one viewer may see with open cards, and what it is shown with."""

    game: Game
    history: History
    names: dict[str, str]
    bots: Container[str]
    ruling: Outcome | None

    def frames(self, seqs: range, side: Side) -> Iterator[Frame]:
        for game in self.history.games(seqs):
            event, hash_ = self.history.events[game.seq - 1], self.history.hashes[game.seq - 1]
            shown = frame(game, event, hash_, side, self.names, self.bots)
            yield (
                replace(shown, view=replace(shown.view, ruling=self.ruling)) if game.over else shown
            )

    def encoded_round(self, number: int, skip: int, side: Side) -> bytes:
        whole = self.history.round(number)
        if not (seqs := whole[skip : skip + s.MOST_FRAMES]):
            raise Refusal("not_found", "replay_round", round=number)
        next_ = str(number + 1) if whole.stop <= len(self.history.events) else None
        rest = skip + len(seqs) if seqs.stop < whole.stop else None
        return json.encode(s.FrameList(encoded_list(self.frames(seqs, side)), next_, rest))

    def encoded_timeline(
        self, query: s.TimelineQuery, language: Language, rulings: list[Ruling]
    ) -> bytes:
        side = None if query.open else SPECTATOR if query.seat is None else query.seat
        narrator = Narrator(language, self.names, side, self.ruling, query.numbers)
        entries = (timeline if query.open else as_seen)(self.history.events, narrator)
        end = query.after + s.MOST_ENTRIES
        items, next_ = entries[query.after : end], str(end) if end < len(entries) else None
        return json.encode(s.Timeline(encoded_list(items), next_, language.code, rulings))


@dataclass
class ReplayQueries:
    database: Database
    log: EventLog
    access: Access
    disputes: DisputeQueries
    players: Players
    vouched_keys: frozenset[str]
    replies: SharedReplies

    def __post_init__(self) -> None:
        self._histories = SharedWork[tuple[str, int], History](
            _KEPT_EVENTS, lambda x: min(len(x.events), _KEPT_EVENTS)
        )
        self._records = SharedReads[str, Prepared]()
        self._long_games = asyncio.Semaphore(_LONG_GAMES_AT_ONCE)

    async def role(self, id_: str, player: str | None, share: str | None) -> s.GameRole:
        game = await self.access.game(id_, player, share)
        seat = game.seat_of(player)
        referee = seat is None and await self.access.is_referee(game, player)
        has_referee = None if seat is None else await self.access.has_referee(game)
        return s.GameRole(seat, referee, game.over, open_until(game, player) or None, has_referee)

    async def frame(self, id_: str, player: str | None, query: s.FrameQuery) -> Frame:
        game, last = await self._open_part(id_, player, query.share)
        if (at := query.at or last) > last:
            raise Refusal("not_found", "frame", last=last)
        side = _side(game, player, query)
        async with self._room_for(last):
            return next((await self._replay(game, last)).frames(range(at, at + 1), side))

    async def round(self, id_: str, player: str | None, query: s.RoundQuery) -> Prepared:
        """Returns a `FrameList`."""
        game, last = await self._open_part(id_, player, query.share)
        side = _side(game, player, query)

        async def encode() -> bytes:
            replay = await self._replay(game, last)
            return await off_loop(replay.encoded_round, query.round, query.skip, side)

        return await self._shared(game, last, (query.round, query.skip, side), encode)

    async def timeline(
        self, id_: str, player: str | None, query: s.TimelineQuery, language: Language
    ) -> Prepared:
        """Returns a `Timeline`."""
        game, last = await self._open_part(id_, player, query.share)
        seat = game.seat_of(_side(game, player, query).player)
        query = replace(query, share=None, seat=None if query.open else seat)

        async def encode() -> bytes:
            replay, rulings = await self._replay(game, last), await self.disputes.rulings(id_)
            return await off_loop(replay.encoded_timeline, query, language, rulings)

        return await self._shared(game, last, (query, language), encode)

    async def record(self, id_: str, player: str | None, share: str | None) -> Prepared:
        """Returns the game's `Record`. It is never kept, so that it shows what is stored now."""
        if not (game := await self.access.game(id_, player, share)).over:
            raise _not_over()

        async def read() -> Prepared:
            async with self._room_for(game.seq):
                return await prepare((await encoded_records(self.database, self.players, [id_]))[0])

        return await self._records.get(id_, read)

    async def shares(self, id_: str, player: str) -> s.ShareList:
        seat_taken_by(await self.access.game(id_, player), player)
        return s.ShareList(await shares.active(self.database, id_), None)

    async def keys(self) -> s.KeyList:
        keys = await signing.registered(self.database)
        return s.KeyList([s.PublicKey(*k, vouched=k[1] in self.vouched_keys) for k in keys], None)

    async def open_frame(self, update: GameUpdate) -> Frame:
        game = update.state
        names = await self._names(game, [seat.player for seat in game.seats])
        return frame(
            game,
            update.events[-1],
            update.rows[-1].hash,
            Side(None, True),
            names,
            self.players.bots,
        )

    async def _names(self, game: Game, people: Iterable[str]) -> dict[str, str]:
        forfeit = await texts.forfeits(self.database, [game.created.forfeit])
        return await self.players.names(people) | forfeit

    async def _open_part(self, id_: str, player: str | None, share: str | None) -> tuple[Game, int]:
        """Returns the game, and the last event that the viewer may see with open cards."""
        game = await self.access.game(id_, player, share)
        if not (last := open_until(game, player)):
            raise _not_over()
        return game, last

    async def _shared(
        self, game: Game, last: int, variant: Hashable, encode: Callable[[], Awaitable[bytes]]
    ) -> Prepared:
        async def encode_in_turn() -> bytes:
            async with self._room_for(last):
                return await encode()

        rulings = (await self.disputes.state(game.id)).rulings
        ruled = (len(rulings), rulings[-1].at) if rulings else None
        version = game.seq, game.at, ruled, self.players.names_version
        return await self.replies.get((game.id, last, variant), encode_in_turn, version)

    def _room_for(self, events: int) -> AbstractAsyncContextManager[None]:
        return self._long_games if events > _LONG_GAME else nullcontext()

    async def _replay(self, game: Game, last: int) -> _Replay:
        read = partial(self._read, game.id, last)
        history = await self._histories.get((game.id, last), read, (game.seq, game.at))
        names = await self._names(game, history.people)
        ruling = await dispute_projection.outcome_of(self.database, game.id)
        return _Replay(game, history, names, self.players.bots, ruling)

    async def _read(self, id_: str, last: int) -> History:
        history = History()
        for after in range(0, last, _ROWS_AT_ONCE):
            rows = await self.log.read(id_, after, until=min(last, after + _ROWS_AT_ONCE))
            await off_loop(history.extend, rows)
        return history


def _side(game: Game, player: str | None, query: s.SideQuery) -> Side:
    """Returns the side asked for. All who have no seat share the spectator's."""
    if query.seat is None:
        return Side(None if game.seat_of(player) is None else player, query.open)
    if query.seat >= len(game.seats):
        raise Refusal("not_found", "seat", seat=query.seat)
    return Side(game.seats[query.seat].player, query.open)


def _not_over() -> Refusal:
    return Refusal("wrong_phase", "cards_hidden")
