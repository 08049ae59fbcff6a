"""Ids: a letter for the kind, and 96 bits that nobody can guess."""

import base64
import hashlib
import re
import secrets

_BYTES = 12

is_id = re.compile(r"[\w.-]{1,40}", re.ASCII).fullmatch


def new_id(kind: str) -> str:
    return f"{kind}_{secrets.token_urlsafe(_BYTES)}"


def derived_id(kind: str, source: str) -> str:
    """For what must exist only once: all who try to create it meet on one primary key."""
    digest = hashlib.sha256(source.encode()).digest()[:_BYTES]
    return f"{kind}_{base64.urlsafe_b64encode(digest).decode()}"
