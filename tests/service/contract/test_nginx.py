"""The nginx block of docs/operating.md, in front of a real server."""

import json
import re
import socket
import subprocess
from contextlib import contextmanager

import httpx
import pytest
from websockets.sync.client import connect

from service.http.limits import GUESSING
from tests.service.positions import practice, types
from tests.support.api import Api, ok
from tests.support.ports import free_port
from tests.support.postgres import with_own_database
from tests.support.programs import ROOT, program
from tests.support.server import Server
from tests.support.waiting import PATIENCE, eventually

MAIN = """
daemon off;
master_process off;
pid nginx.pid;
error_log error.log info;
events {}
http {
    access_log access.log;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    %s
}
"""


@contextmanager
def nginx(path, folder, upstream):
    port = free_port()
    page = (ROOT / "docs" / "operating.md").read_text("utf-8")
    block = re.search(r"```nginx\n(.*?)```", page, re.S)[1]
    block = block.replace("listen 80;", f"listen 127.0.0.1:{port};")
    block = block.replace("/var/log/nginx/", "")
    (folder / "nginx.conf").write_text(MAIN % block.replace("http://127.0.0.1:8000", upstream))

    def listening():
        assert process.poll() is None
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen([path, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            eventually(listening)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def installed():
    return program("nginx", "install it, as with `apt-get install nginx`", "/usr/sbin")


@pytest.fixture(scope="module")
def site(installed, storage, tmp_path_factory):
    urls = with_own_database(storage)
    settings = {"FERO_RATE_LIMITS": "on", "FERO_TRUSTED_PROXIES": "127.0.0.1"}
    with (
        Server(tmp_path_factory.mktemp("fero"), urls, **settings) as server,
        nginx(installed, tmp_path_factory.mktemp("nginx"), server.url) as url,
        Api(url) as api,
    ):
        yield server, api


@pytest.fixture
def proxy(site):
    return site[1]


@pytest.fixture
def game(proxy):
    return proxy.game(practice=practice(), turn_seconds=None)


def test_each_message_of_a_stream_comes_through_before_the_next_move(proxy, game):
    assert proxy.get("/healthz").headers["server"].startswith("nginx")
    with game.stream(1) as messages:
        assert next(messages)["view"]["you"]["seat"] == 1
        drawn = ok(game.send(0, "draw"))
        assert next(messages)["view"]["seq"] == drawn["view"]["seq"]
        ok(game.send(0, "resign"))
        assert [message["view"]["status"] for message in messages] == ["finished"]


def test_a_socket_carries_messages_and_commands(proxy, game):
    ticket = ok(game.post("tickets", 0))["ticket"]
    with connect(f"{proxy.url.replace('http', 'ws')}{game.path}/socket?ticket={ticket}") as ws:
        assert json.loads(ws.recv(PATIENCE))["view"]["you"]["seat"] == 0
        ws.send(json.dumps({"id": 1, "command": game.fresh({"type": "draw"})}))
        both = [json.loads(ws.recv(PATIENCE)) for _ in range(2)]
    message, answer = sorted(both, key=lambda received: "status" in received)
    assert (answer["id"], answer["status"]) == (1, 200)
    assert types(message["events"]) == types(answer["answer"]["events"]) == ["cards_drawn"]


def test_a_roster_above_nginxs_own_limit_comes_through(proxy):
    host = proxy.player()
    cup = ok(proxy.post("/v1/tournaments", host, {"name": "Cup", "format": "knockout"}))["id"]
    roster = "Name,Note\n" + "".join(f"Player {n},{'x' * 3000}\n" for n in range(400))
    path = f"/v1/tournaments/{cup}/roster?preview=true"
    assert len(roster) > 2**20
    assert len(ok(proxy.request("POST", path, host, content=roster))["items"]) == 400


@pytest.mark.parametrize("path", ["/metrics", "/metrics/", "//metrics", "/%6detrics"])
def test_metrics_need_their_token(proxy, path):
    assert httpx.get(proxy.url + path).status_code == 401


def test_no_code_or_ticket_is_logged_when_a_request_fails(installed, tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with nginx(installed, tmp_path, f"http://127.0.0.1:{closed.getsockname()[1]}") as url:
            replies = [
                httpx.get(f"{url}/v1/games/g_1?share=SECRET"),
                httpx.get(f"{url}/v1/games/g_1/stream?ticket=SECRET"),
                httpx.get(f"{url}/app.js", headers={"referer": f"{url}/?share=SECRET"}),
                httpx.post(f"{url}/v1/games/g_1?share=SECRET", content=bytes(3 * 2**20)),
                httpx.get(f"{url}/v1/games/g_1?share=SECRET", headers={"cookie": "x" * 20_000}),
            ]
    assert [reply.status_code for reply in replies] == [502, 502, 502, 413, 400]
    logs = {log.name: log.read_text() for log in tmp_path.glob("*.log")}
    assert [name for name, text in logs.items() if "SECRET" in text] == []
    assert " 502 " in logs["fero.log"]


def test_oauth_names_the_proxys_address(proxy):
    assert ok(proxy.get("/.well-known/oauth-authorization-server"))["issuer"] == proxy.url


def sign_ins(url, source, login):
    """Each claims another address. There are enough to reach the limit across a window's end."""
    with httpx.Client(transport=httpx.HTTPTransport(local_address=source)) as client:
        for number in range(2 * GUESSING.most + 1):
            yield client.post(
                f"{url}/v1/sessions",
                json={"login": login, "password": "forgotten"},
                headers={"x-forwarded-for": f"203.0.113.{number}"},
                timeout=PATIENCE,
            ).status_code


def test_through_the_proxy_each_client_is_limited_by_its_real_address(proxy):
    assert 429 in sign_ins(proxy.url, "127.0.0.2", "vera")
    assert next(sign_ins(proxy.url, "127.0.0.3", "vera")) == 401


def test_a_forwarded_address_is_ignored_from_anyone_but_the_proxy(site):
    assert 429 in sign_ins(site[0].url, "127.0.0.2", "karel")


def test_by_default_it_is_ignored_even_from_this_machine(start_server):
    server, _ = start_server(FERO_RATE_LIMITS="on")
    assert 429 in sign_ins(server.url, "127.0.0.1", "jarda")
