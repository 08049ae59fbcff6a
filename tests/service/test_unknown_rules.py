"""A node meets a game that a newer Fero has stored."""

import asyncio
import json

import pytest

from domain.chain import GENESIS, canonical, link
from domain.game.seed import chain_key
from infra.database import open_database
from infra.ids import new_id
from service.audit.run import findings
from tests.support.api import Game, refusal
from tests.support.in_process import Apps
from tests.support.postgres import log_rows, sql


@pytest.fixture(scope="module")
def apps(storage, tmp_path_factory):
    return Apps(storage, tmp_path_factory.mktemp("newer"), 1)


@pytest.mark.parametrize(
    "change",
    [
        lambda first: first.update(rules=3),
        lambda first: first["settings"]["rules"].update(jokers=2),
    ],
)
def test_it_is_refused_and_the_audit_does_not_call_it_altered(
    api, table, players, database, change
):
    game = Game(api, new_id("g"), players)
    first = json.loads(log_rows(database, table(public=True).id)[0].body) | {"game": game.id}
    change(first)
    hash_ = link(chain_key(bytes.fromhex(first["seed"])), GENESIS, canonical(first))
    insert = "INSERT INTO events VALUES ($1, 1, $2, $3)"
    sql(database, insert, game.id, hash_, canonical(first).decode())

    async def audited():
        async with open_database(database) as connected:
            return await findings(connected, [game.id], ())

    for reply in api.get(game.path), game.post("join", 0), game.send(0, "resign"):
        assert refusal(reply) == (503, "unknown_rules")
    assert asyncio.run(audited())[game.id].kind == "newer"
