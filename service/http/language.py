"""The language that a request asks for. A handler asks for it as `language`."""

from typing import Annotated

from litestar.di import NamedDependency
from litestar.params import HeaderParameter, SkipValidation

from service.locales.catalogues import Language, best_language

ReadersLanguage = NamedDependency[SkipValidation[Language]]

_HEADER = HeaderParameter(name="Accept-Language", description="Such as `cs`. English by default.")


async def provide_language(accept_language: Annotated[str | None, _HEADER] = None) -> Language:
    return best_language(accept_language)
