"""The keyed hash chain that ties each event of a stream to all those before it."""

import hmac

from msgspec import json

GENESIS = bytes(32)

canonical = json.Encoder(order="sorted").encode
"""RFC 8785, for values with no floats and only ASCII keys."""


def link(key: bytes, previous: bytes, event: bytes) -> bytes:
    """Returns an event's hash. It is keyed, or 33 guesses would give a drawn card away."""
    return hmac.digest(key, previous + event, "sha256")
