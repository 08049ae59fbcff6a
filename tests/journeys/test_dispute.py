import json

from tests.support.api import ok
from tests.support.operators import new_operator
from tests.support.positions import position
from tests.support.postgres import sql
from tests.support.server import fero
from tests.support.waiting import eventually


def test_a_missed_call_is_challenged_disputed_ruled_on_and_proved(api, operator, tmp_path):
    players = [api.player(name) for name in ("Věra", "Karel", "Ota")]
    hands = "hearts-9 bells-9", "hearts-10 leaves-9 leaves-10", "acorns-7 acorns-8"
    game = api.game(players=players, practice=position(*hands, top="hearts-king"))

    # Věra is down to one card, and calls only after Karel has laid his.
    ok(game.send(0, "play", "hearts-9"))
    [laid] = ok(game.send(1, "play", "hearts-10"))["events"]
    [call] = ok(game.send(0, "call"))["events"]
    challenge = ok(game.send(2, "challenge", seat=0))["events"][0]
    assert challenge["fault"] == "missed_call"

    dispute = ok(game.dispute(0, challenge["seq"], "I did call in time."))
    assert ok(game.get("disputes", 2))["items"] == []
    result = ok(game.send(0, "resign"))["view"]["result"]
    ok(game.post(f"disputes/{dispute['id']}/statements", 2, {"text": "Karel was first."}))

    # The referee reads what happened.
    told = {entry["seq"]: entry for entry in ok(game.get("timeline", operator))["items"]}
    [fault] = told[laid["seq"]]["faults"]
    assert (fault["seat"], fault["rule"], fault["closed"]["seq"]) == (0, "L2", challenge["seq"])
    assert f"Too late: the time to call ended at event {laid['seq']}" in told[call["seq"]]["text"]
    assert told[challenge["seq"]]["challenge"]["cites"] == laid["seq"]
    ok(game.rule(operator, dispute, "dismiss", "The call came after Karel's card."))
    assert (game.view()["result"], game.view()["ruling"]) == (result, None)

    # Věra checks it at home, with the host's key and a hash that she kept.
    file = tmp_path / "record.json"
    record = ok(game.get("record"))
    file.write_text(json.dumps(record))
    [key] = ok(api.get("/v1/keys"))["items"]
    proofs = "--key", key["public_key"], "--hash", call["hash"]
    assert fero("verify", file, *proofs).returncode == 0
    assert "after Karel's card" in fero("replay", file, "--event", challenge["seq"]).stdout

    record["events"][call["seq"] - 1]["at"] -= 5000
    file.write_text(json.dumps(record))
    forged = fero("verify", file, *proofs)
    assert forged.returncode == 1
    assert f"Event {call['seq']} was changed" in forged.stderr


def test_a_voided_game_ends_even_if_its_node_dies_straight_after_the_ruling(
    start_server, database_url
):
    server, api = start_server()
    game, referee = api.game(turn_seconds=None), new_operator(api, database_url)
    dispute = ok(game.dispute(0))
    sql(database_url, f"ALTER TABLE seals ADD CONSTRAINT held CHECK (stream <> '{game.id}')")
    path, ruling = f"disputes/{dispute['id']}/rulings", {"verdict": "void", "reason": "Void."}
    assert game.post(path, referee, ruling, check=False).is_server_error  # half of it is stored
    server.kill()
    sql(database_url, "ALTER TABLE seals DROP CONSTRAINT held")
    assert sql(database_url, "SELECT status FROM games")[0]["status"] == "playing"

    sql(database_url, "UPDATE jobs SET due = now()")
    server.start()
    eventually(lambda: not sql(database_url, "SELECT FROM jobs"))
    assert (game.view()["status"], game.events()[-1]["reason"]) == ("abandoned", "voided")
