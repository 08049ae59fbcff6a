"""The base of everything that the domain passes around."""

from msgspec import Struct


class Value(Struct, frozen=True, gc=False):
    """An immutable struct. It cannot be part of a cycle, so the garbage collector skips it."""


class Input(Value, frozen=True, forbid_unknown_fields=True):
    """A value that a client sends: a misspelt field is an error, never a silent default."""


class Stamped(Value, frozen=True, kw_only=True, tag_field="type", omit_defaults=True):
    """An event that records when it happened and who caused it. `by` is None for the server."""

    at: int = 0
    by: str | None = None
