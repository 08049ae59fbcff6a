"""URLs as managed databases hand them out, on a Postgres with real TLS and a real standby."""

import asyncio
import shutil
import signal
import socket
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import asyncpg
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from infra.connecting import connect
from infra.embedded import dumps, installed_programs, own_servers
from infra.embedded.locks import locked
from infra.embedded.os_user import hand_to_servers
from infra.embedded.process import Launcher
from infra.errors import SetupError
from infra.schema import has_tables
from tests.support.api import Api, ok
from tests.support.commands import command, done
from tests.support.ports import free_port
from tests.support.postgres import sql
from tests.support.server import Server

NEON = "sslmode=require&channel_binding=require"


def certificate():
    """A self-signed one for localhost, and its key."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=localhost")
    signed = (
        x509.CertificateBuilder(
            name, name, key.public_key(), 1, now - timedelta(days=1), now + timedelta(days=1)
        )
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost")]), critical=False)
        .sign(key, hashes.SHA256())
    )
    secret = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    return signed.public_bytes(Encoding.PEM), secret


def on_tcp(launcher, cluster, port):
    for path in (cluster, *cluster.rglob("*")):
        hand_to_servers(path)
    settings = f"--port={port} --listen_addresses=127.0.0.1 --unix_socket_directories= --ssl=on"
    status = cluster / "postmaster.pid"
    status.unlink(missing_ok=True)
    return launcher.run(
        "postgres",
        ["-D", "/proc/self/cwd", "--fsync=off", "--max_connections=200", *settings.split()],
        cwd=cluster,
        until=lambda _: status.exists() and "ready" in status.read_text(),
        stop=[(signal.SIGQUIT, 5)],
    )


@pytest.fixture(scope="module")
def managed(tmp_path_factory):
    """A primary and a standby, which take only TLS and a password."""
    folder, programs = tmp_path_factory.mktemp("managed"), installed_programs(print)
    with own_servers(folder, redis=False, progress=print) as urls:
        sql(urls.database, "CREATE ROLE club LOGIN PASSWORD 'p@ss,word'")
        for name in ("club", "served"):
            sql(urls.database, f"CREATE DATABASE {name} OWNER club")
        sql(urls.database, "CHECKPOINT")
    cluster, copy = folder / "postgres", folder / "standby"
    primary, standby = free_port(), free_port()
    with locked(folder / "servers.lock", timeout=60, refusal="Still running.") as lock:
        for name, content in zip(("server.crt", "server.key"), certificate(), strict=True):
            (cluster / name).touch(0o600)
            (cluster / name).write_bytes(content)
        (cluster / "pg_hba.conf").write_text("hostssl all all 127.0.0.1/32 scram-sha-256\n")
        (folder / "other.crt").write_bytes(certificate()[0])
        shutil.copytree(cluster, copy)
        (copy / "standby.signal").touch()
        launcher = Launcher(programs, folder, lock)
        with on_tcp(launcher, cluster, primary), on_tcp(launcher, copy, standby):
            yield SimpleNamespace(
                url=f"postgresql://club:p%40ss,word@localhost:{primary}/club",
                root=cluster / "server.crt",
                other_root=folder / "other.crt",
                primary=primary,
                standby=standby,
                programs=programs,
            )


@pytest.fixture(autouse=True)
def _system_trusts_the_server(managed, monkeypatch, tmp_path):
    monkeypatch.setenv("SSL_CERT_FILE", str(managed.root))
    monkeypatch.setenv("HOME", str(tmp_path))


def dumped(managed, url):
    return b"".join(dumps.dump(managed.programs, url))


@pytest.mark.parametrize(
    "query",
    [
        NEON,
        f"{NEON}&connect_timeout=10&options=-c%20jit%3Doff",
        "sslrootcert=system",
        "sslmode=verify-full&sslrootcert=system&sslnegotiation=direct",
        "sslmode=verify-ca&sslrootcert={root}&application_name=fero&client_encoding=latin1",
        "channel_binding=prefer&gssencmode=disable&sslsni=1&sslcompression=0&ssl=true",
        "keepalives=1&keepalives_idle=30&tcp_user_timeout=9000&connect_timeout=0",
    ],
)
async def test_a_pool_and_pg_dump_take_libpqs_parameters(managed, query):
    url = f"{managed.url}?{query.format(root=managed.root)}"
    async with asyncpg.create_pool(url, connect=connect, min_size=0) as pool:
        assert await pool.fetchval("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")
        assert await pool.fetchval("SHOW client_encoding") == "UTF8"
    assert dumped(managed, url).startswith(b"PGDMP")


async def test_an_address_may_stand_for_the_host(managed):
    url = f"postgresql://club:p%40ss,word@/club?hostaddr=127.0.0.1&port={managed.primary}"
    assert not await has_tables(url)
    assert dumped(managed, url).startswith(b"PGDMP")


@pytest.mark.parametrize("query", [NEON, "sslrootcert=system", "sslmode=prefer&sslrootcert=system"])
@pytest.mark.parametrize("wrong", ["authority", "name"])
async def test_a_server_that_cannot_prove_who_it_is_is_refused(managed, monkeypatch, query, wrong):
    url = f"{managed.url}?{query}"
    if wrong == "name":
        url = url.replace("localhost", "127.0.0.1")
    else:
        monkeypatch.setenv("SSL_CERT_FILE", str(managed.other_root))
    with pytest.raises(SetupError, match=r"Cannot verify .* `sslrootcert=FILE`"):
        await has_tables(url)
    with pytest.raises(SetupError, match="certificate"):
        dumped(managed, url)


async def test_channel_binding_takes_a_providers_own_root(managed, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(managed.other_root))
    assert not await has_tables(f"{managed.url}?{NEON}&sslrootcert={managed.root}")


async def test_the_systems_roots_may_be_in_a_folder_or_missing(managed, monkeypatch, tmp_path):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "absent"))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
    with pytest.raises(SetupError, match="root certificates were not found"):
        await has_tables(f"{managed.url}?{NEON}")
    shutil.copy(managed.root, tmp_path / "ca-certificates.crt")
    assert not await has_tables(f"{managed.url}?{NEON}")


@pytest.mark.parametrize(
    "query",
    [
        "channel_binding=require&sslmode=disable",
        "channel_binding=required",
        "sslrootcert=system&sslmode=disable",
        "require_auth=scram-sha-256",
        "gssencmode=require",
        "sslcertmode=require",
        "sslcrldir=revoked",
        "connect_timeout=soon",
        "hostaddr=127.0.0.1",
        "pgbouncer=true",
    ],
)
async def test_a_parameter_that_cannot_be_honoured_is_named(managed, query):
    with pytest.raises(SetupError, match=query.partition("=")[0]):
        await has_tables(f"{managed.url}?{query}")


async def test_channel_binding_is_not_dropped_on_a_unix_socket(tmp_path):
    with pytest.raises(SetupError, match="need TLS"):
        await has_tables(f"postgresql://fero@/fero?host={tmp_path}&{NEON}")


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    "hosts",
    ["localhost:{},localhost:{}/club?", "/club?host=localhost,localhost&port={},{}&"],
    ids=["address", "query"],
)
async def test_of_a_primary_and_a_standby_the_primary_is_written_to(managed, hosts, order):
    ports = [managed.primary, managed.standby][::order]
    url = f"postgresql://club:p%40ss,word@{hosts.format(*ports)}{NEON}"
    assert not await has_tables(url)
    connection = await connect(url)
    await connection.execute("CREATE TABLE beers ()")
    dump = dumped(managed, url)
    await connection.execute("DROP TABLE beers")

    dumps.load(managed.programs, url, [dump])

    await connection.execute("DROP TABLE beers")
    await connection.close()


def test_the_server_and_its_commands_pass_over_a_standby(managed, storage, tmp_path):
    hosts = f"@localhost:{managed.standby},"
    url = f"{managed.url}?{NEON}".replace("@", hosts).replace("/club?", "/served?")

    done(command("migrate", "--data", tmp_path, FERO_DATABASE_URL=url))
    with Server(tmp_path, storage._replace(database=url)) as server, Api(server.url) as api:
        ok(api.game().send(0, "resign"))
        done(command("operator", "create", "Věra", "--data", tmp_path, FERO_DATABASE_URL=url))
        done(command("backup", tmp_path / "backup", "--data", tmp_path, FERO_DATABASE_URL=url))


async def test_a_silent_host_is_passed_over_and_is_not_asked_first_again(managed):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = managed.url.replace("@", f"@127.0.0.1:{silent.getsockname()[1]},")
        for _ in range(3):
            await (await connect(url, timeout=2)).close()
        silent.setblocking(False)
        silent.accept()[0].close()
        with pytest.raises(BlockingIOError):
            silent.accept()


async def test_connect_timeout_limits_the_wait():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"postgresql://fero@127.0.0.1:{silent.getsockname()[1]}?connect_timeout=1"
        connecting = asyncio.create_task(connect(url, timeout=600))
        await asyncio.wait([connecting], timeout=30)
        assert isinstance(connecting.exception(), TimeoutError)
