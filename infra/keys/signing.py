"""The host's Ed25519 key. It lives outside Postgres, so writing to the database forges nothing."""

import os
import re
import secrets
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from domain.replay.record import key_id
from infra.connecting import PlainConnection
from infra.database import Database
from infra.embedded.folders import flush_to_disk, make_data_folder, sync
from infra.errors import SetupError

KEY_FILE = "signing.key"
PUBLIC_KEYS_FILE = "public.keys"


class KeyNeeded(SetupError):
    """A migration has history to seal, and was given no key."""


class Signer:
    def __init__(self, secret: str) -> None:
        try:
            self._key = Ed25519PrivateKey.from_private_bytes(bytes.fromhex(secret))
        except ValueError as error:
            raise SetupError(f"FERO_SIGNING_KEY or {KEY_FILE} must be 64 hex digits.") from error
        self.secret = self._key.private_bytes_raw().hex()
        self.public_key = self._key.public_key().public_bytes_raw()
        self.id = key_id(self.public_key)

    def sign(self, message: bytes) -> bytes:
        return self._key.sign(message)


def secret_in(folder: Path, new: str | None = None) -> str:
    """Returns the folder's private key, first storing `new` or a random one if it has none.

    Nodes that start together get the same key.
    """
    path = folder / KEY_FILE
    try:
        if not path.exists():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
                print(new or secrets.token_hex(32), file=draft, flush=True)
                flush_to_disk(draft.fileno())
                os.link(draft.name, path)
            sync(folder)
        return path.read_text(errors="replace")
    except OSError as error:
        raise SetupError(f"Cannot keep the signing key in {folder}: {error.strerror}") from error


def secret_in_use(folder: Path) -> str | None:
    """Returns FERO_SIGNING_KEY, or else the folder's key, or else None."""
    secret = os.environ.get("FERO_SIGNING_KEY") or kept_in(folder)
    return None if secret is None else Signer(secret).secret


def require_no_other(secret: str, folder: Path) -> None:
    """Refuses if FERO_SIGNING_KEY or the folder holds a key other than `secret`."""
    for place, found in (
        ("FERO_SIGNING_KEY", os.environ.get("FERO_SIGNING_KEY") or None),
        (folder / KEY_FILE, kept_in(folder)),
    ):
        if found is not None and Signer(found).id != Signer(secret).id:
            raise SetupError(f"{place} is not the backup's signing key: put it aside to restore.")


@contextmanager
def keys_added(secret: str, public_keys: Iterable[str], folder: Path) -> Iterator[None]:
    """Adds a backup's keys to the folder, and removes them again if the block fails.

    The private key is not written if FERO_SIGNING_KEY already gives it.
    """
    key_file, listing = folder / KEY_FILE, folder / PUBLIC_KEYS_FILE
    with ExitStack() as undo:
        try:
            if not folder.exists():
                undo.callback(_remove_if_empty, folder)
            make_data_folder(folder)
            if listing.exists():
                undo.callback(os.truncate, listing, listing.stat().st_size)
            else:
                undo.callback(listing.unlink, missing_ok=True)
        except OSError as error:
            raise SetupError(f"Cannot use {folder}: {error.strerror}.") from error
        if secret_in_use(folder) is None:
            undo.callback(key_file.unlink, missing_ok=True)
            secret_in(folder, secret)
        _list_in(folder, public_keys)
        yield
        undo.pop_all()


async def registered(database: "Database | PlainConnection") -> list[tuple[str, str, datetime]]:
    """Returns the id, public key and date of each key in the database, newest first."""
    query = "SELECT id, public_key, created_at FROM signing_keys ORDER BY created_at DESC"
    return [(id_, key.hex(), created_at) for id_, key, created_at in await database.fetch(query)]


def vouch_for(signer: Signer, folder: Path) -> None:
    """Adds the key to the folder's list of trusted public keys.

    The database's own list cannot be trusted: whoever can write to Postgres can add to it.
    """
    _list_in(folder, [signer.public_key.hex()])


def old_public_keys() -> list[str]:
    keys = os.environ.get("FERO_OLD_PUBLIC_KEYS", "").replace(",", " ").split()
    if not all(re.fullmatch("[0-9a-fA-F]{64}", key) for key in keys):
        raise SetupError("FERO_OLD_PUBLIC_KEYS takes public keys of 64 hex digits, as in /v1/keys.")
    return keys


def vouched_keys(folder: Path) -> frozenset[str]:
    """Returns the trusted public keys: the folder's, FERO_OLD_PUBLIC_KEYS and the one in use."""
    keys = _listed_in(folder) + old_public_keys()
    if secret := secret_in_use(folder):
        keys.append(Signer(secret).public_key.hex())
    return frozenset(key.lower() for key in keys)


def kept_in(folder: Path) -> str | None:
    """Returns the folder's private key, if it has one."""
    return secret_in(folder) if os.path.lexists(folder / KEY_FILE) else None


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _list_in(folder: Path, public_keys: Iterable[str]) -> None:
    if missing := sorted(set(public_keys).difference(_listed_in(folder))):
        try:
            with (folder / PUBLIC_KEYS_FILE).open("a+b") as keys:
                keys.seek(0)
                unfinished = keys.read()[-1:].strip()  # a line that was added by hand
                keys.write(b"\n" * len(unfinished) + "\n".join([*missing, ""]).encode())
                keys.flush()
                flush_to_disk(keys.fileno())
            sync(folder)
        except OSError as error:
            raise SetupError(f"Cannot list the public key in {folder}: {error.strerror}") from error


def _listed_in(folder: Path) -> list[str]:
    try:
        return (folder / PUBLIC_KEYS_FILE).read_text(errors="replace").split()
    except FileNotFoundError:
        return []
    except OSError as error:
        raise SetupError(f"Cannot read the public keys in {folder}: {error.strerror}") from error
