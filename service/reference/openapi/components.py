"""The document's schemas, shaped so that a generator makes one well-named type of each thing."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any, get_args

from litestar.openapi import spec
from litestar.plugins import OpenAPISchemaPlugin
from litestar.typing import FieldDefinition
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
from service.http.problems import CODES, Problem
from service.reference.openapi.examples import examples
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


class MsgspecSchemas(OpenAPISchemaPlugin):
    """Has Litestar refer to each struct by name, and leave describing it to msgspec.

    Litestar's own schemas have no discriminator for a union, and drop the constraints on items.
    """

    def __init__(self) -> None:
        self.types: list[Any] = [Problem]

    def is_plugin_supported_field(self, field_definition: FieldDefinition) -> bool:
        return not field_definition.is_union and field_definition.is_subclass_of(Struct)

    def to_openapi_schema(self, field_definition: FieldDefinition, schema_creator: Any) -> Any:
        return spec.Schema(all_of=[spec.Reference(self.reference_to(field_definition.annotation))])

    def reference_to(self, type_: Any) -> str:
        """Returns the `$ref` of a struct, and includes the struct in `components`."""
        self.types.append(type_)
        return _REFERENCE.format(name=type_.__name__)

    def components(self) -> Schema:
        """Returns the schemas of all that has been referred to, by name."""
        _, structs = json.schema_components(self.types, ref_template=_REFERENCE)
        schemas: Schema = name_shared_types(structs) | dict(_named_types())
        schemas["Problem"]["properties"]["code"] = reference("ErrorCode")
        for struct in {struct for type_ in set(self.types) for struct in _structs_in(type_)}:
            if struct.__name__ not in schemas:  # msgspec has put their modules before their names
                raise ValueError(f"Two structs are called {struct.__name__}: rename {struct}.")
            _refine(schemas[struct.__name__], struct)
        for name, example in examples().items():
            schemas[name]["examples"] = [example]
        return dict(sorted(schemas.items()))


def _named_types() -> Iterator[tuple[str, Schema]]:
    for name, (literal, description) in _ENUMS.items():
        yield name, {"description": description, "type": "string", "enum": [*get_args(literal)]}
    codes = [code for codes in CODES.values() for code in codes]
    yield "ErrorCode", {"description": "A code never changes.", "type": "string", "enum": codes}
    for name, (union, description) in _UNIONS.items():
        (schema,), _ = json.schema_components([union], ref_template=_REFERENCE)
        members = {"oneOf": schema["anyOf"], "discriminator": schema["discriminator"]}
        yield name, {"description": description, **members}


def name_shared_types(schema: Any) -> Any:
    """Replaces each spelt-out enum or union by its name, or a generator would make many types."""
    if isinstance(schema, list):
        return [name_shared_types(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    named = {key: name_shared_types(value) for key, value in schema.items()}
    if isinstance(named.get("pattern"), str):  # only Python's `$` lets a newline by
        named["pattern"] = named["pattern"].removesuffix(r"(?!\n)")
    if named.keys() == {"allOf"}:
        return named["allOf"][0]
    if members := named.get("anyOf") or named.get("oneOf"):
        for name, (union, _) in _UNIONS.items():
            if members == [reference(member.__name__) for member in get_args(union)]:
                return reference(name)
    if values := [value for value in named.pop("enum", ()) if value is not None]:
        for name, (literal, _) in _ENUMS.items():
            if set(values) == set(get_args(literal)):
                return named | reference(name)
        only = {"const": values[0], "default": values[0]}
        return named | {"type": "string"} | (only if len(values) == 1 else {"enum": values})
    return named


def _structs_in(type_: Any) -> Iterator[type[Struct]]:
    if isinstance(type_, type) and issubclass(type_, Struct):
        yield type_
        parts = [field.type for field in fields(type_)]
    else:
        parts = list(get_args(type_))
    for part in parts:
        yield from _structs_in(part)


def _refine(schema: Schema, struct: type[Struct]) -> None:
    """Marks the strings that are times, and a reply's fields with defaults as always present."""
    always_sent = not issubclass(struct, Input) and not struct.__struct_config__.omit_defaults
    for field in fields(struct):
        described = schema["properties"][field.encode_name]
        if field.type in (datetime, datetime | None):
            described.get("anyOf", [described])[0]["format"] = "date-time"
        if always_sent and field.default not in (NODEFAULT, UNSET):
            described.pop("default", None)
            schema["required"].append(field.encode_name)
