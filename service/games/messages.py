"""Builds each viewer's views and messages. All that is sent about a game passes through here."""

from collections.abc import Awaitable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from msgspec import UNSET, UnsetType, json
from msgspec.structs import replace

from domain.game.events import Event, people_in
from domain.game.shown import ShownEvent, seats_shown_more, show
from domain.game.state import Game
from domain.game.view import View, You, player_view, spectator_view, you
from domain.replay.narrator import sentences_for
from domain.replay.words import Words
from domain.value import Value
from infra.bounded_cache import BoundedCache
from infra.database import Database
from infra.projections import dispute_projection
from infra.stores import external_ids, texts
from infra.stores.invite_codes import InviteCodes
from infra.stores.players import Players
from service.engine.cached_stream import Update
from service.locales.catalogues import Language
from service.stream_types import GameUpdate

_encode = json.Encoder().encode


class Message(Value, frozen=True):
    """The events of whole commands, and the view just after them.

    With `restart`, the server may have lost events that you saw: forget yours, as these begin at 1.
    """

    events: list[ShownEvent]
    view: View
    restart: bool | UnsetType = UNSET


class _Private(Value, frozen=True):
    """The last two fields of a `View`, and the only ones that differ between viewers."""

    you: You | None
    invite: str | None


assert View.__struct_fields__[-2:] == _Private.__struct_fields__
_NOTHING_PRIVATE = _encode(_Private(None, None))[1:]
_MESSAGE = b'{"events":%b,"view":%b%b}'


def as_restart(message: bytes) -> bytes:
    return message[:-1] + b',"restart":true}'


class Extras(NamedTuple):
    """What a viewer has asked to have added to each message: the plays, and text in a language."""

    plays: bool = False
    language: Language | None = None


NO_EXTRAS = Extras()


def _shown(
    update: GameUpdate, seat: int | None, language: Language | None, names: Mapping[str, str]
) -> list[ShownEvent]:
    game, stored = update.state, zip(update.events, update.rows, strict=True)
    events = [show(event, row.hash, seat, game.upheld) for event, row in stored]
    if language is None:
        return events
    sentences = sentences_for(game, Words(language), names)
    return [replace(event, text=sentences.text(event, seat)) for event in events]


class Rendering:
    """An update as each viewer's `Message`, made when first asked for. No part is made twice."""

    __slots__ = ("_events", "_invite", "_messages", "_names", "_shown_more", "_update", "_view")

    def __init__(
        self, update: GameUpdate, public: View, invite: str | None, names: Mapping[str, str]
    ) -> None:
        # A copy, since the update holds this, and a cycle would wait for the garbage collector.
        self._update = Update(update.state, update.events, update.rows)
        self._invite, self._names = invite, names
        self._view = _encode(public)[: -len(_NOTHING_PRIVATE)]
        self._shown_more = seats_shown_more(update.events)
        self._events: dict[tuple[int | None, Language | None], bytes] = {}
        self._messages: dict[tuple[int | None, Extras], bytes] = {}

    def message(self, player: str | None, extras: Extras) -> bytes:
        game = self._update.state
        seat = game.seat_of(player)
        if not (message := self._messages.get((seat, extras))):
            private = _NOTHING_PRIVATE
            if seat is not None:
                private = _encode(_Private(you(game, seat, extras.plays), self._invite))[1:]
            events = self._shown(seat if seat in self._shown_more else None, extras.language)
            message = self._messages[seat, extras] = _MESSAGE % (events, self._view, private)
        return message

    def _shown(self, seat: int | None, language: Language | None) -> bytes:
        if not (events := self._events.get((seat, language))):
            events = _encode(_shown(self._update, seat, language, self._names))
            self._events[seat, language] = events
        return events


@dataclass
class Messages:
    database: Database
    players: Players
    invites: InviteCodes

    def __post_init__(self) -> None:
        self._forfeits = BoundedCache[str, dict[str, str]](5000)

    async def view(self, game: Game, player: str | None, plays: bool = False) -> View:
        public, seat = await self._public(game, await self._names(game)), game.seat_of(player)
        if player and (player == game.created.creator or game.created.rematch_of):
            own = await external_ids.read(self.database, player, [game.id])
            public = replace(public, external_id=own.get(game.id))
        if seat is None:
            return public
        return player_view(public, game, seat, await self._invite(game), plays)

    async def encoded(
        self, update: GameUpdate, player: str | None, extras: Extras = NO_EXTRAS
    ) -> bytes:
        return (await self.rendering(update)).message(player, extras)

    async def rendering(self, update: GameUpdate) -> Rendering:
        if update.rendering is None:
            game, names = update.state, await self._names(update.state, update.events)
            public, invite = await self._public(game, names), await self._invite(game)
            update.rendering = Rendering(update, public, invite, names)
        rendering: Rendering = update.rendering
        return rendering

    async def events(
        self, update: GameUpdate, player: str | None, language: Language | None
    ) -> list[ShownEvent]:
        """Returns an update's events as the player sees them, with text if there is a language."""
        names = await self._names(update.state, update.events) if language else {}
        return _shown(update, update.state.seat_of(player), language, names)

    def forget_texts(self, _: object) -> None:
        """Empties the cache of forfeits, since the author of one may have been erased."""
        self._forfeits.clear()

    def _names(self, game: Game, events: Sequence[Event] = ()) -> Awaitable[dict[str, str]]:
        return self.players.names([*[seat.player for seat in game.seats], *people_in(events)])

    async def _public(self, game: Game, names: dict[str, str]) -> View:
        if game.created.forfeit:
            names |= await self._forfeit(game.created.forfeit)
        ruling = await dispute_projection.outcome_of(self.database, game.id) if game.over else None
        return spectator_view(game, names, ruling, self.players.bots)

    async def _forfeit(self, text: str) -> dict[str, str]:
        if text in self._forfeits:
            return self._forfeits[text]
        return self._forfeits.put(text, await texts.forfeits(self.database, [text]))

    async def _invite(self, game: Game) -> str | None:
        by_invite = not game.settings.public and not game.created.reserved
        return await self.invites.code(game.id) if by_invite else None
