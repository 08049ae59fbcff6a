"""Decodes what a server sends, even a server that is newer than this library."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from msgspec import Raw, Struct, ValidationError, convert, json
from msgspec.structs import fields

from fero_client.messages import UnknownEvent

T = TypeVar("T")

_decoder: Callable[[Any], json.Decoder[Any]] = cache(json.Decoder)
_fields = cache(fields)


def decode(content: bytes | Raw, type_: type[T]) -> T:
    """Returns the JSON as that type, or raises `msgspec.DecodeError`.

    An unknown field is dropped, an unknown value of an enum stays the string that it is, a number
    may be past its old limits, and an unknown event becomes an `UnknownEvent`.
    """
    decoded: T
    try:
        decoded = _decoder(type_).decode(content)
    except ValidationError:
        decoded = _loosely(json.decode(content), type_)
    return decoded


def _loosely(value: Any, type_: Any) -> Any:
    with suppress(ValidationError):
        return convert(value, type_)
    origin, arguments = get_origin(type_), get_args(type_)
    if origin is Annotated:
        return _loosely(value, arguments[0])
    if origin is Literal and type(value) is type(arguments[0]):
        return value
    if origin in (list, tuple) and isinstance(value, list):
        return origin(_loosely(item, arguments[0]) for item in value)
    if origin is dict and isinstance(value, dict):
        return {key: _loosely(item, arguments[1]) for key, item in value.items()}
    if origin in (Union, UnionType):
        return _one_of(value, arguments)
    if isinstance(type_, type) and issubclass(type_, Struct) and isinstance(value, dict):
        return _struct(value, type_)
    return convert(value, type_)


def _one_of(value: Any, types: tuple[Any, ...]) -> Any:
    for type_ in types:
        if type_ is not UnknownEvent:
            with suppress(ValidationError):
                return _loosely(value, type_)
    if UnknownEvent in types and isinstance(value, dict):
        return convert(value | {"type": "unknown", "fields": value}, UnknownEvent)
    raise ValidationError(f"Expected one of {types}")


def _struct(value: dict[str, Any], type_: type[Struct]) -> Struct:
    config = type_.__struct_config__
    if config.tag_field and value.get(config.tag_field) != config.tag:
        raise ValidationError(f"Expected `{config.tag}`")
    known = {}
    for field in _fields(type_):
        if field.encode_name in value:
            known[field.name] = _loosely(value[field.encode_name], field.type)
        elif field.required:
            raise ValidationError(f"`{type_.__name__}` lacks `{field.encode_name}`")
    return type_(**known)
