"""A refusal as a sentence in its reader's language."""

from typing import Any

from domain.refusal import Refusal
from service.locales.catalogues import DEFAULT, Language, quoted


def detail(refusal: Refusal, language: Language) -> str:
    """Words a refusal. A list is quoted and joined, and a `cause` is worded in its turn."""
    params: dict[str, Any] = {
        k: ", ".join(map(quoted, v)) if isinstance(v, list) else v
        for k, v in refusal.params.items()
    }
    if cause := params.get("cause"):
        params["cause"] = detail(Refusal(cause["code"], **cause["params"]), language)
    return language.say(refusal.key, **params)


def in_english(error: Exception) -> str:
    """Words an error for the command line, with the refusal that caused it, if one did."""
    if isinstance(error, Refusal):
        return detail(error, DEFAULT)
    cause = error.__cause__
    return f"{error} {detail(cause, DEFAULT)}" if isinstance(cause, Refusal) else str(error)
