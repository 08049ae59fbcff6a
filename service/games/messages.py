"""Everything that is sent about a game passes through here, on its way to one viewer."""

from collections.abc import Sequence

from msgspec import json

from domain.game.events import Event
from domain.game.shown import ShownEvent, show
from domain.game.state import Game
from domain.game.view import View, player_view, spectator_view
from domain.value import Value
from infra.invites import Invites
from infra.log import Row
from infra.players import Players
from service.games.tables import GameUpdate

_encode = json.Encoder().encode


class Message(Value, frozen=True):
    """The events of whole commands, and the view just after them."""

    events: list[ShownEvent]
    view: View


def shown(events: Sequence[Event], rows: Sequence[Row], seat: int | None) -> list[ShownEvent]:
    return [show(event, row.hash, seat) for event, row in zip(events, rows, strict=True)]


class Messages:
    def __init__(self, players: Players, invites: Invites) -> None:
        self._players = players
        self._invites = invites

    async def view(self, game: Game, player: str | None) -> View:
        return await self._from_seat(await self._public(game), game, game.seat_of(player))

    async def encoded(self, update: GameUpdate, player: str | None) -> bytes:
        """A `Message`. The reply to a command and that seat's streams share the bytes."""
        game, known = update.state, update.renderings
        seat = game.seat_of(player)
        if seat not in known:
            if View not in known:
                known[View] = await self._public(game)
            view = await self._from_seat(known[View], game, seat)
            known[seat] = _encode(Message(shown(update.events, update.rows, seat), view))
        message: bytes = known[seat]
        return message

    async def _public(self, game: Game) -> View:
        return spectator_view(game, await self._players.names([s.player for s in game.seats]))

    async def _from_seat(self, public: View, game: Game, seat: int | None) -> View:
        if seat is None:
            return public
        by_invite = not game.settings.public and not game.created.reserved
        return player_view(
            public, game, seat, await self._invites.code(game.id) if by_invite else None
        )
