"""msgspec's schemas, reshaped so that a generator makes one well-named type of each thing."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any, get_args

from msgspec import NODEFAULT, UNSET, Struct, json
from msgspec.structs import fields

from domain.disputes.events import Verdict
from domain.game.cards import Card, Rank, Suit
from domain.game.faults import Fault
from domain.game.settings import Mode
from domain.game.shown import ShownEvent
from domain.game.state import Status as GameStatus
from domain.staff import Role, SignUp
from domain.tournament.events import EntrantStatus
from domain.tournament.plan import Format, Venue
from domain.tournament.state import Status as TournamentStatus
from domain.value import Input
from infra.stores.tokens import Scope
from infra.stores.webhooks import EventType
from service.games.actions import Action
from service.http.openapi.examples import examples
from service.http.problems import CODES, Problem
from service.reference.schemas import Block

Schema = dict[str, Any]

_REFERENCE = "#/components/schemas/{name}"

_ENUMS = {
    "Card": (Card, "A suit and a rank, or the Fero."),
    "Suit": (Suit, "One of the four German suits."),
    "Rank": (Rank, "From the lowest to the highest."),
    "Fault": (Fault, "What a challenge can catch."),
    "Mode": (Mode, "In `pub` a wrong play stands until challenged. In `strict` it is refused."),
    "GameStatus": (GameStatus, "A game is over when it is `finished` or `abandoned`."),
    "Verdict": (Verdict, "A referee dismisses a dispute, amends the places or voids the game."),
    "Scope": (Scope, "What a token may do. Every token has `read`."),
    "Role": (Role, "A referee rules and enters results. An organiser can do all else too."),
    "SignUp": (SignUp, "Whether entering takes the `invite`."),
    "Venue": (Venue, "`offline` is with real cards."),
    "TournamentFormat": (Format, "How each round is seated."),
    "TournamentStatus": (TournamentStatus, "It is `running` from the first round's seating."),
    "EntrantStatus": (EntrantStatus, "Only the `active` are seated."),
    "WebhookEventType": (EventType, "What a webhook can be told of."),
}
_UNIONS = {
    "Block": (Block, "A part of a chapter of the rulebook."),
    "Command": (Action, "What a player can do at the table."),
    "Event": (ShownEvent, "What happened, as you may see it. Ignore a `type` that is new to you."),
}


def reference(name: str) -> Schema:
    return {"$ref": _REFERENCE.format(name=name)}


class Components:
    def __init__(self, types: Sequence[Any]) -> None:
        types = [Problem, *types]
        found, structs = json.schema_components(types, ref_template=_REFERENCE)
        self._found = dict(zip(types, found, strict=True))
        self.schemas: Schema = _tidy(structs) | dict(_named_types())
        self.schemas["Problem"]["properties"]["code"] = reference("ErrorCode")
        for struct in {struct for type_ in types for struct in _structs_in(type_)}:
            _refine(self.schemas[struct.__name__], struct)
        for name, example in examples().items():
            self.schemas[name]["examples"] = [example]

    def of(self, type_: Any) -> Schema:
        schema: Schema = _tidy(self._found[type_])
        return schema


def properties(struct: type[Struct]) -> Schema:
    """For a struct that is no component, as a query is not."""
    _, found = json.schema_components([struct])
    schemas: Schema = _tidy(found[struct.__name__]["properties"])
    return schemas


def _named_types() -> Iterator[tuple[str, Schema]]:
    for name, (literal, description) in _ENUMS.items():
        yield name, {"description": description, "type": "string", "enum": [*get_args(literal)]}
    codes = [code for codes in CODES.values() for code in codes]
    yield "ErrorCode", {"description": "A code never changes.", "type": "string", "enum": codes}
    for name, (union, description) in _UNIONS.items():
        (schema,), _ = json.schema_components([union], ref_template=_REFERENCE)
        members = {"oneOf": schema["anyOf"], "discriminator": schema["discriminator"]}
        yield name, {"description": description, **members}


def _tidy(schema: Any) -> Any:
    """msgspec spells out a Literal or a union at each use, and each would become a type."""
    if isinstance(schema, list):
        return [_tidy(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    tidy = {key: _tidy(value) for key, value in schema.items()}
    if isinstance(tidy.get("pattern"), str):  # only Python's `$` lets a newline by
        tidy["pattern"] = tidy["pattern"].removesuffix(r"(?!\n)")
    if "discriminator" in tidy:
        for name, (union, _) in _UNIONS.items():
            if tidy["anyOf"] == [reference(member.__name__) for member in get_args(union)]:
                return reference(name)
    if values := tidy.pop("enum", None):
        for name, (literal, _) in _ENUMS.items():
            if set(values) == set(get_args(literal)):
                return tidy | reference(name)
        only = {"const": values[0], "default": values[0]}
        return tidy | {"type": "string"} | (only if len(values) == 1 else {"enum": values})
    return tidy


def _structs_in(type_: Any) -> Iterator[type[Struct]]:
    if isinstance(type_, type) and issubclass(type_, Struct):
        yield type_
        parts = [field.type for field in fields(type_)]
    else:
        parts = list(get_args(type_))
    for part in parts:
        yield from _structs_in(part)


def _refine(schema: Schema, struct: type[Struct]) -> None:
    """Says which strings are times, and that a reply has its fields, defaults or not."""
    always_sent = not issubclass(struct, Input) and not struct.__struct_config__.omit_defaults
    for field in fields(struct):
        described = schema["properties"][field.encode_name]
        if field.type in (datetime, datetime | None):
            described.get("anyOf", [described])[0]["format"] = "date-time"
        if always_sent and field.default not in (NODEFAULT, UNSET):
            described.pop("default", None)
            schema["required"].append(field.encode_name)
