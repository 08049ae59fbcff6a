"""Strangers who use up an address's allowances do not refuse the players who share it.

The addresses are only ever claimed in X-Forwarded-For. Nothing is sent to them.
"""

import asyncio
from dataclasses import replace
from itertools import count

import pytest

from domain.refusal import Refusal
from infra.stores.tokens import Grant
from service.http import limits
from tests.support.accounts import PASSWORD, new_login, set_login
from tests.support.api import ok
from tests.support.limits import in_one_window, use_up
from tests.support.streams import caller, capped_streams

_networks = count()


class Pub:
    """A new address, and a player there whose token only the other node has seen."""

    def __init__(self, cluster, nodes):
        self.database, (self.other, self.node) = cluster[0].urls.database, nodes
        address = f"2001:db8:fffe:{next(_networks):x}::1"
        self.headers, self.network = {"x-forwarded-for": address}, limits.network_of(address)
        self.player = self.other.player()

    def use_up(self, limit, who=None, leave=0):
        use_up(self.database, limit, who or self.network, leave)

    def get(self, path, player=None):
        with self.node.http.stream("GET", path, headers=self._headers(player)) as reply:
            return reply.status_code

    def sign_in(self, **body):
        body = {"password": PASSWORD} | body
        return self.node.http.post("/v1/sessions", json=body, headers=self.headers).status_code

    def _headers(self, player):
        return self.headers | ({"authorization": f"Bearer {player.token}"} if player else {})


@pytest.fixture
def statuses(limited_cluster, limited):
    return lambda story: in_one_window(
        limits.BY_ADDRESS, lambda: list(story(Pub(limited_cluster, limited)))
    )


def test_anonymous_requests_refuse_no_valid_token_ticket_or_known_device(statuses):
    def story(pub):
        login = new_login()
        device = ok(set_login(pub.other, pub.player, login))["device"]
        ticket = ok(pub.other.post("/v1/players/me/tickets", pub.other.player()))["ticket"]
        pub.use_up(limits.ANONYMOUS)
        yield pub.get("/v1/players/me", pub.player)
        yield pub.get("/v1/keys", pub.player)
        yield pub.get(f"/v1/players/me/stream?ticket={ticket}")
        yield pub.sign_in(login=login, device=device)
        yield pub.get("/v1/keys")
        yield pub.get("/v1/players/me", replace(pub.player, token="made-up"))
        yield pub.get("/v1/players/me/stream?ticket=made-up")
        yield pub.sign_in(login=login)
        yield pub.sign_in(login=login, device="made up")
        yield pub.sign_in(login=new_login(), device=device)
        yield pub.sign_in(device=device)

    assert statuses(story) == [200, 200, 200, 201] + [429] * 7


def test_invalid_tokens_count_as_anonymous(statuses):
    def story(pub):
        pub.use_up(limits.ANONYMOUS, leave=300)  # one node's share
        yield from (pub.get("/v1/players/me", replace(pub.player, token="x")) for _ in range(301))

    assert statuses(story) == [401] * 300 + [429]


def test_busy_tokens_leave_each_player_a_reserve_and_the_address_has_a_bound(statuses):
    def story(pub):
        pub.use_up(limits.BY_ADDRESS)
        pub.use_up(limits.RESERVE_BY_PLAYER, pub.player.id)
        yield pub.get("/v1/players/me", pub.other.token(pub.player, "read"))
        yield pub.get("/v1/players/me", pub.other.player())
        yield pub.get("/v1/keys")

    def crowded(pub):
        pub.use_up(limits.BY_ADDRESS)
        pub.use_up(limits.RESERVE_BY_ADDRESS)
        yield pub.get("/v1/players/me", pub.player)
        yield pub.get("/v1/keys", pub.player)

    assert statuses(story) == [429, 200, 200]
    assert statuses(crowded) == [429, 429]


def test_anonymous_replays_do_not_use_up_those_of_players(statuses):
    def story(pub):
        pub.use_up(limits.EXPORTS)
        yield pub.get("/v1/games/g_none/timeline")
        yield pub.get("/v1/players/me/export", pub.player)

    assert statuses(story) == [429, 200]


def test_one_account_does_not_use_up_the_replays_of_its_address(statuses):
    def story(pub):
        everyone = limits.group_at(pub.network, has_token=True)
        pub.use_up(limits.EXPORTS._replace(per="player"), pub.player.id)
        pub.use_up(limits.EXPORTS, everyone)
        yield pub.get("/v1/players/me/export", pub.player)
        yield pub.get("/v1/players/me/export", pub.other.player())

    def crowded(pub):
        everyone = limits.group_at(pub.network, has_token=True)
        pub.use_up(limits.for_all_players(limits.EXPORTS), everyone)
        yield pub.get("/v1/players/me/export", pub.player)

    assert statuses(story) == [429, 200]
    assert statuses(crowded) == [429]


async def test_anonymous_streams_leave_room_for_those_of_players():
    open_streams, over = capped_streams(), asyncio.Event()
    streams = asyncio.gather(
        *(
            open_streams.run(lambda _: over.wait(), object(), caller("pub"))
            for _ in range(limits.MOST_STREAMS_PER_ADDRESS)
        )
    )
    await asyncio.sleep(0)
    with pytest.raises(Refusal, match="too_many_streams"):
        open_streams.check_limits(caller("pub"))
    open_streams.check_limits(caller("pub", Grant(b"", "token", "player", ["read"], None, False)))
    over.set()
    await streams
