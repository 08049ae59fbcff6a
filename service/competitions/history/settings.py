"""Words what has changed in a tournament's plan, or in a league's settings."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from domain.instants import DAY, MINUTE, SECOND
from service.competitions.history.words import Phrase, Ref, Word, change

FIXED = {"season", "division", "practice"}
"""No change can touch these."""


def _choice(value: object) -> Word:
    return Phrase(f"value_{value}")


def _yes_or_no(value: bool) -> Word:
    return Phrase("yes" if value else "no")


def _text(id_: str) -> Word:
    return Phrase("quoted", text=Ref("text", id_))


def _duration(ms: int) -> Word:
    for key, unit in ("days", DAY), ("minutes", MINUTE):
        if ms and ms % unit == 0:
            return Phrase(key, count=ms // unit)
    return Phrase("seconds", count=ms / SECOND)


SHOWN: dict[str, Callable[[Any], Word]] = {
    **dict.fromkeys(("rounds", "cap", "seats", "divisions", "best_of", "movers"), int),
    **dict.fromkeys(("format", "venue", "signup", "mode"), _choice),
    **dict.fromkeys(("final", "public", "require_login", "allow_bots", "auto_advance"), _yes_or_no),
    **dict.fromkeys(("check_in_ms", "round_ms", "window_ms"), _duration),
    **dict.fromkeys(("turn_ms", "closing_ms", "pause_ms", "break_ms"), _duration),
    **dict.fromkeys(("forfeit", "place", "description"), _text),
    "starts_at": lambda at: Ref("time", str(at)),
    "auto_start": _yes_or_no,
    **dict.fromkeys(("rule_starting_cards", "rule_rounds"), int),
    **dict.fromkeys(("rule_eight_answers_eight", "rule_stops_stack"), _yes_or_no),
    **dict.fromkeys(("rule_false_challenge", "rule_ranking"), _choice),
}
_UNSET = {"best_of": "all", "forfeit": "beer", "break_ms": "usual"}


def flattened(settings: Struct, prefix: str = "") -> dict[str, object]:
    """Returns each setting by name, with those of the game and the house rules among them."""
    values: dict[str, object] = {}
    for name, value in asdict(settings).items():
        if name in ("game", "rules"):
            values |= flattened(value, "rule_" if name == "rules" else "")
        elif name not in FIXED:
            values[prefix + name] = value
    return values


def changes(before: Struct, after: Struct) -> Iterator[Word]:
    old = flattened(before)
    for name, new in flattened(after).items():
        if old[name] != new:
            values = change(_value(name, old[name]), _value(name, new))
            yield Phrase("labelled", label=Phrase(f"setting_{name}"), value=values)


def _value(name: str, value: object) -> Word:
    return Phrase(_UNSET.get(name, "none")) if value is None else SHOWN[name](value)
