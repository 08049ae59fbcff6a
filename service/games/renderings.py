"""Encodes an update as each viewer's message, doing once what their messages share."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import json
from msgspec.structs import replace

from domain.game.events import Event
from domain.game.showing import seats_shown_more, show
from domain.game.shown import ShownEvent
from domain.game.state import Game
from domain.game.view import View, you
from domain.game.view_changes import (
    ViewChanges,
    changed,
    public_changes,
    seats_moved,
    takes_changes,
)
from domain.replay.narrator import sentences_for
from domain.replay.sentences import Sentences
from infra.log.event_log import Row
from service.locales.catalogues import Language
from service.stream_types import GameUpdate

Shown = list[ShownEvent]

_encode = json.Encoder().encode


# What differs between viewers comes last, so that the rest is encoded once for them all.
assert View.__struct_fields__[-2:] == ("you", "invite")
assert ViewChanges.__struct_fields__[-1] == "you"
_NOTHING_PRIVATE = b'"you":null,"invite":null}'
_FOR_SPECTATOR = b'{"events":%b,"view":%b' + _NOTHING_PRIVATE + b"}"
_FOR_SEAT = b'{"events":%b,"view":%b"you":%b,"invite":%b}}'
_CHANGES = b'{"events":%b,"changes":%b}}'
_CHANGES_FOR_SEAT = b'{"events":%b,"changes":%b,"you":%b}}'


def as_restart(message: bytes) -> bytes:
    return message[:-1] + b',"restart":true}'


class Extras(NamedTuple):
    """What a viewer has asked to have added to each message: the plays, and text in a language."""

    plays: bool = False
    language: Language | None = None

    @classmethod
    def asked(cls, plays: bool, text: bool, language: Language) -> "Extras":
        return cls(plays, language if text else None)


NO_EXTRAS = Extras()


def shown_to(game: Game, events: Sequence[Event], rows: Sequence[Row], seat: int | None) -> Shown:
    return [show(event, row.hash, seat, game) for event, row in zip(events, rows, strict=True)]


def with_text(events: Shown, seat: int | None, sentences: Sentences) -> Shown:
    return [replace(event, text=sentences.text(event, seat)) for event in events]


class _Table:
    """What was looked up for a view, and holds until an event that is no ordinary move."""

    __slots__ = ("invite", "names", "names_version", "seats", "takes_changes", "view")

    def __init__(
        self, view: View, invite: str | None, names: Mapping[str, str], names_version: int
    ) -> None:
        self.view, self.names, self.names_version = view, names, names_version
        self.invite = _encode(invite)
        self.seats: dict[str | None, int] = {seat.player.id: seat.seat for seat in view.seats}
        self.takes_changes = takes_changes(view)


class Rendering:
    """An update as each viewer's message. A part is made when first needed, and only once."""

    __slots__ = (
        "_changes",
        "_encoded_changes",
        "_encoded_view",
        "_events",
        "_game",
        "_moved",
        "_rows",
        "_shown_more",
        "_stored",
        "_table",
        "_yours",
    )

    def __init__(self, update: GameUpdate, table: _Table) -> None:
        self._game, self._stored, self._rows = update.state, update.events, update.rows
        self._table = table
        self._shown_more = seats_shown_more(update.events)
        self._changes: ViewChanges | None = None
        self._moved: Sequence[int] = ()
        self._encoded_view = self._encoded_changes = b""
        self._events: dict[tuple[int | None, Language | None], bytes] = {}
        self._yours: dict[int, tuple[bool, bytes]] = {}
        """Each seat's `you`, and whether it has the plays."""

    @classmethod
    def of(
        cls,
        update: GameUpdate,
        public: View,
        invite: str | None,
        names: Mapping[str, str],
        names_version: int = 0,
    ) -> "Rendering":
        return cls(update, _Table(public, invite, names, names_version))

    def then(self, update: GameUpdate, names_version: int = 0) -> "Rendering | None":
        """Returns the rendering of the very next update, if that holds only ordinary moves."""
        table = self._table
        follows = update.rows[0].seq == self._game.seq + 1
        if not (follows and table.takes_changes and table.names_version == names_version):
            return None
        moved = seats_moved(self._game, update.events, update.state)
        if moved is None:
            return None
        following = Rendering(update, table)
        following._changes, following._moved = public_changes(update.state), moved
        following._yours = kept = self._yours.copy()
        for seat in moved:
            kept.pop(seat, None)
        return following

    def message(self, player: str | None, extras: Extras, only_changes: bool = False) -> bytes:
        """Returns a `Message`, or if asked and able a `ChangeMessage`."""
        plays, language = extras
        seat = self._table.seats.get(player)
        reader = seat if seat in self._shown_more else None, language
        events = self._events.get(reader) or self._encode_events(reader)
        if only_changes and self._changes:
            changes = self._encoded_changes or self._encode_changes()
            if seat is None or seat not in self._moved:
                return _CHANGES % (events, changes)
            return _CHANGES_FOR_SEAT % (events, changes, self._you(seat, plays))
        view = self._encoded_view or self._encode_view()
        if seat is None:
            return _FOR_SPECTATOR % (events, view)
        return _FOR_SEAT % (events, view, self._you(seat, plays), self._table.invite)

    def _encode_events(self, reader: tuple[int | None, Language | None]) -> bytes:
        seat, language = reader
        events = shown_to(self._game, self._stored, self._rows, seat)
        if language:
            sentences = sentences_for(self._game, language, self._table.names)
            events = with_text(events, seat, sentences)
        encoded = self._events[reader] = _encode(events)
        return encoded

    def _encode_changes(self) -> bytes:
        self._encoded_changes = _encode(self._changes)[:-1]
        return self._encoded_changes

    def _encode_view(self) -> bytes:
        view = changed(self._table.view, self._changes) if self._changes else self._table.view
        self._encoded_view = _encode(view)[: -len(_NOTHING_PRIVATE)]
        return self._encoded_view

    def _you(self, seat: int, plays: bool) -> bytes:
        kept = self._yours.get(seat)
        if kept is None or kept[0] != plays:
            kept = self._yours[seat] = plays, _encode(you(self._game, seat, plays))
        return kept[1]
