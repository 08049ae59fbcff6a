"""The app without `fero serve`: under other servers, inside another app, and in a test client."""

import os
import re
import signal
import time
from contextlib import ExitStack

import pytest
from litestar.testing import TestClient
from websockets.exceptions import ConnectionClosedError

from service.app import create_app
from service.http.request import LARGEST_BODY
from tests.journeys.playing import chain_of, next_command, quick_match
from tests.service.oauth.apps import App, query_of
from tests.support.api import Api, ok, refusal
from tests.support.oauth import approve
from tests.support.other_servers import COMMANDS, OtherServer, migrated_storage
from tests.support.server import environment
from tests.support.tournaments import new_tournament
from tests.support.waiting import PATIENCE, eventually

PROMPTLY = 5
"""Seconds, with room for a busy machine. A server that waited for its streams would never stop."""


@pytest.fixture(scope="module")
def migrated(storage, tmp_path_factory):
    data = tmp_path_factory.mktemp("other") / "data"
    return data, migrated_storage(storage, data)


@pytest.fixture(scope="module", params=COMMANDS)
def server(request, migrated):
    with OtherServer(request.param, *migrated) as server:
        yield server
        assert "traceback" not in server.output.lower()


@pytest.fixture
def api(server):
    with Api(server.url) as api:
        yield api


def test_a_match_is_played_over_sockets_and_followed_on_a_stream(api):
    game = quick_match(api)
    with ExitStack() as stack:
        stream = stack.enter_context(game.stream(after=0))
        sockets = [stack.enter_context(game.socket(seat, after=0)) for seat in range(3)]
        while game.view()["status"] == "playing":
            seat, command = next_command(game)
            assert sockets[seat].ask(command)["status"] == 200

        assert game.view()["status"] == "finished"
        for messages in stream, *sockets:
            events = [event for message in messages for event in message["events"]]
            assert chain_of(events) == chain_of(game.events())
        assert [socket.connection.close_code for socket in sockets] == [1000] * 3


def test_the_socket_for_everything_answers_as_http_does(api):
    """A claim link is absolute, so it shows whether a request knows the server's address."""
    tournament, game = new_tournament(api), api.game()
    tournament.add("Guest")
    path = f"{tournament.path}/entrants"
    with api.api_socket(tournament.organiser) as socket:
        answer = socket.ask("request", method="GET", path=path)["answer"]
        feed = socket.follow(f"{game.path}/stream", game.players[1])
        assert socket.next(feed)["message"]["view"] == game.view(1)
    assert answer == tournament.get("entrants")
    assert f"{api.url}/#/" in str(answer)


def test_a_socket_is_refused_with_a_problem_document(api):
    path = f"{api.game().path}/socket"
    assert refusal(api.refused_socket(path, ticket="wrong")) == (401, "unauthorized")
    assert refusal(api.refused_socket(path, api.player())) == (404, "not_found")


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_that_is_too_large_is_refused(api, chunked):
    body = b'{"name": "Ota"}'.ljust(LARGEST_BODY + 1)
    reply = api.request("POST", "/v1/players", content=iter([body]) if chunked else body)
    assert refusal(reply) == (413, "too_large")


def test_a_message_that_is_too_large_closes_its_socket(api):
    game = api.game()
    with game.socket() as socket:
        next(socket)
        socket.connection.send('{"command": {"type": "resign"}}'.ljust(LARGEST_BODY + 1))
        with pytest.raises(ConnectionClosedError, match="received 1009"):
            socket.answer()
    assert game.view()["status"] == "playing"


def test_an_app_signs_in_at_the_address_that_it_was_given(server, api):
    metadata = ok(api.get("/.well-known/oauth-authorization-server"))
    app, vera = App(api), api.player()

    back = query_of(approve(api, vera, url=app.url()))

    assert metadata["issuer"] == back["iss"] == server.url
    assert metadata["token_endpoint"] == str(app.send("token").url)
    assert ok(app.exchange(back["code"]))["access_token"] not in server.output


def test_no_ticket_or_token_is_logged(server, api):
    game = api.game()
    ticket = ok(game.post("tickets", 0))["ticket"]
    with game.stream(None, ticket=ticket) as stream, game.socket(None, ticket=ticket) as socket:
        next(stream)
        next(socket)
        api.refused_socket("/v1/games/g_another/socket", ticket=ticket)
        ok(game.send(0, "resign"))
        list(stream)
        list(socket)

    def is_logged(route):
        return any(route in line and game.id in line for line in server.output.splitlines())

    eventually(lambda: is_logged("/stream") and is_logged("/socket"))
    for secret in ticket, game.players[0].token:
        assert secret not in server.output


@pytest.mark.parametrize("name", COMMANDS)
def test_sigterm_stops_it_promptly_with_streams_open(migrated, name):
    with OtherServer(name, *migrated) as server, Api(server.url) as api:
        game = api.game()
        with game.stream() as stream, game.socket() as socket:
            next(stream)
            next(socket)

            started = time.monotonic()
            server.stop(signal.SIGTERM)

            assert time.monotonic() - started < PROMPTLY
            assert list(stream) == []
            with pytest.raises(ConnectionClosedError):
                next(socket)
            # granian does not wait for sockets, and may exit before the close frame is sent.
            codes = (1012, 1006) if name == "granian" else (1012,)
            assert socket.connection.close_code in codes
        assert "traceback" not in server.output.lower()


@pytest.mark.parametrize("name", ["uvicorn", "granian"])
@pytest.mark.parametrize("advice", ["Set FERO_DATABASE_URL and FERO_REDIS_URL", "`fero migrate`"])
def test_without_settings_or_tables_it_says_what_to_do(
    storage, database_url, tmp_path, name, advice
):
    urls = storage._replace(database=database_url) if "migrate" in advice else None
    server = OtherServer(name, tmp_path, urls)
    with ExitStack() as stack:
        server.launch()
        stack.push(server)
        assert server.process.wait(PATIENCE) != 0
        assert re.search(f"SetupError: .*{advice}", server.output)


def test_it_starts_from_the_settings_in_litestars_test_client(migrated, monkeypatch):
    data, urls = migrated
    monkeypatch.setattr(os, "environ", environment(urls, FERO_DATA=str(data)))
    monkeypatch.setattr("service.logs.configure", lambda _: None)  # the log is pytest's

    with TestClient(app=create_app()) as client:
        assert ok(client.get("/readyz"))["status"] == "ok"
        token = ok(client.post("/v1/players", json={"name": "Věra"}))["token"]
        headers = {"authorization": f"Bearer {token}"}
        game = ok(client.post("/v1/games", json={"seats": 3}, headers=headers))
        with client.websocket_connect(f"/v1/games/{game['id']}/socket", headers=headers) as socket:
            assert socket.receive_json(timeout=PATIENCE)["view"]["status"] == "waiting"
