"""What users may write in a name, or in a few paragraphs."""

import unicodedata
from typing import Annotated

from litestar.params import QueryParameter
from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from domain.refusal import Invalid

LONGEST_NAME = 64

Name = Annotated[
    str,
    Meta(
        min_length=1, max_length=LONGEST_NAME, description="One line, with no control characters."
    ),
]
Prose = Annotated[str, Meta(min_length=1, max_length=4000)]
_ID, _LONGEST_ID = r"^[A-Za-z0-9_-]+$(?!\n)", 40
Id = Annotated[str, Meta(pattern=_ID, max_length=_LONGEST_ID)]
_EXTERNAL_ID, _LONGEST_EXTERNAL_ID = r"^[^\x00-\x1f\x7f-\x9f]+$(?!\n)", 200
ExternalId = Annotated[
    str,
    Meta(
        pattern=_EXTERNAL_ID,
        max_length=_LONGEST_EXTERNAL_ID,
        description="Your own id for it, kept exactly as sent. It has no control characters.",
    ),
]
Code = Annotated[str, Meta(pattern=r"^[^\x00]*$", max_length=100)]

_CONTROLS = {"Cc", "Cs", "Zl", "Zp"}
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_VISIBLE = "LNPS"


def id_parameter(description: str) -> QueryParameter:
    return QueryParameter(pattern=_ID, max_length=_LONGEST_ID, description=description)


def external_id_parameter(description: str) -> QueryParameter:
    return QueryParameter(
        pattern=_EXTERNAL_ID, max_length=_LONGEST_EXTERNAL_ID, description=description
    )


def checked_name(name: str) -> str:
    """Checks and tidies a name that does not come in a JSON body."""
    if len(name) > LONGEST_NAME:
        raise Invalid("long_name", most=LONGEST_NAME)
    return _cleaned(name, None)


def clean_names(body: Struct, *fields: str) -> None:
    for field in fields:
        if (text := getattr(body, field)) is not None:
            force_setattr(body, field, _cleaned(text, field))


def clean_prose(body: Struct, field: str) -> None:
    text = getattr(body, field).replace("\r\n", "\n")
    force_setattr(body, field, _cleaned(text, field, allowed="\n\t"))


def _cleaned(text: str, field: str | None, allowed: str = "") -> str:
    """Refuses what could drive a terminal or reorder a page, and what shows as nothing."""
    for character in text:
        if character not in allowed and (
            unicodedata.category(character) in _CONTROLS
            or unicodedata.bidirectional(character) in _REORDERING
        ):
            raise Invalid("control_character", character=f"U+{ord(character):04X}", field=field)
    if not any(unicodedata.category(character)[0] in _VISIBLE for character in text):
        raise Invalid("nothing_visible", field=field)
    return unicodedata.normalize("NFC", text).strip()
