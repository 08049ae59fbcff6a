"""The stored format of a game's disputes.

They have a stream of their own: an extra event in the game's would hint at an open fault.
What people write is kept outside the log, under the id in `text`, so that it can be erased.
"""

from typing import Literal

from msgspec import json

from domain.value import Value

CHAIN_KEY = b"fero/disputes"
"""No secret: unlike a game's, these hashes are shown to nobody during play."""

Verdict = Literal["dismiss", "amend", "void"]


class _Event(Value, frozen=True, kw_only=True, tag_field="type", omit_defaults=True):
    seq: int
    at: int
    game: str
    dispute: str
    text: str


class DisputeOpened(_Event, frozen=True, tag="dispute_opened"):
    player: str
    event: int
    game_seq: int
    """How far the game had got."""
    players: tuple[str, ...]
    tournament: str | None = None


class StatementAdded(_Event, frozen=True, tag="statement_added"):
    player: str
    game_seq: int


class RulingMade(_Event, frozen=True, tag="ruling_made"):
    number: int
    """Among all the game's rulings, so that a record cannot drop one from the middle."""
    referee: str
    event: int
    verdict: Verdict
    places: tuple[int, ...] | None
    reason_sha256: str


Event = DisputeOpened | StatementAdded | RulingMade

decode_event = json.Decoder[Event](Event).decode
