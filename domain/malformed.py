"""The refusal of a request that msgspec could not decode."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal

import msgspec
from msgspec import inspect

from domain.refusal import Invalid, Refusal

Part = Literal["body", "query", "message", "header"]

_LONGEST_DIAGNOSTIC = 300
_PATH = re.compile(r" - at `(\$[.\[][^`]*)`$")


def malformed(part: Part, error: Exception, type_: Any = None, given: object = None) -> Refusal:
    """Returns the refusal for an error in decoding `given` (JSON text or plain data) as `type_`.

    Our own checks and the limits on a field each have a reason, which every language can word.
    Anything else is a programmer's mistake, and is explained by msgspec's diagnostic.
    """
    diagnostic = str(error)[:_LONGEST_DIAGNOSTIC]
    found = _PATH.search(diagnostic)
    path = found[1] if found else None
    if isinstance(check := error.__cause__, Invalid):
        return Refusal("malformed", "invalid", part=part, path=path, cause=check.as_cause())
    if path and type_:
        with suppress(msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            data = msgspec.json.decode(given) if isinstance(given, str | bytes) else given
            field = path.removeprefix("$.")
            if broken := next(_broken(inspect.type_info(type_), data, field.split(".")), None):
                reason, limit = broken
                return Refusal(
                    "malformed",
                    reason,
                    field=field,
                    limit=limit,
                    part=part,
                    path=path,
                    diagnostic=diagnostic,
                )
    return Refusal("malformed", part=part, path=path, diagnostic=diagnostic)


def _broken(type_: inspect.Type, value: object, fields: list[str]) -> Iterator[tuple[str, object]]:
    """Follows `fields` into `value`, and yields each limit that it breaks, with its reason."""
    match type_, value:
        case inspect.Metadata(type=inner), _:
            yield from _broken(inner, value, fields)
        case inspect.UnionType(types=options), _:
            for option in options:
                yield from _broken(option, value, fields)
        case inspect.StructType() as struct, dict(given) if fields:
            if struct.tag_field is None or given.get(struct.tag_field, struct.tag) == struct.tag:
                for field in struct.fields:
                    if field.encode_name == fields[0]:
                        yield from _broken(field.type, given.get(fields[0]), fields[1:])
        case inspect.StrType(min_length=least, max_length=most, pattern=pattern), str(text):
            if least is not None and len(text) < least:
                yield "too_short", least
            if most is not None and len(text) > most:
                yield "too_long", most
            if pattern is not None and not re.search(pattern, text):
                yield "wrong_form", pattern
        case (inspect.IntType() | inspect.FloatType()) as limits, int(number) | float(number):
            if limits.ge is not None and number < limits.ge:
                yield "too_small", limits.ge
            if limits.gt is not None and number <= limits.gt:
                yield "not_above", limits.gt
            if limits.le is not None and number > limits.le:
                yield "too_big", limits.le
