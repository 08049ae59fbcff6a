"""What a client would otherwise have to carry with it: the pack, and a QR encoder."""

from asyncio import to_thread

from service.http import limits
from service.http.call import Call
from service.http.endpoint import Endpoints
from service.reference.pack import PACK, Pack
from service.reference.qr import NewQrCode, QrCode, encode

routes = Endpoints("Reference")


@routes("GET", "/v1/cards", etag=True)
async def list_cards(call: Call) -> Pack:
    """List the 33 cards, with what each costs and what it names."""
    return PACK


@routes("POST", "/v1/qr-codes", limit=limits.HEAVY)
async def make_qr_code(call: Call, body: NewQrCode) -> QrCode:
    """Encode a link as a QR code. Nothing is stored: it is a POST to keep invites out of logs."""
    return await to_thread(encode, body.text)
