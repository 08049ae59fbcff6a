"""Which key a node may start with, and which one a backup holds."""

import asyncio
import json
import re
import zipfile
from contextlib import ExitStack

import pytest

from infra.errors import SetupError
from infra.keys.signing import Signer, secret_in, vouch_for, vouched_keys
from infra.schema import migrate
from infra.startup_checks import prepare_to_serve
from tests.support.commands import command, complaint, contents, done
from tests.support.postgres import all_rows, sql
from tests.support.server import Server
from tests.support.waiting import eventually

KEY, NEW_KEY, STRANGERS_KEY = "ab" * 32, "cd" * 32, "ef" * 32


def public(secret):
    return Signer(secret).public_key.hex()


def plant(url, secret):
    signer = Signer(secret)
    sql(url, "INSERT INTO signing_keys VALUES ($1, $2)", signer.id, signer.public_key)


@pytest.fixture
def start(database_url, tmp_path, monkeypatch):
    """Does what a node does before it serves, and returns its private key."""

    async def run(folder, key="", old="", **options):
        with monkeypatch.context() as patch:
            patch.setenv("FERO_SIGNING_KEY", key)
            patch.setenv("FERO_OLD_PUBLIC_KEYS", old)
            signer = await prepare_to_serve(database_url, tmp_path / folder, print, **options)
            return signer.secret

    return run


@pytest.fixture
def backup(database_url, tmp_path):
    def run(folder, key=None):
        settings = {"FERO_DATABASE_URL": database_url, "FERO_SIGNING_KEY": key}
        return command("backup", tmp_path / "backup", "--data", tmp_path / folder, **settings)

    return run


def key_in(file):
    with zipfile.ZipFile(file) as archive:
        return json.loads(archive.read("fero.json"))["signing_key"]


def test_of_two_nodes_that_would_each_make_a_key_one_starts(storage, database_url, tmp_path):
    nodes = [Server(tmp_path / name, storage._replace(database=database_url)) for name in "ab"]
    with ExitStack() as stack:
        for node in nodes:
            node.launch()
            stack.push(node)
        [refused] = eventually(lambda: [node for node in nodes if node.process.poll()])
        [serving] = set(nodes) - {refused}
        serving.wait_until_ready()
        [line] = refused.output.splitlines()
    assert "the same FERO_SIGNING_KEY" in line
    assert line.endswith(f"FERO_OLD_PUBLIC_KEYS={public(secret_in(serving.data))}")
    assert contents(refused.data) == {}
    assert len(sql(database_url, "TABLE signing_keys")) == 1


async def test_nodes_that_start_together_on_one_folder_share_its_key(database_url, tmp_path):
    nodes = (prepare_to_serve(database_url, tmp_path, print) for _ in range(4))
    assert len({signer.id for signer in await asyncio.gather(*nodes)}) == 1


async def test_another_key_is_refused_from_a_setting_or_a_file(start, database_url, tmp_path):
    await start("first", KEY)
    secret_in(tmp_path / "file")
    before = all_rows(database_url), contents(tmp_path / "file")
    for node in (("setting", NEW_KEY), ("file",)):
        with pytest.raises(SetupError, match="the same FERO_SIGNING_KEY"):
            await start(*node)
    assert (all_rows(database_url), contents(tmp_path / "file")) == before
    assert await start("setting", KEY) == KEY


async def test_the_refusal_says_how_to_go_on_without_a_lost_key(start):
    lost = await start("lost")
    with pytest.raises(SetupError) as refusal:
        await start("new")
    made = await start("new", old=re.search("KEYS=(.+)", str(refusal.value))[1])
    assert made != lost
    assert await start("new") == made


@pytest.mark.parametrize("setting", [NEW_KEY, ""], ids=["given", "made"])
async def test_the_key_is_changed_as_the_manual_says(start, tmp_path, capsys, setting):
    old = await start("data")
    (tmp_path / "data/signing.key").unlink()
    new = await start("data", setting)
    assert vouched_keys(tmp_path / "data") == {public(old), public(new)}
    assert f"from {Signer(old).id} to {Signer(new).id}" in capsys.readouterr().out


async def test_beside_a_serving_node_a_key_is_changed_only_by_the_setting(start_server, start):
    start_server(FERO_SIGNING_KEY=KEY)
    await start("second", KEY)
    await start("third", KEY)
    with pytest.raises(SetupError, match="Other nodes are serving"):
        await start("second")  # the setting was forgotten
    assert await start("second", NEW_KEY) == NEW_KEY
    with pytest.raises(SetupError, match=public(NEW_KEY)):
        await start("third", STRANGERS_KEY)
    assert await start("third", NEW_KEY) == NEW_KEY


async def test_folders_that_each_made_a_key_under_the_first_release_still_start(
    start, database_url, tmp_path
):
    await migrate(database_url, "0009")
    keys = {name: secret_in(tmp_path / name).strip() for name in "ab"}
    for key in keys.values():
        plant(database_url, key)
    for _ in range(2):
        assert {name: await start(name) for name in keys} == keys


async def test_no_node_goes_back_to_a_retired_key_unasked(start, database_url, tmp_path):
    old = await start("data")
    secret_in(tmp_path / "copy", old)
    await start("data", NEW_KEY)
    before = all_rows(database_url)
    for node in (("data",), ("copy",), ("stale setting", old)):
        with pytest.raises(SetupError, match=f"retired.*{Signer(NEW_KEY).id}"):
            await start(*node)
    assert all_rows(database_url) == before

    assert await start("data", reuse_key=True) == await start("copy") == old
    with pytest.raises(SetupError, match="retired"):
        await start("data", NEW_KEY)


async def test_nor_to_one_that_a_setting_replaced_under_the_first_release(
    start, database_url, tmp_path
):
    await migrate(database_url, "0009")
    for key in (secret_in(tmp_path / "data"), NEW_KEY):
        plant(database_url, key)
    await start("data", NEW_KEY)
    with pytest.raises(SetupError, match="retired"):
        await start("data")


async def test_a_planted_key_stops_nothing_and_is_not_trusted(
    start, backup, database_url, tmp_path
):
    key = await start("data")
    plant(database_url, STRANGERS_KEY)

    done(backup("data"))
    assert await start("data") == await start("another", key) == key
    assert await start("data", NEW_KEY) == NEW_KEY
    assert public(STRANGERS_KEY) not in vouched_keys(tmp_path / "data")


async def test_a_backup_holds_the_key_that_the_server_signs_with_now(start, backup, tmp_path):
    old = await start("data")
    await start("stopped", old)
    await start("data", NEW_KEY)
    for retired in (backup("data"), backup("data", old), backup("stopped", old)):
        assert f"now signs with the key {Signer(NEW_KEY).id}" in complaint(retired)
    done(backup("data", NEW_KEY))
    assert key_in(tmp_path / "backup") == NEW_KEY

    await start("data", reuse_key=True)
    assert f"now signs with the key {Signer(old).id}" in complaint(backup("data", NEW_KEY))
    done(backup("data"))
    assert key_in(tmp_path / "backup") == old


async def test_so_does_a_backup_of_the_first_release(backup, database_url, tmp_path):
    await migrate(database_url, "0009")
    for key in (secret_in(tmp_path / "data"), NEW_KEY):
        plant(database_url, key)
        vouch_for(Signer(key), tmp_path / "data")
    plant(database_url, STRANGERS_KEY)
    assert f"now signs with the key {Signer(NEW_KEY).id}" in complaint(backup("data"))
    done(backup("data", NEW_KEY))


async def test_a_change_of_key_during_a_backup_spoils_it(
    start, backup, database_url, tmp_path, monkeypatch
):
    def dump(*_):
        yield b"dump"
        sql(database_url, "UPDATE current_key SET public_key = $1", Signer(NEW_KEY).public_key)

    await start("data")
    monkeypatch.setattr("infra.embedded.dumps.dump", dump)
    assert "now signs with" in backup("data").stderr.splitlines()[-1]
    assert not (tmp_path / "backup").exists()
