"""Ids: a letter for the kind, and 96 bits that nobody can guess."""

import base64
import hashlib
import re
import secrets

_BYTES = 12

ID = r"[\w.-]{1,40}"
is_id = re.compile(ID, re.ASCII).fullmatch


def new_id(kind: str) -> str:
    return f"{kind}_{secrets.token_urlsafe(_BYTES)}"


def derived_id(kind: str, source: str) -> str:
    """Returns an id that depends only on `source`, so that racing creators make one row."""
    digest = hashlib.sha256(source.encode()).digest()[:_BYTES]
    return f"{kind}_{base64.urlsafe_b64encode(digest).decode()}"
