"""The base of everything that the domain passes around."""

from msgspec import Struct


class Value(Struct, frozen=True, gc=False):
    """Immutable, so never part of a cycle, so not worth the garbage collector's time."""


class Input(Value, frozen=True, forbid_unknown_fields=True):
    """A value that a client sends: a misspelt field is an error, never a silent default."""


class Stamped(Value, frozen=True, kw_only=True, tag_field="type", omit_defaults=True):
    """An event of a tournament or a league: when, and at whose word. None is the server's."""

    at: int = 0
    by: str | None = None
