"""Dumps and loads any Postgres database as a stream, with the pinned client programs."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO
from urllib.parse import quote, unquote, urlencode, urlsplit

from infra.connecting import parsed
from infra.errors import SetupError

CHUNK = 256 * 1024

# asyncpg sends any other parameter of a URL to the server as a setting. libpq would refuse it.
_FOR_LIBPQ = re.compile(
    r"host|port|dbname|user|passfile|service|target_session_attrs|krbsrvname|gsslib"
    r"|ssl(mode|cert|key|rootcert|crl|negotiation|_m.._protocol_version)"
    r"|application_name|channel_binding|connect_timeout|gssencmode|options|tcp_user_timeout"
    r"|keepalives(_idle|_interval|_count)?"
)
_UNKNOWN_BEFORE_17 = b"SET transaction_timeout = 0;\n"


def dump(programs: Path, url: str) -> Iterator[bytes]:
    """Yields a dump of one snapshot of the database, which goes on serving meanwhile."""
    options = [
        *("--format=custom", "--compress=zstd", "--exclude-extension=*"),
        *("--no-publications", "--no-subscriptions"),
        "--exclude-table-data=changes",  # its transaction ids mean nothing to another cluster
    ]
    with _running(programs / "pg_dump", options, url) as (_, output):
        yield from iter(partial(output.read, CHUNK), b"")


def load(programs: Path, url: str, chunks: Iterable[bytes]) -> None:
    """Loads a dump in one transaction, so a failure leaves the database empty.

    The script is piped through psql, since pg_restore connects only to Postgres 17 or later.
    """
    restoring = [
        *("--file=-", "--single-transaction"),
        *("--no-owner", "--no-privileges", "--no-tablespaces", "--no-comments"),
    ]
    running = ["--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=on", f"--output={os.devnull}"]
    with (
        ThreadPoolExecutor(1) as thread,
        _running(programs / "pg_restore", restoring) as (archive, script),
        _running(programs / "psql", running, url) as (database, _),
    ):
        feeding = thread.submit(_feed, archive, chunks)
        for line in script:
            if line == _UNKNOWN_BEFORE_17:
                break
            database.write(line)
        shutil.copyfileobj(script, database, CHUNK)
        feeding.result()


def without_password(url: str) -> tuple[str, dict[str, str]]:
    """Splits a URL into one without the password, and an environment that holds it.

    Any user of the machine can read a command line.
    """
    address, parameters = parsed(url)
    parts = urlsplit(address)
    credentials, _, hosts = parts.netloc.rpartition("@")
    user, _, password = credentials.partition(":")
    given = {"dbname" if name == "database" else name: v for name, v in parameters.items()}
    password = unquote(password) or given.get("password", "")
    query = urlencode({k: v for k, v in given.items() if _FOR_LIBPQ.fullmatch(k)}, quote_via=quote)
    public = f"postgresql://{user}{'@' if user else ''}{hosts}{parts.path}?{query}"
    return public.removesuffix("?"), {"PGPASSWORD": password} if password else {}


def _feed(pipe: IO[bytes], chunks: Iterable[bytes]) -> None:
    with suppress(BrokenPipeError), pipe:  # a program that stops reading reports the error
        pipe.writelines(chunks)


@contextmanager
def _running(
    program: Path, options: list[str], url: str | None = None
) -> Iterator[tuple[IO[bytes], IO[bytes]]]:
    """Runs a program, and yields its input and output. Raises on leaving if it has failed."""
    environment = {**os.environ, "LC_ALL": "C", "PGCONNECT_TIMEOUT": "10"}
    if url:
        public, secret = without_password(url)
        options = [*options, "--no-password", f"--dbname={public}"]
        environment |= secret
    with tempfile.TemporaryFile() as errors:
        process = subprocess.Popen(
            [program, *options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
            env=environment,
        )
        assert process.stdin
        assert process.stdout
        try:
            with suppress(BrokenPipeError):
                yield process.stdin, process.stdout
                process.stdin.close()
            process.wait()
        finally:
            process.kill()
            process.wait()
            process.stdout.close()
            with suppress(BrokenPipeError):
                process.stdin.close()
        if process.returncode:
            errors.seek(0)
            text = errors.read().decode(errors="replace")
            reason = re.search(r"(?:error|ERROR|FATAL): +(.+)", text)
            raise SetupError(
                f"{program.name} failed: {reason[1] if reason else 'it was cut short'}"
            )
