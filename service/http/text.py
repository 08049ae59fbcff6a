"""What users may write in a name."""

import unicodedata
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

Name = Annotated[
    str, Meta(min_length=1, max_length=64, description="One line, with no control characters.")
]

_CONTROLS = {"Cc", "Cs", "Zl", "Zp"}
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_VISIBLE = "LNPS"


def tidy(text: str, what: str) -> str:
    """Refuses what could drive a terminal or reorder a page, and what shows as nothing."""
    for character in text:
        if (
            unicodedata.category(character) in _CONTROLS
            or unicodedata.bidirectional(character) in _REORDERING
        ):
            raise ValueError(f"Remove the control character U+{ord(character):04X} from {what}")
    if not any(unicodedata.category(character)[0] in _VISIBLE for character in text):
        raise ValueError(f"Write something visible in {what}")
    return unicodedata.normalize("NFC", text).strip()


def tidy_fields(body: Struct, *fields: str) -> None:
    for field in fields:
        if (text := getattr(body, field)) is not None:
            force_setattr(body, field, tidy(text, f"`{field}`"))
