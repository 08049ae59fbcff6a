"""The record: a whole game in one file, which can be checked without its server."""

import hashlib
from typing import Any, Literal

from domain.game.settings import Settings
from domain.value import Value

RECORD_VERSION = 1

Document = dict[str, Any]
"""Parsed JSON, not a struct: a hash covers fields that this version may not know."""


class Seal(Value, frozen=True):
    """An Ed25519 signature of the 32 bytes of a hash. All three are hex."""

    key_id: str
    public_key: str
    signature: str


def key_id(public_key: bytes) -> str:
    return hashlib.sha256(public_key).hexdigest()[:16]


class Record(Value, frozen=True):
    """A game that is over, with every secret revealed. Only `players` is outside the signatures."""

    format: Literal["fero-record"]
    version: int
    game: str
    settings: Settings
    seed: str
    events: list[Document]
    seal: Seal
    rulings: list[Document]
    players: dict[str, str]
