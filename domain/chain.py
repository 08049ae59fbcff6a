"""The keyed hash chain that ties each event of a stream to all those before it."""

import hmac
from functools import lru_cache

from msgspec import json

GENESIS = bytes(32)

canonical = json.Encoder(order="sorted").encode
"""RFC 8785, for values with no floats and only ASCII keys."""


def link(key: bytes, previous: bytes, event: bytes) -> bytes:
    """Returns an event's hash. It is keyed, or 33 guesses would give a drawn card away."""
    mac = _keyed(key).copy()
    mac.update(previous + event)
    return mac.digest()


@lru_cache(maxsize=4096)
def _keyed(key: bytes) -> hmac.HMAC:
    return hmac.new(key, digestmod="sha256")
