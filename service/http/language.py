"""The language that a request asks for. A handler asks for it as `language`."""

from typing import Annotated

from litestar.di import NamedDependency
from litestar.params import HeaderParameter, QueryParameter, SkipValidation

from service.locales.catalogues import Language, best_language

ReadersLanguage = NamedDependency[SkipValidation[Language]]

_HEADER = HeaderParameter(name="Accept-Language", description="Such as `cs`. English by default.")
_QUERY = QueryParameter(name="language", description="Such as `cs`. It overrides Accept-Language.")


async def provide_language(
    language_tag: Annotated[str | None, _QUERY] = None,
    accept_language: Annotated[str | None, _HEADER] = None,
) -> Language:
    return best_language(language_tag or accept_language)
