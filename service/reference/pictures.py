"""Serves the pictures of the cards, which `npm run cards` makes from the web client's drawings."""

from pathlib import Path

from litestar import Router

from domain.instants import SECOND, WEEK
from service.http.static_files import SetHeaders, static_files
from service.locales.catalogues import DEFAULT, Language

_FOLDER = Path(__file__).with_name("cards")
_LANGUAGES = {folder.name for folder in _FOLDER.iterdir()}
_HEADERS = {"cross-origin-resource-policy": "cross-origin", "x-content-type-options": "nosniff"}


def url(site: str, language: Language, name: str) -> str:
    """Returns the address of a card's picture. A language with none of its own gets the English."""
    code = language.code if language.code in _LANGUAGES else DEFAULT.code
    return f"{site}/cards/{code}/{name}.svg"


router = Router(
    "/",
    route_handlers=[static_files("/cards", _FOLDER, ["*/*.svg"], max_age=WEEK // SECOND)],
    middleware=[SetHeaders(_HEADERS)],
    include_in_schema=False,
)
