"""`fero backup` and `fero restore`."""

import json
import secrets
import signal
import stat
import subprocess
import zipfile
from functools import partial
from types import SimpleNamespace

import pytest

from infra import backups
from infra.embedded import own_servers
from infra.embedded.dumps import without_password
from infra.errors import SetupError
from infra.keys.signing import Signer, secret_in
from infra.schema import migrate
from tests.journeys.playing import move, play_out, quick_match
from tests.support.api import Api, ok
from tests.support.commands import command, complaint, contents, done
from tests.support.postgres import create_database, revision_of, sql, with_own_database
from tests.support.server import FERO, Server, environment
from tests.support.tournaments import new_tournament
from tests.support.waiting import PATIENCE, eventually

KEY, OTHER_KEY = secrets.token_hex(32), secrets.token_hex(32)
OLD_PUBLIC_KEY = Signer(secrets.token_hex(32)).public_key.hex()


def fero(name, file, data, database=None, key=None, **more):
    settings = {"FERO_DATABASE_URL": database, "FERO_SIGNING_KEY": key, **more}
    return command(name, *([file] if file else []), "--data", data, **settings)


def tables(url):
    return sql(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")


def rewritten(original, copy, dump=lambda dump: dump, **changes):
    with zipfile.ZipFile(original) as source, zipfile.ZipFile(copy, "w") as target:
        manifest = json.loads(source.read(backups.MANIFEST)) | changes
        target.writestr(backups.MANIFEST, json.dumps(manifest))
        target.writestr(backups.DUMP, dump(source.read(backups.DUMP)))
    return copy


@pytest.fixture(scope="module")
def club(storage, tmp_path_factory):
    """Backed up in mid-evening from a running server, whose key is a setting."""
    folder = tmp_path_factory.mktemp("club")
    urls, file = with_own_database(storage), folder / "backup"
    with Server(folder / "data", urls, FERO_SIGNING_KEY=KEY) as server, Api(server.url) as api:
        finished, playing = quick_match(api), quick_match(api)
        play_out(finished)
        move(playing)
        tournament = new_tournament(api, 3, venue="online")
        (table,) = tournament.seat()
        tournament.check_in(table)
        record, events = ok(finished.get("record")), playing.events()
        made = fero(
            "backup", file, server.data, urls.database, KEY, FERO_OLD_PUBLIC_KEYS=OLD_PUBLIC_KEY
        )
    return SimpleNamespace(**locals(), data=server.data, database=urls.database)


def test_a_backup_is_private_and_shows_progress(club):
    assert "Backing up" in done(club.made).stderr
    assert stat.S_IMODE(club.file.stat().st_mode) == 0o600
    assert KEY not in club.made.output


def test_a_restored_server_passes_its_audit_and_plays_on(club, database_url, tmp_path):
    data = tmp_path / "data"
    restored = done(fero("restore", club.file, data))
    assert "Restoring: 100%" in restored.stderr
    assert (club.playing.id in restored.stdout, club.finished.id in restored.stdout) == (
        True,
        False,
    )
    assert (data / "signing.key").read_text().strip() == KEY
    assert stat.S_IMODE((data / "signing.key").stat().st_mode) == 0o600
    assert OLD_PUBLIC_KEY in (data / "public.keys").read_text().split()

    with Server(data, None) as server, Api(server.url) as api:
        playing, tournament = club.playing.on(api), club.tournament.on(api)
        assert ok(club.finished.on(api).get("record")) == club.record
        assert playing.events()[: len(club.events)] == club.events
        assert play_out(playing)["status"] == "finished"
        ok(tournament.game(club.table).send(2, "resign"))
        assert tournament.outcome(club.table)["left"] == club.table["entrants"][2:]
        assert len(tournament.seat()) == 1
        assert len(ok(api.get("/v1/keys"))["items"]) == 1
        done(fero("backup", tmp_path / "running", data))
    done(fero("backup", tmp_path / "stopped", data))

    done(fero("restore", tmp_path / "stopped", tmp_path / "again", database_url))
    assert "Altered: 0" in done(fero("audit", None, tmp_path / "again", database_url)).stdout
    assert "already holds a database" in complaint(fero("restore", club.file, data))


def test_a_role_with_a_password_restores_and_backs_up_its_own_database(club, tmp_path):
    with own_servers(tmp_path / "outside", redis=False, progress=print) as urls:
        sql(urls.database, "CREATE ROLE guarded LOGIN PASSWORD 'p@ss/word+'")
        sql(urls.database, "CREATE DATABASE pub OWNER guarded")
        rules = tmp_path / "outside/postgres/pg_hba.conf"
        rules.write_text(f"local all guarded scram-sha-256\n{rules.read_text()}")
        sql(urls.database, "SELECT pg_reload_conf()")
        url = urls.database.replace("fero@/postgres", "guarded:p%40ss%2Fword+@/pub")

        done(fero("restore", club.file, tmp_path / "data", url, KEY))
        done(fero("backup", tmp_path / "backup", tmp_path / "data", url, KEY))

        assert sql(url, "TABLE seals") == sql(club.database, "TABLE seals")
        with pytest.raises(Exception, match="append-only"):
            sql(url, "DELETE FROM events")
    assert not (tmp_path / "data/signing.key").exists()


@pytest.mark.parametrize(
    ("url", "public"),
    [
        (
            "postgres://me:a%20b@db:1,db2:2/fero",
            "postgresql://me@db:1,db2:2/fero?target_session_attrs=read-write",
        ),
        ("postgresql://db?password=a+b&sslmode=require&jit=off", "postgresql://db?sslmode=require"),
    ],
)
def test_no_password_goes_on_a_command_line(url, public):
    assert without_password(url) == (public, {"PGPASSWORD": "a b"})


async def test_an_older_database_is_backed_up_as_it_is_and_migrated_when_restored(
    club, storage, database_url, tmp_path
):
    await migrate(database_url, "0002")
    done(fero("backup", tmp_path / "old", tmp_path, database_url, KEY))
    assert revision_of(database_url) == "0002"

    target = create_database(storage.database)
    done(fero("restore", tmp_path / "old", tmp_path / "data", target))
    assert revision_of(target) == revision_of(club.database)


def flipped(content):
    middle = len(content) // 2
    return content[:middle] + bytes([content[middle] ^ 1]) + content[middle + 1 :]


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda good, bad: None, "No such file"),
        (lambda good, bad: bad.mkdir(), "Is a directory"),
        (lambda good, bad: bad.write_text("Věra,Jana"), "not a Fero backup"),
        (lambda good, bad: zipfile.ZipFile(bad, "w").close(), "not a Fero backup"),
        (lambda good, bad: bad.write_bytes(good.read_bytes()[:-100]), "damaged"),
        (lambda good, bad: bad.write_bytes(flipped(good.read_bytes())), "damaged"),
        (lambda good, bad: rewritten(good, bad, signing_key="none"), "damaged"),
        (lambda good, bad: rewritten(good, bad, revision="9999"), "newer Fero"),
        (lambda good, bad: rewritten(good, bad, format=2, made_at=0), "newer Fero"),
    ],
    ids=["absent", "folder", "text", "zip", "cut", "bit", "key", "schema", "format"],
)
def test_a_bad_file_is_refused_and_nothing_is_made(club, tmp_path, spoil, reason):
    spoil(club.file, tmp_path / "bad")
    assert reason in complaint(fero("restore", tmp_path / "bad", tmp_path / "data"))
    assert not (tmp_path / "data").exists()


def test_another_signing_key_is_refused(club, tmp_path):
    refused = fero("restore", club.file, tmp_path, key=OTHER_KEY)
    assert "FERO_SIGNING_KEY is not the backup's" in complaint(refused)
    secret_in(tmp_path)
    before = contents(tmp_path)
    assert "signing.key is not the backup's" in complaint(fero("restore", club.file, tmp_path))
    assert contents(tmp_path) == before


def test_a_database_with_tables_is_refused(club, database_url, tmp_path):
    sql(database_url, "CREATE TABLE beers ()")
    assert "has tables" in complaint(fero("restore", club.file, tmp_path, database_url))
    assert (len(tables(database_url)), contents(tmp_path)) == (1, {})


def test_a_restore_that_postgres_refuses_half_way_changes_nothing(club, database_url, tmp_path):
    sql(database_url, "CREATE TYPE tokens AS ()")
    (tmp_path / "public.keys").write_text("ours")
    before = contents(tmp_path)
    failed = fero("restore", club.file, tmp_path, database_url)
    assert failed.exit_code == 1
    assert '"tokens" already exists' in failed.stderr.splitlines()[-1]
    assert (tables(database_url), contents(tmp_path)) == ([], before)


def test_a_dump_that_ends_early_leaves_no_data_folder(club, tmp_path):
    short = rewritten(club.file, tmp_path / "short", dump=lambda dump: dump[:-300])
    failed = fero("restore", short, tmp_path / "data")
    assert "pg_restore failed" in failed.stderr.splitlines()[-1]
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("error", [SetupError("pg_dump failed"), KeyboardInterrupt()], ids=repr)
def test_a_backup_that_is_cut_short_keeps_the_last_one(club, tmp_path, monkeypatch, error):
    def half(*_):
        yield b"half"
        raise error

    (tmp_path / "backup").write_bytes(club.file.read_bytes())
    before = contents(tmp_path)
    monkeypatch.setattr("infra.embedded.dumps.dump", half)
    assert fero("backup", tmp_path / "backup", club.data, club.database, KEY).exit_code == 1
    assert contents(tmp_path) == before


def test_a_restore_whose_terminal_is_closed_leaves_nothing(club, tmp_path):
    words = [FERO, "restore", club.file, "--data", tmp_path / "data"]
    as_in_a_terminal = partial(signal.signal, signal.SIGHUP, signal.SIG_DFL)
    with subprocess.Popen(words, env=environment(), preexec_fn=as_in_a_terminal) as restore:
        eventually(lambda: list(tmp_path.glob("data/draft-*/initdb.log")))
        restore.send_signal(signal.SIGHUP)
        restore.wait(PATIENCE)
    assert contents(tmp_path) == {}


def test_a_full_disk_gets_the_last_line_to_itself(club, tmp_path, monkeypatch):
    def write(_, __, dump):
        next(dump)
        raise SetupError("No space left.")

    monkeypatch.setattr(backups, "write", write)
    failed = fero("backup", tmp_path / "backup", club.data, club.database, KEY)
    assert failed.stderr.splitlines()[-1] == "Error: No space left."


def test_a_backup_that_could_not_be_restored_is_not_made(club, database_url, tmp_path):
    file = tmp_path / "backup"
    for reason, arguments in {
        "holds no database": (file, tmp_path),
        "none of Fero's tables": (file, club.data, database_url, KEY),
        "holds no signing key": (file, club.data, club.database),
        "never served this database": (file, club.data, club.database, OTHER_KEY),
        "is not a file": (tmp_path, club.data, club.database, KEY),
        "No such file": (tmp_path / "absent/backup", club.data, club.database, KEY),
    }.items():
        assert reason in complaint(fero("backup", *arguments))
    assert contents(tmp_path) == {}
