"""Even with a broken guard, these could dial nothing but their own sockets.

Whatever is posted resolves to one of those. Other addresses go to `check`, which dials nothing.
"""

import socket
from contextlib import ExitStack
from ipaddress import ip_network

import pytest

from domain.refusal import Refusal
from service.webhooks import webhook_client
from service.webhooks.webhook_client import Undeliverable, WebhookClient

LOOPBACK = [ip_network("127.0.0.1")]


@pytest.fixture(autouse=True)
def no_real_look_ups(monkeypatch):
    monkeypatch.setattr(socket, "getaddrinfo", lambda host, *_, **__: pytest.fail(f"asked {host}"))


@pytest.fixture
def url(receiver):
    return f"http://receiver.invalid:{receiver.server_port}/hook?from=fero"


@pytest.fixture(scope="module")
def strict():
    return WebhookClient([], Resolver())


class Resolver:
    def __init__(self, *addresses):
        self.addresses, self.asked = addresses, []

    async def __call__(self, host):
        self.asked.append(host)
        return self.addresses


@pytest.mark.parametrize(
    "host",
    [
        *("localhost", "127.0.0.1", "127.8.8.8", "0.0.0.0", "[::1]", "[::]"),
        *("10.0.0.1", "172.16.0.1", "192.168.0.1", "100.64.0.1", "[fd00::1]", "[fec0::1]"),
        *("169.254.0.1", "[fe80::1]", "224.0.0.1", "255.255.255.255", "[ff02::1]"),
        *("[::ffff:10.0.0.1]", "[64:ff9b::10.0.0.1]", "[2002:a00:1::]", "[::10.0.0.1]"),
        *("192.0.0.0", "192.0.0.8", "192.0.0.100", "192.0.0.255", "[::ffff:192.0.0.100]"),
        *("0.255.255.255", "192.88.99.2", "198.19.255.255", "240.0.0.1", "172.31.255.255"),
        *("192.0.2.1", "198.51.100.1", "203.0.113.1", "[2001:db8::1]", "[3fff:fff::1]"),
        *("[64:ff9b:1::b00:1]", "[100::1]", "[100:0:0:1::1]", "[5f00::1]", "[::ffff:0:b00:1]"),
        *("[2001::1]", "[2001:2::1]", "[2001:1ff::1]", "[2002:c000:64::]"),
    ],
)
def test_an_address_that_is_not_public_is_refused(strict, host):
    with pytest.raises(Refusal, match="private"):
        strict.check(f"https://{host}/")


@pytest.mark.parametrize(
    "host",
    [
        *("11.0.0.1", "[2a00::1]", "[::ffff:11.0.0.1]", "[64:ff9b::11.0.0.1]", "receiver.invalid"),
        *("100.128.0.0", "172.32.0.0", "192.0.1.0", "198.20.0.0", "[2001:200::1]"),
    ],
)
def test_a_public_address_or_a_name_passes_the_first_check(strict, host):
    assert strict.check(f"https://{host}/") is None


def test_the_operator_can_allow_one_network_and_not_the_next():
    lenient = WebhookClient([ip_network("10.1.0.0/16")], Resolver())
    lenient.check("http://10.1.2.3/")
    with pytest.raises(Refusal, match="private"):
        lenient.check("http://10.2.2.3/")


@pytest.mark.parametrize(
    "url",
    [
        *("", "a.invalid", "ftp://a.invalid", "http://", "http://me:secret@a.invalid"),
        *("http://a.invalid:65536", "http://a.invalid:-1", "http://a.invalid/\0", "http://[::1"),
    ],
    ids=ascii,
)
def test_what_is_no_plain_http_url_is_refused(strict, url):
    with pytest.raises(Refusal, match="form"):
        strict.check(url)


@pytest.mark.parametrize("address", ["127.0.0.1", "::ffff:127.0.0.1"])
async def test_a_name_that_leads_to_loopback_is_not_dialled(receiver, url, address):
    with pytest.raises(Undeliverable, match="private"):
        await WebhookClient([], Resolver(address)).post(url, {}, b"{}")
    assert receiver.received == []


async def test_the_address_that_was_judged_is_dialled_with_no_second_look_up(receiver, url):
    resolver = Resolver("127.0.0.1")
    assert await WebhookClient(LOOPBACK, resolver).post(url, {}, b"{}") == 204
    assert resolver.asked == ["receiver.invalid"]
    [(path, headers, body)] = receiver.received
    assert (path, body) == ("/hook?from=fero", b"{}")
    assert headers["host"] == f"receiver.invalid:{receiver.server_port}"


@pytest.mark.parametrize("status", [302, 307])
async def test_a_redirect_is_not_followed(receiver, url, status):
    receiver.status = status
    assert await WebhookClient(LOOPBACK, Resolver("127.0.0.1")).post(url, {}, b"{}") == status
    assert len(receiver.received) == 1


async def test_a_receiver_that_hangs_up_is_reported(receiver, url):
    receiver.status = None
    with pytest.raises(Undeliverable, match="no valid HTTP answer"):
        await WebhookClient(LOOPBACK, Resolver("127.0.0.1")).post(url, {}, b"{}")


@pytest.mark.parametrize("fault", ["refuses", "never connects", "never answers"])
async def test_the_second_address_is_tried_when_the_first_fails(receiver, url, monkeypatch, fault):
    shortened = "PATIENCE_SECONDS" if fault == "never answers" else "CONNECT_SECONDS"
    monkeypatch.setattr(webhook_client, shortened, 1)
    with ExitStack() as stack:
        first = stack.enter_context(socket.socket())
        first.bind(("127.0.0.2", receiver.server_port))
        if fault != "refuses":
            first.listen(0)
        if fault == "never connects":  # with its backlog full, it drops the handshake
            stack.enter_context(socket.socket()).connect(first.getsockname())
        both = WebhookClient([ip_network("127.0.0.0/30")], Resolver("127.0.0.2", "127.0.0.1"))
        assert await both.post(url, {}, b"{}") == 204
    assert len(receiver.received) == 1
