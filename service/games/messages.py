"""Builds each viewer's views and messages. All that is sent about a game passes through here."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import UNSET, UnsetType, json

from domain.game.events import Event
from domain.game.shown import ShownEvent, seats_shown_more, show
from domain.game.state import Game
from domain.game.view import View, You, player_view, spectator_view, you
from domain.value import Value
from infra.bounded_cache import BoundedCache
from infra.database import Database
from infra.log.event_log import Row
from infra.projections import dispute_projection
from infra.stores import texts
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


Rendering = dict[str | None, bytes]
"""An update as a `Message` for each seated player, and under None for everyone else."""


def _rendered(update: GameUpdate, public: View, invite: str | None) -> Rendering:
    """Encodes the update for every viewer. What they share is encoded only once."""
    game, events, rows = update.state, update.events, update.rows
    public_events = _encode(shown(events, rows, None))
    public_view = _encode(public)[: -len(_NOTHING_PRIVATE)]
    shown_more = seats_shown_more(events)
    rendering: Rendering = {None: _MESSAGE % (public_events, public_view, _NOTHING_PRIVATE)}
    for number, seat in enumerate(game.seats):
        rendering[seat.player] = _MESSAGE % (
            _encode(shown(events, rows, number)) if number in shown_more else public_events,
            public_view,
            _encode(_Private(you(game, number), invite))[1:],
        )
    return rendering


@dataclass
class Messages:
    database: Database
    players: Players
    invites: InviteCodes

    def __post_init__(self) -> None:
        self._forfeits = BoundedCache[str, dict[str, str]](5000)

    async def view(self, game: Game, player: str | None) -> View:
        public, seat = await self._public(game), game.seat_of(player)
        return public if seat is None else player_view(public, game, seat, await self._invite(game))

    async def encoded(self, update: GameUpdate, player: str | None) -> bytes:
        rendering = await self.rendering(update)
        return rendering.get(player) or rendering[None]

    async def rendering(self, update: GameUpdate) -> Rendering:
        if update.rendering is None:
            game = update.state
            update.rendering = _rendered(update, await self._public(game), await self._invite(game))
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
