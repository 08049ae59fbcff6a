"""Builds each viewer's views and messages. All that is sent about a game passes through here."""

from collections.abc import Awaitable, Sequence
from dataclasses import dataclass

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from domain.game.events import Event, decode_event, people_in
from domain.game.shown import ShownEvent
from domain.game.state import Game
from domain.game.view import View, player_view, spectator_view
from domain.game.view_changes import (
    ViewChanges,
)
from domain.replay.narrator import sentences_for
from domain.value import Value
from infra.bounded_cache import BoundedCache
from infra.database import Database
from infra.log.event_log import Row
from infra.projections import dispute_projection
from infra.stores import external_ids, texts
from infra.stores.invite_codes import InviteCodes
from infra.stores.players import Players
from service.games.renderings import NO_EXTRAS, Extras, Rendering, Shown, shown_to, with_text
from service.locales.catalogues import Language
from service.stream_types import GameUpdate


class Message(Value, frozen=True):
    """The events of whole commands, and the view just after them.

    With `restart`, the server may have lost events that you saw: forget yours, as these begin at 1.
    """

    events: list[ShownEvent]
    view: View
    restart: bool | UnsetType = UNSET


class ChangeMessage(Value, frozen=True):
    """The events of ordinary moves, and what they changed in the view. Ask with `changes=true`."""

    events: list[ShownEvent]
    changes: ViewChanges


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
        rendering: Rendering | None = update.rendering
        if rendering is None:
            game, version = update.state, self.players.names_version
            names = await self._names(game, update.events)
            public, invite = await self._public(game, names), await self._invite(game)
            rendering = update.rendering = Rendering.of(update, public, invite, names, version)
        return rendering

    def following(self, last: Rendering, update: GameUpdate) -> Rendering | None:
        """Returns the rendering of the next update at once, unless something must be looked up."""
        if rendering := last.then(update, self.players.names_version):
            update.rendering = rendering
        return rendering

    async def events(
        self, game: Game, rows: Sequence[Row], player: str | None, language: Language | None
    ) -> Shown:
        """Returns past events as the player sees them, with text if there is a language."""
        stored, seat = [decode_event(row.body) for row in rows], game.seat_of(player)
        events = shown_to(game, stored, rows, seat)
        if language is None:
            return events
        names = await self._names(game, stored)
        return with_text(events, seat, sentences_for(game, language, names))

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
