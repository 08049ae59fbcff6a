import stat
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from infra.errors import SetupError
from infra.keys import known_keys
from infra.keys.signing import KEY_FILE, Signer, secret_in, vouched_keys
from infra.log import event_seals
from tests.infra.appends import command, commit


def test_nodes_that_start_together_make_one_key_that_only_its_owner_can_read(tmp_path):
    folder = tmp_path / "data"
    with ThreadPoolExecutor(8) as nodes:
        secrets = set(nodes.map(secret_in, [folder] * 8))

    assert secrets == {secret_in(folder)}
    assert [path.name for path in folder.iterdir()] == [KEY_FILE]
    assert stat.S_IMODE((folder / KEY_FILE).stat().st_mode) == 0o600


def test_each_folder_has_its_own_key(tmp_path):
    assert Signer(secret_in(tmp_path / "a")).id != Signer(secret_in(tmp_path / "b")).id


@pytest.mark.parametrize("damaged", [b"", b"abcd", b"z" * 64, b"\xff" * 64])
def test_a_damaged_key_is_refused_and_not_replaced(tmp_path, damaged):
    (tmp_path / KEY_FILE).write_bytes(damaged)
    with pytest.raises(SetupError, match="64 hex digits"):
        Signer(secret_in(tmp_path))
    assert (tmp_path / KEY_FILE).read_bytes() == damaged


def test_a_keys_id_does_not_pass_for_an_old_public_key(monkeypatch, tmp_path):
    old = Signer("ab" * 32)
    monkeypatch.setenv("FERO_OLD_PUBLIC_KEYS", f"{old.public_key.hex().upper()}, {old.id}")
    with pytest.raises(SetupError, match="FERO_OLD_PUBLIC_KEYS"):
        vouched_keys(tmp_path)


async def test_a_seal_can_be_checked_with_the_public_key_in_the_database(database, tmp_path):
    signer = Signer(secret_in(tmp_path))
    async with database.connection() as connection:
        for _ in range(2):
            await known_keys.add(connection, signer)
    ending = command("game", events=2)
    last = ending.rows[-1]

    await commit(database, ending._replace(writes=[partial(event_seals.add, signer, "game", last)]))

    [(seq, signature, public_key)] = await database.fetch(
        "SELECT seq, signature, public_key FROM seals JOIN signing_keys ON id = key_id"
    )
    assert seq == last.seq
    Ed25519PublicKey.from_public_bytes(public_key).verify(signature, last.hash)
