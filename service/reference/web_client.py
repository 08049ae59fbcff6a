"""Serves the web client, its catalogues and its library, under a strict Content-Security-Policy."""

import re
from functools import partial
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from litestar import MediaType, Request, Router, get
from msgspec import json

from service.http.prepared import Prepared, Revalidated
from service.http.site import mount_prefix
from service.http.static_files import SetHeaders, edited_at, file_response, fixed, static_files
from service.locales.catalogues import DEFAULT, Language, best_language
from service.reference.scripts import without_comments

_FOLDER = Path(__file__).parents[1] / "web"
_PAGE = _FOLDER / "index.html"
_IN_WHEEL = Path(__file__).parent / "client"
_IN_CHECKOUT = Path(__file__).parents[2] / "clients/javascript/src"
_MESSAGE_KEY = re.compile(r"^([a-zA-Z][\w-]*) *=", re.MULTILINE)

# With Trusted Types required and no policy allowed, the browser itself refuses innerHTML.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; trusted-types 'none'"
)
_FRAMED_HEADERS = {
    "content-security-policy": _POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
}
_HEADERS = _FRAMED_HEADERS | {"content-security-policy": f"{_POLICY}; frame-ancestors 'none'"}


@get("/")
async def page(request: Request[Any, Any, Any]) -> Revalidated[bytes]:
    """Returns the page, with what it says if its scripts fail in the request's language."""
    language = best_language(request.headers.get("accept-language"))
    prefix = mount_prefix(request)
    make = partial(_encoded_page, language, prefix)
    html = await fixed(request, (_PAGE, language, prefix), make, edited_at(_PAGE))
    return _in_language(html, MediaType.HTML, language)


@get("/embed/standings", middleware=[SetHeaders(_FRAMED_HEADERS)])
async def embedded_standings(request: Request[Any, Any, Any]) -> Revalidated[bytes]:
    """Returns the only page that other sites may frame. Nothing can be done on it."""
    return await file_response(request, _FOLDER / "embed" / "index.html")


@get("/web/catalogues")
async def catalogues(request: Request[Any, Any, Any]) -> Revalidated[bytes]:
    """Returns the messages that any screen may show, in the language that the request prefers."""
    return await _catalogues_in("web", request)


@get("/web/catalogues/hosting")
async def hosting_catalogues(request: Request[Any, Any, Any]) -> Revalidated[bytes]:
    """Returns the messages of tournaments and leagues, which a first game can do without."""
    return await _catalogues_in("web/hosting", request)


async def _catalogues_in(folder: str, request: Request[Any, Any, Any]) -> Revalidated[bytes]:
    language = best_language(request.headers.get("accept-language"))
    make = partial(_encoded_catalogues, language, folder)
    return _in_language(await fixed(request, (folder, language), make), MediaType.JSON, language)


def _in_language(body: Prepared, media_type: MediaType, language: Language) -> Revalidated[bytes]:
    headers = {"content-language": language.code, "vary": "Accept-Language"}
    return Revalidated(body, media_type, headers)


def _encoded_page(language: Language, prefix: str) -> bytes:
    html = Template(_PAGE.read_text(encoding="utf-8")).substitute(
        prefix=prefix,
        language=language.code,
        stalled=escape(language.say("page-stalled")),
        no_script=escape(language.say("page-no-script")),
    )
    return html.encode()


def _encoded_catalogues(language: Language, folder: str) -> bytes:
    """Encodes a language's Fluent source, followed by the English if it lacks any message."""
    own, english = _source(language, folder), _source(DEFAULT, folder)
    found = [{"language": language.code, "source": own}]
    if not set(_MESSAGE_KEY.findall(english)) <= set(_MESSAGE_KEY.findall(own)):
        found.append({"language": DEFAULT.code, "source": english})
    return json.encode(found)


def _source(language: Language, folder: str) -> str:
    files = sorted(language.folder.glob(f"{folder}/*.ftl"))
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


_unframed = Router(
    "/",
    route_handlers=[
        page,
        catalogues,
        hosting_catalogues,
        static_files(
            "/web", _FOLDER, ["**/*.html", "**/*.js", "**/*.css", "**/*.svg"], read=without_comments
        ),
        static_files(
            "/client",
            _IN_WHEEL if _IN_WHEEL.exists() else _IN_CHECKOUT,
            ["**/*.js"],
            read=without_comments,
        ),
    ],
    middleware=[SetHeaders(_HEADERS)],
)
router = Router("/", route_handlers=[_unframed, embedded_standings], include_in_schema=False)
