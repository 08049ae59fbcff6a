import json
import re
import secrets

from bench.operations import OPERATIONS
from domain.replay.verify import as_record, verify
from fero_client.signatures import is_signed
from infra.stores.accounts import ERASED_NAME
from tests.support.accounts import me, sign_in, with_login
from tests.support.api import ok, refusal
from tests.support.postgres import all_rows, sql
from tests.support.tournaments import new_tournament


def busy_life(api, mark, others):
    """A player who has left `mark` wherever one can write, their login, and the ids concerned."""
    player, login = with_login(api, f"Name {mark}")
    api.token(player, "read", name=f"Token {mark}")
    league = ok(api.post("/v1/leagues", others[0], {"name": "League"}))["id"]
    for member in (player, *others):
        ok(api.post(f"/v1/leagues/{league}/members", member))
    game = api.game(players=[player, *others], forfeit=f"Forfeit {mark}", league=league)
    ok(game.send(0, "resign"))
    dispute = ok(game.dispute(0, reason=f"Reason {mark}"))
    ok(game.post(f"disputes/{dispute['id']}/statements", 0, {"text": f"Statement {mark}"}))
    ok(game.post("shares", 0))
    tournament = new_tournament(api, 2, others[0])
    guest = tournament.add(f"Guest {mark}")
    tournament.seat()
    ok(api.post("/v1/claims", player, {"code": guest["claim"]["code"]}))
    ok(tournament.request("PUT", f"staff/{player.id}", {"role": "organiser"}))
    penalty = {"entrant": next(iter(tournament.players)), "points": 1, "reason": f"Why {mark}"}
    ok(tournament.post("penalties", penalty, by=player))
    ids = {"game": game.id, "tournament": tournament.id, "league": league, "member": player.id}
    return player, login, ids | {"number": "1"}


def all_that_is_sent(api, viewer, ids):
    """The reply to every GET that those ids can fill, so that a new route is covered too."""
    sent = {}
    for endpoint in OPERATIONS:
        if (
            endpoint.method == "GET"
            and endpoint.path.startswith("/v1/")
            and ids.keys() >= {*endpoint.path_ids}
        ):
            path = endpoint.path.format(**ids)
            if endpoint.streams:
                with api.stream(path, viewer) as messages:
                    sent[path] = json.dumps(next(messages))
            else:
                own = api.get(path, viewer, mine=True)
                sent[path] = (own if own.is_success else api.get(path, viewer)).text
    return sent


def test_an_export_holds_what_a_player_wrote_and_no_secret(api, players):
    player, login, ids = busy_life(api, "mine", players[:2])
    reply = api.get("/v1/players/me/export", player)
    export = ok(reply)
    assert (export["profile"]["name"], export["profile"]["login"]) == ("Name mine", login)
    assert [token["name"] for token in export["tokens"]] == [None, "Token mine"]
    assert export["data"]["games"] == [{"game": ids["game"], "status": "finished"}]
    assert set(re.findall(r"(\w+) mine", reply.text)) == {
        *("Name", "Token", "Forfeit", "Reason", "Statement", "Guest", "Why")
    }
    assert "argon2" not in reply.text
    assert player.token not in reply.text


def test_erasure_leaves_no_trace_in_any_table_or_reply_and_games_still_verify(
    api, other_node, database
):
    mark, others = secrets.token_hex(8), [api.player(), api.player()]
    player, login, ids = busy_life(api, mark, others)

    def traces():
        return {
            (node, path)
            for node in (api, other_node)
            for path, reply in all_that_is_sent(node, others[0], ids).items()
            if mark in reply or login in reply
        }

    assert len(traces()) > 20
    ok(api.delete("/v1/players/me", player))
    assert traces() == set()
    stored = all_rows(database)
    for trace in (mark, login):
        assert trace not in stored
        assert trace.encode().hex() not in stored
    assert refusal(me(other_node, player)) == (401, "unauthorized")
    assert refusal(sign_in(other_node, login)) == (401, "unauthorized")
    record = other_node.get(f"/v1/games/{ids['game']}/record", others[0])
    assert ERASED_NAME in record.text
    assert verify(as_record(ok(record)), is_signed)


def test_an_open_stream_forgets_the_name_of_an_erased_inviter(api, other_node):
    game, guest = api.game(joined=1), api.player()
    ok(game.post("invitations", 0, {"player": guest.id}))
    with other_node.stream("/v1/players/me/stream", guest) as news:
        assert "Player 0" in json.dumps(next(news))
        ok(api.delete("/v1/players/me", game.players[0]))
        assert "Player 0" not in json.dumps(next(news))


def test_erasure_reaches_the_name_under_which_an_organiser_entered_the_player(api, other_node):
    tournament, player = new_tournament(api, 2, venue="online", public=True), api.player()
    guest = tournament.add("Guest name")
    [table] = tournament.seat()
    game = tournament.game(table).on(other_node)
    assert "Guest name" in json.dumps(game.view(None))
    ok(api.post("/v1/claims", player, {"code": guest["claim"]["code"]}))
    ok(api.delete("/v1/players/me", player))
    assert "Guest name" not in json.dumps(game.view(None))


def test_an_export_of_many_rows_has_each_once(api, database):
    player = api.player()
    rows = "SELECT $1 || n, $1, repeat('ž', 100) FROM generate_series(1, 1234) AS n"
    sql(database, f"INSERT INTO texts {rows}", player.id)

    texts = ok(api.get("/v1/players/me/export", player))["data"]["texts"]

    assert sorted(text["id"] for text in texts) == sorted(
        f"{player.id}{n + 1}" for n in range(1234)
    )
    assert {text["body"] for text in texts} == {"ž" * 100}
