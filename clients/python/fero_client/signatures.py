"""Checks a seal's signature, which the rules cannot: they use no cryptography library."""

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from domain.replay.record import Seal, key_id


def is_signed(seal: Seal, hash_: bytes) -> bool:
    try:
        public_key = bytes.fromhex(seal.public_key)
        Ed25519PublicKey.from_public_bytes(public_key).verify(bytes.fromhex(seal.signature), hash_)
    except (InvalidSignature, ValueError):
        return False
    return (seal.key_id, seal.public_key) == (key_id(public_key), public_key.hex())
