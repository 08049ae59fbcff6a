"""A refusal as a sentence in its reader's language."""

from domain.refusal import Refusal
from service.locales.catalogues import Language
from service.translation.refusals import translated


def detail(refusal: Refusal, language: Language) -> str:
    if refusal.detail:
        return translated(refusal.detail, language.code)
    params = refusal.params
    if cause := params.get("cause"):
        params = params | {"cause": detail(Refusal(cause["code"], **cause["params"]), language)}
    return language.say(refusal.key, **params)
