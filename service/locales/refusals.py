"""A refusal as a sentence in its reader's language."""

from collections.abc import Callable
from typing import Any

from domain.refusal import Refusal
from service.locales.catalogues import DEFAULT, Language, quoted


def detail(refusal: Refusal, language: Language) -> str:
    """Words a refusal precisely, with whatever a programmer needs to mend it."""
    return _worded(refusal, language, lambda each: each.key)


def plain(refusal: Refusal, language: Language) -> str:
    """Words a refusal for someone at a screen, who knows nothing of the API."""
    return _worded(refusal, language, lambda each: plain_key(each.key))


def plain_key(key: str) -> str:
    """Returns the key of a refusal's plain sentence: its own, its code's, or else the usual one."""
    code = key.partition("-")[0]
    return next(filter(DEFAULT.has, (f"plain-{key}", f"plain-{code}")), key)


def in_english(error: Exception) -> str:
    """Words an error for the command line, with the refusal that caused it, if one did."""
    if isinstance(error, Refusal):
        return detail(error, DEFAULT)
    cause = error.__cause__
    return f"{error} {detail(cause, DEFAULT)}" if isinstance(cause, Refusal) else str(error)


def _worded(refusal: Refusal, language: Language, key_of: Callable[[Refusal], str]) -> str:
    """Fills a message in. A list is quoted and joined, and a `cause` is worded in its turn."""
    params: dict[str, Any] = {
        k: ", ".join(map(quoted, v)) if isinstance(v, list) else v
        for k, v in refusal.params.items()
    }
    if cause := params.get("cause"):
        params["cause"] = _worded(Refusal(cause["code"], **cause["params"]), language, key_of)
    return language.say(key_of(refusal), **params)
