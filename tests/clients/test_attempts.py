"""How the Python client bears trouble, on a mock of a server."""

import asyncio
import json
import socket
from datetime import UTC, datetime

import pytest

from domain.game.seed import commitment
from fero_client import Client, Refused, Unreachable, rest
from fero_client.evidence import Evidence
from fero_client.session import route
from tests.support.programs import ROOT
from tests.support.scripted import scripted


@pytest.fixture
def pauses(monkeypatch):
    asked, sleep = [], asyncio.sleep

    def skip(seconds):
        asked.extend([int(seconds)] if seconds else [])
        return sleep(0)

    monkeypatch.setattr(asyncio, "sleep", skip)
    return asked


def problem(status, code, headers=None, **params):
    return status, headers or {}, {"code": code, "detail": f"It is {code}.", "params": params}


async def test_it_waits_as_long_as_it_is_told_and_retries_with_the_same_key(pauses):
    trouble = (429, {"retry-after": 20}, {}), problem(503, "overloaded", retry_after=10), None
    with scripted(*trouble, (502, {}, b"<html>"), (200, {}, 1), (200, {}, 2)) as (url, requests):
        async with Client(url, "token") as client:
            assert [await client.request("POST", "/", int) for _ in range(2)] == [1, 2]

    *retried, next_ = [request.headers["idempotency-key"] for request in requests]
    assert retried == [retried[0]] * 5
    assert next_ != retried[0]
    assert pauses == [20, 10, 0, 0]


@pytest.mark.parametrize(
    "replies",
    [
        [problem(409, "stale")],
        [problem(418, "brand_new")],
        [problem(429, "rate_limited", {"retry-after": 600})],
        [problem(500, "internal")] * 3,
    ],
    ids=lambda replies: replies[0][2]["code"],
)
async def test_it_gives_up_when_trying_again_is_of_no_use(pauses, replies):
    with scripted(*replies) as (url, requests):
        async with Client(url) as client:
            with pytest.raises(Refused, match=f"It is {replies[0][2]['code']}"):
                await client.register("Věra")

    assert len(requests) == len(replies)


@pytest.mark.parametrize("body", [b"<html>", {"id": 1}, []])
async def test_what_is_not_fero_is_said_to_be_so(body):
    with scripted((200, {}, body)) as (url, _):
        async with Client(url) as client:
            with pytest.raises(Unreachable, match="does not answer as Fero does"):
                await client.game("g_1")


@pytest.mark.parametrize("url", ["http://127.0.0.1:80000", "127.0.0.1:8000", "", "http://"])
def test_an_address_that_cannot_be_is_refused(url):
    with pytest.raises(Unreachable, match="is not an address"):
        Client(url)


def test_an_address_with_the_apis_prefix_is_put_right():
    with pytest.raises(Unreachable, match=r"without /v1, as http://127\.0\.0\.1$"):
        Client("http://127.0.0.1/v1/")


@pytest.mark.parametrize("bypassed", [False, True])
async def test_it_goes_through_the_proxy_that_the_environment_names(monkeypatch, bypassed):
    with scripted((200, {}, "direct")) as (url, _), scripted((200, {}, "proxied")) as (proxy, _):
        monkeypatch.setenv("http_proxy", proxy)
        monkeypatch.setenv("no_proxy", "127.0.0.1" if bypassed else "")
        async with Client(url) as client:
            assert await client.request("GET", "/", str) == ("direct" if bypassed else "proxied")


def test_a_users_text_stays_in_its_place_in_a_url():
    at = datetime(2027, 1, 1, tzinfo=UTC)
    assert (
        route("/v1/games/{}", "../me?x#", a=["&", 1], b=True, c=None, d=at)
        == "/v1/games/..%2Fme%3Fx%23?a=%26&a=1&b=true&d=2027-01-01T00%3A00%3A00%2B00%3A00"
    )
    for id_ in "", "..", None:
        with pytest.raises(ValueError, match="is not an id"):
            route("/v1/games/{}", id_)


async def test_a_download_that_breaks_off_goes_on_after_its_last_whole_record(pauses):
    record = json.loads(min(ROOT.glob("tests/fixtures/records/*.json")).read_bytes())
    record["players"] = {"p_1": "Splits\u2028no\x85line"}
    a, b, c = (json.dumps(record | {"game": id_}, ensure_ascii=False).encode() for id_ in "abc")
    broken = 200, {"content-length": 10**9}, a + b"\n" + b[:50]
    with scripted(broken, (200, {}, b + b"\n" + c + b"\n")) as (url, requests):
        async with Client(url) as client:
            assert [record.game async for record in client.records(league="l_1")] == ["a", "b", "c"]

    assert requests[1].path == "/v1/records?after=a&league=l_1"


def metadata(issuer):
    names = "authorization", "token", "device_authorization", "revocation"
    return {"issuer": issuer} | {f"{name}_endpoint": f"{issuer}/{name}" for name in names}


async def test_a_device_polls_as_slowly_as_it_is_told(pauses, capsys):
    server = {}
    codes = {"device_code": "secret", "user_code": "AB\x1b[2J", "expires_in": 600, "interval": 2}
    codes |= {"verification_uri": "https://f/device", "verification_uri_complete": "https://f/d?AB"}
    errors = [
        (400, {}, {"error": e}) for e in ("authorization_pending", "slow_down", "expired_token")
    ]
    with scripted((200, {}, server), (200, {}, codes), *errors) as (url, _):
        server |= metadata(url)
        async with Client(url) as client:
            with pytest.raises(Refused, match="expired_token"):
                await client.sign_in("Chat").on_device()

    assert pauses == [2, 2, 7]
    assert capsys.readouterr().err == "Open https://f/device and enter AB[2J\n"


async def test_nobody_is_sent_to_sign_in_at_a_server_that_another_names():
    with scripted((200, {}, metadata("https://other.example"))) as (url, _):
        async with Client(url) as client:
            with pytest.raises(Unreachable, match="To sign in, use the address"):
                await client.sign_in("Klub").begin("https://club.example/")


def test_a_secret_is_revealed_for_one_fixing_of_the_seats_in_one_game():
    evidence, secret = Evidence(), bytes(32)
    evidence.keep_secret("g", secret)

    def asked(game, awaited):
        return evidence.secret_to_reveal(game, "p", commitment(secret), awaited)

    assert evidence.revealed_secret("g", "p") is None
    assert [asked("h", "1"), asked("g", "1"), asked("g", "1"), asked("g", "2")] == [
        None,
        secret,
        secret,
        None,
    ]
    assert evidence.revealed_secret("g", "p") == secret
    evidence.forget("g")
    assert evidence.revealed_secret("g", "p") is None
    evidence.close()


@pytest.mark.parametrize("url", ["http://[::1]:8000", "http://[::1]", "http://pub.example:8000"])
def test_an_address_that_the_environment_exempts_has_no_proxy(monkeypatch, url):
    monkeypatch.setenv("http_proxy", "proxy.example:3128")
    monkeypatch.setenv("no_proxy", "::1,pub.example")
    assert rest._proxy_for(url) is None
    assert rest._proxy_for("http://club.example") == "http://proxy.example:3128"


async def test_an_upload_that_is_never_read_is_given_up(monkeypatch):
    monkeypatch.setattr(rest, "ANSWER_SECONDS", 0.1)
    monkeypatch.setattr(rest, "CONNECT_SECONDS", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as deaf:
        async with (
            asyncio.timeout(10),
            Client(f"http://127.0.0.1:{deaf.getsockname()[1]}") as client,
        ):
            with pytest.raises(Unreachable, match="No server answers"):
                await client._session.call("POST", "/", int, bytes(16 * 2**20))
