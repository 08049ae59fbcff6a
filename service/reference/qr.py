"""QR codes for invites and claim links."""

from typing import Annotated

import segno
from msgspec import Meta

from domain.value import Input, Value

LONGEST_TEXT = 300


class NewQrCode(Input, frozen=True):
    text: Annotated[str, Meta(min_length=1, max_length=LONGEST_TEXT)]


class QrCode(Value, frozen=True):
    """A square, from the top, in which `1` is dark. Leave a light margin of four around it."""

    rows: list[str]


def encode(text: str) -> QrCode:
    code = segno.make_qr(text, error="m", encoding="utf-8")
    return QrCode(["".join(map(str, row)) for row in code.matrix])
