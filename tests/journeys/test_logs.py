"""The log of an evening with FERO_LOG_REQUESTS=on: what is in it, and what never is."""

import json
import logging
import sysconfig
from http.client import HTTPConnection
from pathlib import Path
from types import SimpleNamespace

import pytest
from websockets.sync.client import connect

from domain.game.cards import DECK
from service.logs import JsonLines
from tests.journeys.playing import play_out, quick_match
from tests.support.api import Api, ok
from tests.support.postgres import sql, with_own_database
from tests.support.programs import ROOT
from tests.support.server import Server
from tests.support.tournaments import new_tournament
from tests.support.waiting import PATIENCE

LOGIN = {"login": "zofie.k", "password": "correct horse"}
NAME, REASON = "Zofie Kratka", "He peeked at my hand."

# Postgres quotes the whole event, cards and all, in its error.
BREAK = """CREATE FUNCTION quote_it() RETURNS trigger LANGUAGE plpgsql
    AS $$ BEGIN RAISE EXCEPTION 'no room for %', NEW; END $$"""
ON = "CREATE TRIGGER broken BEFORE INSERT ON {} FOR EACH ROW EXECUTE FUNCTION quote_it()"


@pytest.fixture(scope="module")
def evening(storage, tmp_path_factory):
    urls = with_own_database(storage)
    folder, replies = tmp_path_factory.mktemp("logged"), []
    with Server(folder, urls, FERO_LOG_REQUESTS="on") as server, Api(server.url) as api:
        api.http.event_hooks["response"].append(replies.append)
        player = api.player(NAME)
        ok(api.request("PUT", "/v1/players/me/login", player, json=LOGIN))
        session = ok(api.post("/v1/sessions", body=LOGIN))
        api.post("/v1/sessions", body=LOGIN | {"password": "wrong horse"})
        code = new_tournament(api).add(NAME)["claim"]["code"]
        claimed = ok(api.post("/v1/claims", body={"code": code}))

        game, doomed = quick_match(api), api.game()
        ticket = ok(game.post("tickets", 0))["ticket"]
        address = f"ws://127.0.0.1:{server.port}{game.path}/socket?ticket={ticket}"
        with connect(address, proxy=None) as socket:
            socket.recv(PATIENCE)
        with game.stream(None, ticket=ok(game.post("tickets", 0))["ticket"]) as messages:
            game.send(1, "play", "hearts-ace")
            play_out(game)
            list(messages)
        ok(game.dispute(0, reason=REASON))
        api.get(f"/v1/games/{code}")
        for id_ in ("from-the-proxy.1", REASON):
            api.request("GET", "/v1/players/me", player, headers={"x-request-id": id_})

        sql(urls.database, BREAK)
        for table in ("events", "players"):
            sql(urls.database, ON.format(table))
        draw = doomed.view()["round"]["turn"], doomed.fresh({"type": "draw"})
        doomed.post("commands", *draw, check=False)
        api.post("/v1/players", body={"name": NAME}, check=False)

        connection = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
        strays = []
        for path in ("/healthz", "/nowhere", "/nowhere"):
            connection.request("GET", path)
            with connection.getresponse() as reply:
                strays.append((reply.read(), reply.headers["x-request-id"])[1])
        connection.close()

        server.stop()
        output = server.output
    hidden = [
        *(*LOGIN.values(), "wrong horse", NAME, REASON, code, ticket, game.invite, *DECK),
        *(session["token"], claimed["token"], *(p.token for p in (player, *game.players))),
        *(reply.url.params["ticket"] for reply in replies if "ticket" in reply.url.params),
        (folder / "signing.key").read_text().strip(),
    ]
    _banner, *lines = output.splitlines()
    return SimpleNamespace(
        output=output,
        lines=list(map(json.loads, lines)),
        replies=replies,
        strays=strays,
        hidden=hidden,
        game=game,
    )


def without_code_folders(output):
    """A traceback names where Fero and Python are installed, which may be called `fero` too."""
    folders = {ROOT, Path(json.__file__).parents[1], Path(sysconfig.get_path("purelib"))}
    spellings = {str(path) for folder in folders for path in (folder, folder.resolve())}
    for folder in sorted(spellings, key=len, reverse=True):
        output = output.replace(json.dumps(f"{folder}/", ensure_ascii=False)[:-1], '"')
    return output


def test_every_line_has_a_time_a_level_and_a_message(evening):
    assert all({"at", "level", "logger", "message"} <= line.keys() for line in evening.lines)


def test_no_secret_card_or_text_is_logged(evening):
    said = without_code_folders(evening.output)
    assert [secret for secret in evening.hidden if secret in said] == []


def test_only_the_folder_of_a_traceback_may_be_named_like_a_card():
    frame = f"{ROOT}/service/app.py:1 in deal"
    line = json.dumps({"traceback": [frame], "message": "fero"}, ensure_ascii=False)
    assert json.loads(without_code_folders(line)) == {
        "traceback": ["service/app.py:1 in deal"],
        "message": "fero",
    }


def test_each_reply_error_and_stream_has_one_line_with_its_id_and_status(evening):
    requests = [line for line in evening.lines if line["message"] == "request"]
    for reply in evening.replies:
        [line] = [r for r in requests if r["request_id"] == reply.headers["x-request-id"]]
        assert (line["method"], line["status"]) == (reply.request.method, reply.status_code)
    assert {200, 201, 401, 404, 422, 500} <= {line["status"] for line in requests}
    followed = {r["route"] for r in requests if r.get("game") == evening.game.id}
    assert {"/v1/games/{game}/stream", "/v1/games/{game}/socket"} <= followed


def test_a_failure_is_logged_under_its_request_with_its_type_and_place(evening):
    failures = {line["request_id"]: line["error"] for line in evening.lines if "error" in line}
    failed = [reply for reply in evening.replies if reply.status_code == 500]
    assert list(failures) == [reply.headers["x-request-id"] for reply in failed]
    assert [error["type"] for error in failures.values()] == ["RaiseError"] * 2
    assert all(error["traceback"] for error in failures.values())


def test_a_proxys_id_is_kept(evening):
    assert "from-the-proxy.1" in [reply.headers["x-request-id"] for reply in evening.replies]


def test_requests_on_one_connection_never_share_an_id(evening):
    assert len(set(evening.strays)) == 3


def test_the_arguments_of_a_failed_callback_are_left_out():
    said = {"name": "asyncio", "msg": "Exception in callback deal('hearts-7')\nhandle: hearts-7"}
    line = JsonLines().format(logging.makeLogRecord(said | {"levelname": "ERROR"}))
    assert json.loads(line)["message"] == "Exception in callback deal"


def test_an_error_that_is_among_its_own_causes_is_logged():
    error = KeyError()
    error.__cause__ = ExceptionGroup("", [error])
    said = {"msg": "Failed", "levelname": "ERROR", "exc_info": (KeyError, error, None)}
    logged = json.loads(JsonLines().format(logging.makeLogRecord(said | {"name": "service"})))
    assert [cause["type"] for cause in logged["error"]["causes"]] == ["ExceptionGroup"]
