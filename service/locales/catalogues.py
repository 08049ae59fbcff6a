"""The languages that the server speaks, and the look-up of their messages by key.

A language is a folder beside this file, named by its code, that holds Fluent catalogues (`*.ftl`).
"""

import logging
import re
import reprlib
from collections.abc import Iterable
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

logger = logging.getLogger(__name__)

_DEFAULT_CODE = "en"
_ACCEPTED = re.compile(r"(?:^|,)\s*([a-z]+)([a-z0-9-]*)(?:\s*;\s*q=([01](?:\.[0-9]*)?))?")

_brief = reprlib.Repr()
_brief.maxstring = 70


class Language:
    """One folder of catalogues. They are read when a message is first asked for."""

    def __init__(self, folder: Path) -> None:
        self.code = folder.name
        self.folder = folder
        # Fluent is slow beside a look-up, and a timeline repeats a few hundred sentences.
        self.say = lru_cache(maxsize=4096, typed=True)(self._say)

    def load(self) -> None:
        """Reads the catalogues now. On first use, that would hold moves up for 50 ms."""
        _ = self._bundle, self.also_serves

    def has(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def _say(self, key: str, /, **params: object) -> str:
        """Returns the message `key`, filled in. A missing or broken one is said in English."""
        if self is not DEFAULT and not self.has(key):
            return DEFAULT.say(key, **params)
        text, errors = _format(self._bundle, key, params)
        if errors:
            logger.warning("The message %s of the language %s failed: %s", key, self.code, errors)
        return DEFAULT.say(key, **params) if errors and self is not DEFAULT else text

    @cached_property
    def also_serves(self) -> list[str]:
        """The tags of other languages whose readers get this one, in lower case."""
        bundle = self._read(self.folder.glob("language.ftl"))
        if not bundle.has_message("also-serves"):
            return []
        return _format(bundle, "also-serves", {})[0].lower().split()

    @cached_property
    def _bundle(self) -> "FluentBundle":
        """The server's messages, and the web client's names for suits and ranks."""
        return self._read([*sorted(self.folder.glob("*.ftl")), *self.folder.glob("web/cards.ftl")])

    def _read(self, files: Iterable[Path]) -> "FluentBundle":
        # Imported late, because it would add a tenth of a second to every start.
        from fluent.runtime import FluentBundle, FluentResource

        functions: dict[str, Any] = {"QUOTED": quoted}
        bundle = FluentBundle([self.code, _DEFAULT_CODE], functions, use_isolating=False)
        for file in files:
            bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
        return bundle


LANGUAGES = {
    folder.name: Language(folder)
    for folder in sorted({file.parent for file in Path(__file__).parent.glob("*/*.ftl")})
}
DEFAULT = LANGUAGES[_DEFAULT_CODE]
_BY_TAG = {code.lower(): language for code, language in LANGUAGES.items()}


def best_language(accept_language: str | None) -> Language:
    """Returns the language that an Accept-Language header prefers, or else English."""
    best, best_weight = DEFAULT, 0.0
    for primary, subtags, q in _ACCEPTED.findall((accept_language or "").lower()):
        weight = float(q or 1)
        if weight > best_weight and (found := _serving(primary + subtags) or _serving(primary)):
            best, best_weight = found, weight
    return best


def quoted(text: object) -> str:
    """Quotes someone's text, with control characters spelt out, since it may reach a terminal."""
    return _brief.repr(str(text))


def _serving(tag: str) -> Language | None:
    others = (language for language in LANGUAGES.values() if tag in language.also_serves)
    return _BY_TAG.get(tag) or next(others, None)


def _format(
    bundle: "FluentBundle", key: str, params: dict[str, object]
) -> tuple[str, list[Exception]]:
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, {k: _argument(v) for k, v in params.items()})
    return str(text), errors


def _argument(value: object) -> object:
    """Turns a parameter into the strings and numbers that Fluent takes.

    A number's digits are grouped only where a message asks, since most numbers are ordinals.
    """
    from fluent.runtime.types import fluent_number

    match value:
        case None | bool():
            return str(value).lower()
        case int() if abs(value) > 2**64:  # a caller may send more digits than Babel can format
            return str(value)
        case int() | float():
            return fluent_number(value, useGrouping=False)
        case "7" | "8" | "9" | "10":  # ranks, for Fluent reads the variant [7] as a number
            return int(value)
    return value
