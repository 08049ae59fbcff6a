"""Reads a game's frames, timeline and record, which show what was hidden at the time."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from domain.game.events import Event, decode_event, people_in
from domain.game.evolve import fold
from domain.game.refereeing import open_until
from domain.game.seating import seat_taken_by
from domain.game.state import Game
from domain.game.view import Outcome
from domain.refusal import Refusal
from domain.replay.frames import Frame, Side, frame, steps
from domain.replay.narrator import SPECTATOR, Narrator
from domain.replay.timeline import as_seen, timeline
from infra.database import Database
from infra.keys import signing
from infra.log.event_log import EventLog, Row
from infra.projections import dispute_projection
from infra.stores import shares, texts
from infra.stores.players import Players
from service.disputes.queries import DisputeQueries
from service.games.access import Access
from service.locales.catalogues import Language
from service.replays import schemas as s
from service.replays.records import encoded_records
from service.stream_types import GameUpdate


@dataclass(frozen=True)
class _History:
    """As much of a game as one viewer may see with open cards."""

    game: Game
    events: Sequence[Event]
    rows: Sequence[Row]
    names: dict[str, str]
    bots: Container[str]
    ruling: Outcome | None

    def frame(self, game: Game, side: Side) -> Frame:
        index = game.seq - 1
        shown = frame(game, self.events[index], self.rows[index].hash, side, self.names, self.bots)
        return replace(shown, view=replace(shown.view, ruling=self.ruling)) if game.over else shown

    def side(self, player: str | None, query: s.SideQuery) -> Side:
        if query.seat is None:
            return Side(player, query.open)
        if query.seat >= len(self.game.seats):
            raise Refusal("not_found", "seat", seat=query.seat)
        return Side(self.game.seats[query.seat].player, query.open)


@dataclass
class ReplayQueries:
    database: Database
    log: EventLog
    access: Access
    disputes: DisputeQueries
    players: Players
    vouched_keys: frozenset[str]

    async def role(self, id_: str, player: str | None, share: str | None) -> s.GameRole:
        game = await self.access.game(id_, player, share)
        seat = game.seat_of(player)
        referee = seat is None and await self.access.is_referee(game, player)
        has_referee = None if seat is None else await self.access.has_referee(game)
        return s.GameRole(seat, referee, game.over, open_until(game, player) or None, has_referee)

    async def frame(self, id_: str, player: str | None, query: s.FrameQuery) -> Frame:
        history = await self._history(id_, player, query.share)
        last = len(history.events)
        if query.at and query.at > last:
            raise Refusal("not_found", "frame", last=last)
        return history.frame(fold(history.events[: query.at]), history.side(player, query))

    async def round(self, id_: str, player: str | None, query: s.RoundQuery) -> s.FrameList:
        history = await self._history(id_, player, query.share)
        side, frames = history.side(player, query), list[Frame]()
        for number, _, game in steps(history.events):
            if number > query.round:
                return s.FrameList(frames, str(number))
            if number == query.round:
                frames.append(history.frame(game, side))
        if not frames:
            raise Refusal("not_found", "replay_round", round=query.round)
        return s.FrameList(frames, None)

    async def timeline(
        self, id_: str, player: str | None, query: s.TimelineQuery, language: Language
    ) -> s.Timeline:
        history = await self._history(id_, player, query.share)
        seat = history.game.seat_of(history.side(player, query).player)
        side = None if query.open else SPECTATOR if seat is None else seat
        narrator = Narrator(language, history.names, side, history.ruling, query.numbers)
        entries = (timeline if query.open else as_seen)(history.events, narrator)
        return s.Timeline(entries, None, language.code, await self.disputes.rulings(id_))

    async def record(self, id_: str, player: str | None, share: str | None) -> bytes:
        """Returns the game's `Record` as JSON."""
        if not (await self.access.game(id_, player, share)).over:
            raise _not_over()
        return (await encoded_records(self.database, self.players, [id_]))[0]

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

    async def _history(self, id_: str, player: str | None, share: str | None) -> _History:
        game = await self.access.game(id_, player, share)
        if not (until := open_until(game, player)):
            raise _not_over()
        rows = await self.log.read(id_, until=until)
        events = [decode_event(row.body) for row in rows]
        names = await self._names(game, people_in(events))
        return _History(
            game,
            events,
            rows,
            names,
            self.players.bots,
            await dispute_projection.outcome_of(self.database, id_),
        )


def _not_over() -> Refusal:
    return Refusal("wrong_phase", "cards_hidden")
