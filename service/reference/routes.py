"""The routes for what a client would otherwise carry: cards, rules, a QR encoder, a clock."""

from litestar import Router, get, post
from litestar.params import JSONBody
from msgspec import json

from domain.instants import as_datetime
from service.engine import clock
from service.engine.long_work import off_loop
from service.http import limits
from service.http.guards import RateLimit, public
from service.http.language import ReadersLanguage
from service.http.prepared import Revalidated
from service.http.request import ApiRequest
from service.http.site import site_url
from service.http.static_files import fixed
from service.reference.pack import Pack, pack
from service.reference.qr import NewQrCode, QrCode, encode
from service.reference.rulebook import rulebook
from service.reference.schemas import Rulebook, ServerTime


@get("/v1/cards", guards=[public])
async def list_cards(request: ApiRequest, language: ReadersLanguage) -> Revalidated[Pack]:
    """List the 33 cards, with what each costs and names, its labels and its picture."""
    site = site_url(request)
    cards = await fixed(request, (Pack, language, site), lambda: json.encode(pack(language, site)))
    return Revalidated(cards)


@post("/v1/qr-codes", status_code=200, guards=[public, RateLimit(limits.EXPORTS)])
async def make_qr_code(data: JSONBody[NewQrCode]) -> QrCode:
    """Encode a link as a QR code. Nothing is stored: it is a POST to keep invites out of logs."""
    return await off_loop(encode, data.text)


@get("/v1/rules", guards=[public])
async def get_rules(request: ApiRequest, language: ReadersLanguage) -> Revalidated[Rulebook]:
    """Read the rules that refusals and timelines cite.

    They are in the language that Accept-Language prefers.
    """
    rules = await fixed(request, (Rulebook, language), lambda: json.encode(rulebook(language.code)))
    return Revalidated(rules)


@get("/v1/time", guards=[public])
async def get_time() -> ServerTime:
    """Read the server's time, which every deadline goes by."""
    return ServerTime(as_datetime(clock.now()))


router = Router(
    "/", tags=["Reference"], route_handlers=[list_cards, make_qr_code, get_rules, get_time]
)
