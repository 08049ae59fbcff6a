"""A refusal in its reader's language.

Refusals are worded in English where they are raised, which need not know who is asking. On the way
out, `czech.toml` is searched for that wording, and its blanks are carried over.
"""

import re
import tomllib
from collections.abc import Mapping
from importlib.resources import files
from string import Formatter

CATALOGUE: dict[str, dict[str, str]] = tomllib.loads(
    (files(__package__) / "czech.toml").read_text(encoding="utf-8")
)
_BLANKS = {"n": "[0-9][0-9,]*", "first": ".*?"}


def translated(detail: str, code: str) -> str:
    return _DETAILS.translate(detail) if code == "cs" else detail


class _Phrasebook(Formatter):
    def __init__(self, phrases: Mapping[str, str]) -> None:
        fullest_first = sorted(phrases, key=self._fullness, reverse=True)
        self._phrases = [(self._pattern(english), phrases[english]) for english in fullest_first]

    def translate(self, english: str) -> str:
        """What it does not know stays as it is."""
        for pattern, czech in self._phrases:
            if found := pattern.fullmatch(english):
                return self.format(czech, **found.groupdict())
        return english

    def format_field(self, value: str, format_spec: str) -> str:
        match format_spec:
            case "n":
                return value.replace(",", "\u00a0")
            case "part":
                return _PARTS.translate(value)
            case "detail":
                return _DETAILS.translate(value)
        return value

    def _fullness(self, english: str) -> tuple[int, int]:
        """Where two wordings fit, the one with more of its own at the start wins, then in all."""
        lengths = [len(text) for text, *_ in self.parse(english)]
        return lengths[0], sum(lengths)

    def _pattern(self, english: str) -> re.Pattern[str]:
        pattern = ""
        for text, blank, kind, _ in self.parse(english):
            pattern += re.escape(text)
            if blank:
                pattern += f"(?P<{blank}>{_BLANKS.get(kind or '', '.*')})"
        return re.compile(pattern, re.DOTALL)


_DETAILS = _Phrasebook(CATALOGUE["details"])
_PARTS = _Phrasebook(CATALOGUE["parts"])
