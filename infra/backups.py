"""A backup: a zip file of a manifest, which holds the keys, and a dump of the database."""

import os
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Annotated
from zipfile import BadZipFile, ZipFile, ZipInfo

import msgspec
from msgspec import Meta, Struct, json

from infra.embedded.dumps import CHUNK
from infra.embedded.folders import flush_to_disk, sync
from infra.errors import SetupError
from infra.schema import REVISIONS

FORMAT = 1
MANIFEST = "fero.json"
DUMP = "database.dump"

_LARGEST_MANIFEST = 1_000_000
_UNREADABLE = BadZipFile, EOFError, KeyError, RuntimeError, ValueError, zlib.error


class _Versioned(Struct, frozen=True):
    format: int


class Manifest(_Versioned, frozen=True):
    revision: str
    made_at: datetime
    signing_key: Annotated[str, Meta(pattern="^[0-9a-f]{64}$")]
    public_keys: list[str]


def write(path: Path, manifest: Manifest, dump: Iterable[bytes]) -> None:
    """Writes a backup to a temporary file and renames it, so `path` is never half a backup."""
    try:
        target = Path(os.path.realpath(path))
        if target.exists() and not target.is_file():
            raise SetupError(f"{path} is not a file: give the backup a name of its own.")
        descriptor, draft = tempfile.mkstemp(".draft", f".{target.name}.", target.parent)
        try:
            with os.fdopen(descriptor, "wb") as file:
                with ZipFile(file, "w") as archive:
                    archive.writestr(_member(MANIFEST, manifest), json.encode(manifest))
                    with archive.open(_member(DUMP, manifest), "w", force_zip64=True) as member:
                        member.writelines(dump)
                file.flush()
                flush_to_disk(descriptor)
            Path(draft).replace(target)
        finally:
            Path(draft).unlink(missing_ok=True)
        sync(target.parent)
    except OSError as error:
        raise SetupError(f"Cannot write {path}: {error.strerror}.") from error


def _member(name: str, manifest: Manifest) -> ZipInfo:
    member = ZipInfo(name, manifest.made_at.timetuple()[:6])
    member.external_attr = 0o600 << 16
    return member


class Backup:
    """An open backup that this version of Fero can restore, unless its dump proves damaged."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with self._errors_explained():
            self._archive = ZipFile(path)
            with self._archive.open(MANIFEST) as member:
                text = member.read(_LARGEST_MANIFEST)
            newer = SetupError(f"{path} is from a newer Fero: upgrade, and then restore it.")
            if json.decode(text, type=_Versioned).format > FORMAT:
                raise newer
            self.manifest = json.decode(text, type=Manifest)
            if self.manifest.revision not in REVISIONS:
                raise newer
            self.size = self._archive.getinfo(DUMP).file_size

    def close(self) -> None:
        self._archive.close()

    def dump(self) -> Iterator[bytes]:
        """Yields the database dump. A wrong checksum raises only after the last chunk."""
        with self._errors_explained(), self._archive.open(DUMP) as member:
            yield from iter(partial(member.read, CHUNK), b"")

    @contextmanager
    def _errors_explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise SetupError(f"Cannot read {self._path}: {error.strerror or error}.") from error
        except (*_UNREADABLE, msgspec.DecodeError) as error:
            raise SetupError(f"{self._path} is damaged, or is not a Fero backup.") from error
