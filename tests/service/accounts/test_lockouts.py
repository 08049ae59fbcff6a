"""Strangers' guesses are limited, and never keep out a device that has signed in before.

Owner and strangers share an address, as behind a proxy that is not trusted. Nothing is sent to it.
"""

import asyncio
import threading
from itertools import count

import pytest

from infra import schema
from infra.database import open_database
from infra.errors import Overloaded
from infra.stores import devices, passwords, tokens
from service.http import limits
from tests.support.accounts import PASSWORD, new_login
from tests.support.api import ok
from tests.support.limits import in_one_window, use_up
from tests.support.postgres import sql

pytestmark = pytest.mark.usefixtures("cheap_hashes")

WRONG = "wrong horse"

_networks = count()


def new_address():
    return f"2001:db8:ffff:{next(_networks):x}::1"


class Account:
    def __init__(self, cluster, nodes):
        self.database, self.nodes = cluster[0].urls.database, nodes
        self.address = new_address()
        self.player, self.login = nodes[0].player(), new_login()
        self.device = ok(self.set_login())["device"]

    def set_login(self, **fields):
        return self._send("PUT", "/v1/players/me/login", self.player, fields)

    def sign_in(self, **fields):
        return self._send("POST", "/v1/sessions", None, fields)

    def use_up(self, limit, leave=0):
        address = limits.network_of(self.address)
        who = {
            limits.SIGNING_IN: address,
            limits.GUESSING: f"{self.login} {address}",
            limits.GUESSING_TOGETHER: self.login,
        }
        use_up(self.database, limit, who[limit], leave)

    def _send(self, method, path, player, fields):
        self.nodes = self.nodes[::-1]
        body = {"login": self.login, "password": PASSWORD} | fields
        headers = {"x-forwarded-for": self.address}
        return self.nodes[0].request(method, path, player, json=body, headers=headers)


@pytest.fixture
def statuses(limited_cluster, limited):
    """Those of the replies that `story` yields, given a new account."""
    return lambda story: in_one_window(
        limits.GUESSING, lambda: [r.status_code for r in story(Account(limited_cluster, limited))]
    )


@pytest.mark.parametrize(
    "limit", [limits.GUESSING, limits.GUESSING_TOGETHER, limits.SIGNING_IN], ids=lambda x: x.name
)
def test_strangers_keep_out_neither_a_known_device_nor_a_change_of_password(statuses, limit):
    def story(account):
        phone = ok(account.sign_in())["device"]
        account.address = new_address()  # of which no node holds a share yet
        account.use_up(limit)
        yield account.sign_in()
        yield account.sign_in(device="made up")
        yield account.sign_in(device=account.device)
        yield account.set_login(password="another horse", current_password=PASSWORD)
        yield account.sign_in(password="another horse", device=phone)

    assert statuses(story) == [429, 429, 201, 200, 201]


def test_a_device_is_known_only_to_the_logins_that_it_signed_in_to(
    statuses, limited_cluster, limited
):
    def story(account):
        shared, stranger = (Account(limited_cluster, limited) for _ in range(2))
        assert ok(account.sign_in(device=shared.device))["device"] == shared.device
        account.use_up(limits.GUESSING_TOGETHER)
        yield account.sign_in(device=stranger.device)
        yield account.sign_in(device=shared.device)

    assert statuses(story) == [429, 201]


def test_only_wrong_passwords_use_up_an_allowance(statuses):
    def story(account):
        account.use_up(limits.GUESSING, leave=1)
        account.use_up(limits.GUESSING_TOGETHER, leave=1)
        yield from (account.sign_in(password=p) for p in (PASSWORD, PASSWORD, WRONG, PASSWORD))

    assert statuses(story) == [201, 201, 401, 429]


def test_a_known_device_has_only_so_many_guesses_and_spends_nobody_elses(statuses):
    def story(account):
        for _ in range(limits.GUESSING_KNOWN.most + 1):
            yield account.sign_in(password=WRONG, device=account.device)
        yield account.sign_in()

    assert statuses(story) == [401] * limits.GUESSING_KNOWN.most + [429, 201]


def test_making_tokens_gives_no_more_guesses(statuses):
    def story(account):
        for _ in range(limits.GUESSING_KNOWN.most + 1):
            account.player = account.nodes[0].token(account.player, *tokens.SCOPES)
            yield account.set_login(current_password=WRONG)
        yield account.set_login(current_password=PASSWORD, device=account.device)

    assert statuses(story) == [403] * limits.GUESSING_KNOWN.most + [429, 200]


def test_a_device_that_only_ever_guesses_wrong_becomes_a_stranger(statuses):
    def story(account):
        account.use_up(limits.GUESSING_TOGETHER)
        for passwords_given in ([PASSWORD, WRONG, PASSWORD], [WRONG, PASSWORD]):
            query = "UPDATE devices SET misses = $2 WHERE player = $1"
            sql(account.database, query, account.player.id, devices.MOST_MISSES - 1)
            yield from (account.sign_in(password=p, device=account.device) for p in passwords_given)

    assert statuses(story) == [201, 401, 201, 401, 429]


def test_a_program_that_keeps_no_secret_evicts_no_device_that_does(statuses):
    async def sign_in_often(account):
        async with open_database(account.database) as database:
            for _ in range(2 * devices.MOST_OF_A_KIND):
                await devices.remember(database, None, account.player.id, "sign_in")

    def story(account):
        phone, forgotten = (ok(account.sign_in())["device"] for _ in range(2))
        ok(account.sign_in(device=phone))
        asyncio.run(sign_in_often(account))
        account.use_up(limits.GUESSING_TOGETHER)
        yield from (account.sign_in(device=d) for d in (account.device, phone, forgotten))

    assert statuses(story) == [201, 201, 429]


def test_devices_are_exported_without_their_secrets_and_erased(limited_cluster, limited):
    account = Account(limited_cluster, limited)
    export = limited[0].get("/v1/players/me/export", account.player)
    assert [set(row) for row in ok(export)["data"]["devices"]] == [{"signed_in_at", "misses"}]
    ok(limited[0].delete("/v1/players/me", account.player))
    assert sql(account.database, "SELECT FROM devices WHERE player = $1", account.player.id) == []


async def test_a_token_from_before_there_were_devices_serves_as_one_even_when_revoked(database_url):
    await schema.migrate(database_url, "0009")
    async with open_database(database_url) as database:
        await database.fetch("INSERT INTO players (id, name, login) VALUES ('p', 'Věra', 'vera')")
        signed_in, lent = [await tokens.issue_full(database, "p") for _ in range(2)]
        await database.fetch("UPDATE tokens SET name = 'App' WHERE hash = $1", tokens.hashed(lent))
        await schema.migrate(database_url, "0011")
        await database.fetch("DELETE FROM tokens")
        for _ in range(devices.MOST_OF_A_KIND + 1):
            await devices.remember(database, None, "p", "sign_in")

        assert await devices.known_to(database, signed_in, "vera") == "p"
        assert not await devices.known_to(database, lent, "vera")


async def test_a_known_device_does_not_queue_behind_a_crowd(monkeypatch):
    checked, go = [], threading.Event()
    monkeypatch.setattr(passwords, "_matches", lambda _, who: go.wait() and checked.append(who))
    crowd = [
        *(passwords.matches(None, "stranger", None, f"address {n}") for n in range(250)),
        *(passwords.matches(None, "one account", "p", "the proxy") for _ in range(250)),
        *(passwords.matches(None, "many accounts", f"p{n}", "elsewhere") for n in range(250)),
    ]
    everyone = asyncio.gather(
        *map(asyncio.create_task, [*crowd, passwords.matches(None, "Věra", "v", "the proxy")]),
        return_exceptions=True,
    )
    await asyncio.sleep(0)
    go.set()
    outcomes = await everyone

    assert any(isinstance(outcome, Overloaded) for outcome in outcomes)
    assert checked.index("Věra") < 6
