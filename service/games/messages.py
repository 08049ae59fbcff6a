"""Builds each viewer's views and messages. All that is sent about a game passes through here."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from msgspec import UNSET, UnsetType, json
from msgspec.structs import replace

from domain.game.events import Event
from domain.game.shown import ShownEvent, seats_shown_more, show
from domain.game.state import Game
from domain.game.view import View, You, player_view, spectator_view, you
from domain.value import Value
from infra.bounded_cache import BoundedCache
from infra.database import Database
from infra.log.event_log import Row
from infra.projections import dispute_projection
from infra.stores import external_ids, texts
from infra.stores.invite_codes import InviteCodes
from infra.stores.players import Players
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


def shown(events: Sequence[Event], rows: Sequence[Row], seat: int | None) -> list[ShownEvent]:
    return [show(event, row.hash, seat) for event, row in zip(events, rows, strict=True)]


class Extras(NamedTuple):
    """What a viewer has asked to have added to each message."""

    plays: bool = False


NO_EXTRAS = Extras()


class Rendering:
    """An update as each viewer's `Message`. What they share is encoded only once."""

    __slots__ = ("_events", "_game", "_invite", "_messages", "_rows", "_shown_more", "_view")

    def __init__(self, update: GameUpdate, public: View, invite: str | None) -> None:
        self._game, self._events, self._rows = update.state, update.events, update.rows
        self._invite = invite
        self._view = _encode(public)[: -len(_NOTHING_PRIVATE)]
        self._shown_more = seats_shown_more(update.events)
        self._messages: dict[object, bytes] = {}

    def message(self, player: str | None, extras: Extras) -> bytes:
        seat = self._game.seat_of(player)
        if not (message := self._messages.get((seat, extras))):
            private = _NOTHING_PRIVATE
            if seat is not None:
                private = _encode(_Private(you(self._game, seat, extras.plays), self._invite))[1:]
            events = self._shown(seat if seat in self._shown_more else None)
            message = self._messages[seat, extras] = _MESSAGE % (events, self._view, private)
        return message

    def _shown(self, seat: int | None) -> bytes:
        if not (events := self._messages.get(seat)):
            events = self._messages[seat] = _encode(shown(self._events, self._rows, seat))
        return events


@dataclass
class Messages:
    database: Database
    players: Players
    invites: InviteCodes

    def __post_init__(self) -> None:
        self._forfeits = BoundedCache[str, dict[str, str]](5000)

    async def view(self, game: Game, player: str | None, plays: bool = False) -> View:
        public, seat = await self._public(game), game.seat_of(player)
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
            game = update.state
            update.rendering = Rendering(update, await self._public(game), await self._invite(game))
        rendering: Rendering = update.rendering
        return rendering

    def forget_texts(self, _: object) -> None:
        """Empties the cache of forfeits, since the author of one may have been erased."""
        self._forfeits.clear()

    async def _public(self, game: Game) -> View:
        names = await self.players.names([seat.player for seat in game.seats])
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
