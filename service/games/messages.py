"""Builds each viewer's views and messages. All that is sent about a game passes through here."""

from collections.abc import Awaitable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from msgspec import UNSET, UnsetType, json
from msgspec.structs import replace

from domain.game.events import Event, decode_event, people_in
from domain.game.showing import seats_shown_more, show
from domain.game.shown import ShownEvent
from domain.game.state import Game
from domain.game.view import View, You, player_view, spectator_view, you
from domain.replay.narrator import sentences_for
from domain.replay.sentences import Sentences
from domain.value import Value
from infra.bounded_cache import BoundedCache
from infra.database import Database
from infra.log.event_log import Row
from infra.projections import dispute_projection
from infra.stores import external_ids, texts
from infra.stores.invite_codes import InviteCodes
from infra.stores.players import Players
from service.locales.catalogues import Language
from service.stream_types import GameUpdate

Shown = list[ShownEvent]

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


def _shown(game: Game, events: Sequence[Event], rows: Sequence[Row], seat: int | None) -> Shown:
    return [show(event, row.hash, seat, game) for event, row in zip(events, rows, strict=True)]


def _with_text(events: Shown, seat: int | None, sentences: Sentences) -> Shown:
    return [replace(event, text=sentences.text(event, seat)) for event in events]


class Rendering:
    """An update as each viewer's `Message`. What they share is encoded only once.

    Those with extras are made when the first viewer asks for them.
    """

    __slots__ = ("_asked", "_game", "_invite", "_names", "_plain", "_shown", "_view")

    def __init__(
        self, update: GameUpdate, public: View, invite: str | None, names: Mapping[str, str]
    ) -> None:
        game, events, rows = update.state, update.events, update.rows
        self._game, self._invite, self._names = game, invite, names
        self._view = view = _encode(public)[: -len(_NOTHING_PRIVATE)]
        self._shown: dict[int | None, Shown] = {None: _shown(game, events, rows, None)}
        for number in seats_shown_more(events):
            self._shown[number] = _shown(game, events, rows, number)
        public_events = _encode(self._shown[None])
        self._plain: dict[str | None, bytes] = {
            None: _MESSAGE % (public_events, view, _NOTHING_PRIVATE)
        }
        for number, seat in enumerate(game.seats):
            self._plain[seat.player] = _MESSAGE % (
                _encode(self._shown[number]) if number in self._shown else public_events,
                view,
                _encode(_Private(you(game, number), invite))[1:],
            )
        self._asked: dict[tuple[int | str | None, Extras | Language | None], bytes] = {}

    def message(self, player: str | None, extras: Extras) -> bytes:
        if extras == NO_EXTRAS:
            return self._plain.get(player) or self._plain[None]
        key = player if player in self._plain else None, extras
        return self._asked.get(key) or self._asked.setdefault(key, self._with(extras, player))

    def _with(self, extras: Extras, player: str | None) -> bytes:
        seat, private = self._game.seat_of(player), _NOTHING_PRIVATE
        if seat is not None:
            private = _encode(_Private(you(self._game, seat, extras.plays), self._invite))[1:]
        events = self._events(seat if seat in self._shown else None, extras.language)
        return _MESSAGE % (events, self._view, private)

    def _events(self, seat: int | None, language: Language | None) -> bytes:
        if (seat, language) not in self._asked:
            events = self._shown[seat]
            if language:
                events = _with_text(events, seat, sentences_for(self._game, language, self._names))
            self._asked[seat, language] = _encode(events)
        return self._asked[seat, language]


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
        self, game: Game, rows: Sequence[Row], player: str | None, language: Language | None
    ) -> Shown:
        """Returns past events as the player sees them, with text if there is a language."""
        stored, seat = [decode_event(row.body) for row in rows], game.seat_of(player)
        events = _shown(game, stored, rows, seat)
        if language is None:
            return events
        names = await self._names(game, stored)
        return _with_text(events, seat, sentences_for(game, language, names))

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
