"""The host's Ed25519 key. It lives outside Postgres, so writing to the database forges nothing."""

import os
import secrets
import tempfile
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from infra.database import Connection, Database
from infra.errors import SetupError
from infra.log import Row
from infra.signatures import key_id

KEY_FILE = "signing.key"
PUBLIC_KEYS_FILE = "public.keys"


class Signer:
    def __init__(self, secret: str) -> None:
        try:
            self._key = Ed25519PrivateKey.from_private_bytes(bytes.fromhex(secret))
        except ValueError as error:
            raise SetupError(f"FERO_SIGNING_KEY or {KEY_FILE} must be 64 hex digits.") from error
        self.public_key = self._key.public_key().public_bytes_raw()
        self.id = key_id(self.public_key)

    async def register(self, database: Database) -> None:
        await database.fetch(
            "INSERT INTO signing_keys VALUES ($1, $2) ON CONFLICT DO NOTHING",
            self.id,
            self.public_key,
        )

    async def seal(self, stream: str, last: Row, connection: Connection) -> None:
        await connection.execute(
            "INSERT INTO seals VALUES ($1, $2, $3, $4)",
            stream,
            last.seq,
            self.id,
            self._key.sign(last.hash),
        )


def secret_in(folder: Path) -> str:
    """The folder's private key, made on first use. Nodes that start together get the same one."""
    path = folder / KEY_FILE
    try:
        if not path.exists():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
                print(secrets.token_hex(32), file=draft, flush=True)
                os.fsync(draft.fileno())
                os.link(draft.name, path)
        return path.read_text(errors="replace")
    except OSError as error:
        raise SetupError(f"Cannot keep the signing key in {folder}: {error.strerror}") from error


async def registered(database: Database) -> list[tuple[str, str, datetime]]:
    query = "SELECT id, public_key, created_at FROM signing_keys ORDER BY created_at DESC"
    return [(id_, key.hex(), created_at) for id_, key, created_at in await database.fetch(query)]


def vouch_for(signer: Signer, folder: Path) -> None:
    """Whoever can write to Postgres can list a key there, so the host keeps a list of its own."""
    if signer.public_key.hex() not in _listed_in(folder):
        try:
            with (folder / PUBLIC_KEYS_FILE).open("a") as keys:
                print(signer.public_key.hex(), file=keys)
        except OSError as error:
            raise SetupError(f"Cannot list the public key in {folder}: {error.strerror}") from error


def vouched_keys(folder: Path) -> frozenset[str]:
    keys = _listed_in(folder) + os.environ.get("FERO_OLD_PUBLIC_KEYS", "").replace(",", " ").split()
    if secret := os.environ.get("FERO_SIGNING_KEY"):
        keys.append(Signer(secret).public_key.hex())
    elif (folder / KEY_FILE).exists():
        keys.append(Signer(secret_in(folder)).public_key.hex())
    return frozenset(key.lower() for key in keys)


def _listed_in(folder: Path) -> list[str]:
    try:
        return (folder / PUBLIC_KEYS_FILE).read_text(errors="replace").split()
    except FileNotFoundError:
        return []
    except OSError as error:
        raise SetupError(f"Cannot read the public keys in {folder}: {error.strerror}") from error
