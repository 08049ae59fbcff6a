"""The short codes that a person copies from a device (RFC 8628, section 6.1)."""

import secrets

LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""With no vowels a code spells no word, and with no digits none is taken for a letter."""
LENGTH = 9


def new() -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(LENGTH))


def shown(code: str) -> str:
    return "-".join(code[start : start + 3] for start in range(0, LENGTH, 3))


def as_typed(text: str) -> str:
    """Returns the code that a person meant, whatever its case, spaces and punctuation."""
    return "".join(filter(str.isalnum, text)).upper()
