"""What Postgres holds after a random match is that match: folded, chained and sealed."""

import hashlib
import hmac
import json
from random import Random

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from msgspec import json as typed_json

from domain.game.evolve import fold
from domain.game.view import player_view, spectator_view
from tests.service.positions import random_play, stored_events
from tests.support.api import ok
from tests.support.postgres import log_rows, sql


@pytest.fixture(scope="module")
def played(api, players):
    """The game, and the seat and view of each reply."""
    game = api.game(4, players=players, practice={"starting_cards": [2, 3, 4, 2]})
    steps = random_play(game, Random(0), mischief=0.4)
    return game, [(seat, ok(reply)["view"]) for seat, _, reply in steps if reply.is_success]


def seal_of(database, game):
    query = """SELECT seq, signature, public_key FROM seals
        JOIN signing_keys ON id = key_id WHERE stream = $1"""
    return sql(database, query, game.id)


def test_the_fold_of_the_stored_events_is_each_view_that_was_sent(played, database):
    game, views = played
    events = stored_events(database, game)
    names = {player.id: player.name for player in game.players}
    assert views[-1][1]["status"] == "finished"
    for seat, view in views:
        state = fold(events[: view["seq"]])
        folded = player_view(spectator_view(state, names), state, seat, game.invite)
        assert json.loads(typed_json.encode(folded)) == view


def test_the_chain_links_up_from_the_committed_seed(played, database):
    game, _ = played
    rows, shown = log_rows(database, game.id), game.events()
    seed = bytes.fromhex(json.loads(rows[0].body)["seed"])
    assert shown[0]["commitment"] == hashlib.sha256(seed).hexdigest()
    key, previous = hmac.digest(seed, b"fero/chain", "sha256"), bytes(32)
    for row, event in zip(rows, shown, strict=True):
        canonical = json.dumps(json.loads(row.body), sort_keys=True, separators=(",", ":"))
        assert row.body == canonical.encode()
        previous = hmac.digest(key, previous + canonical.encode(), "sha256")
        assert row.hash == previous == bytes.fromhex(event["hash"])


def test_the_log_holds_no_name_and_no_invite(played, database):
    game, _ = played
    log = "".join(row.body.decode() for row in log_rows(database, game.id))
    assert game.players[0].id in log
    assert game.players[0].name not in log
    assert game.invite not in log


def test_a_finished_or_abandoned_game_is_sealed(played, table, database):
    abandoned = table(joined=1, public=True)
    assert seal_of(database, abandoned) == []
    ok(abandoned.post("leave", 0))
    for game in (played[0], abandoned):
        [(seq, signature, public_key)] = seal_of(database, game)
        last = game.events()[-1]
        assert seq == last["seq"]
        Ed25519PublicKey.from_public_bytes(public_key).verify(
            signature, bytes.fromhex(last["hash"])
        )
