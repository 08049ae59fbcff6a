"""The addresses here are only ever claimed in X-Forwarded-For. Nothing is sent to them."""

import asyncio
from collections import Counter
from contextlib import ExitStack
from itertools import count, cycle, islice
from types import SimpleNamespace

import pytest

from domain.instants import MINUTE, SECOND
from domain.refusal import Refusal
from infra.database import open_database
from infra.errors import StorageFailed
from service.engine import clock
from service.http import limits
from tests.support.accounts import me, new_login, sign_in
from tests.support.api import Player, ok, refusal
from tests.support.limits import in_one_window, use_up
from tests.support.postgres import sql, with_tables
from tests.support.streams import caller, capped_streams
from tests.support.waiting import eventually

pytestmark = pytest.mark.usefixtures("cheap_hashes")

RATE_LIMITED = 429, "rate_limited"
PHONES = 60

_networks = count()


@pytest.fixture
def node(limited):
    return limited[0]


def new_address():
    return f"2001:db8:{next(_networks):x}::1"


def coming_from(address):
    return {"x-forwarded-for": address}


def try_password(node, address):
    """Whether the address may still give one. All but a few are refused unhashed, as guesses."""
    reply = sign_in(node, "nobody", headers=coming_from(address), check=False)
    assert reply.status_code in (401, 429)
    return "Too many passwords" not in reply.json()["detail"]


def test_two_nodes_at_once_let_exactly_the_limit_through(limited):
    def attempt():
        player, nodes = limited[0].player(), islice(cycle(limited), limits.CREATING.most + 30)
        replies = [node.begin("POST", "/v1/games", player) for node in nodes]
        return player, [reply() for reply in replies]

    player, replies = in_one_window(limits.CREATING, attempt)
    assert Counter(map(refusal, replies)) == {
        (400, "malformed"): limits.CREATING.most,
        RATE_LIMITED: 30,
    }
    for reply in replies:
        assert reply.status_code != 429 or 1 <= int(reply.headers["retry-after"]) <= 60
    ok(me(limited[0], player))
    ok(limited[0].post("/v1/games", limited[0].player(), {"seats": 3}))


async def test_nodes_that_take_shares_never_pass_the_limit_and_start_afresh_on_time(
    database, monkeypatch
):
    limit, now = (
        limits.Limit("tests", 1050, MINUTE, "token"),
        [(clock.now() // MINUTE + 9) * MINUTE],
    )
    monkeypatch.setattr(limits, "clock", SimpleNamespace(now=lambda: now[0] + 20 * SECOND))
    async with open_database(database) as opened:
        nodes = [limits.Limiter(opened, on=True) for _ in range(2)]
        spending = [node.spend(limit, "someone") for node in nodes * limit.most]
        refused = list(filter(None, await asyncio.gather(*spending, return_exceptions=True)))
        assert [busy.params["retry_after"] for busy in refused] == [40] * limit.most
        now[0] += 40 * SECOND
        for node in nodes:
            await node.spend(limit, "someone")


def test_a_tokens_allowance_is_spent_by_its_socket_too_and_is_its_own(node):
    def attempt():
        app = node.token(game.players[0], "play")
        with game.socket(app) as socket:
            for _ in range(limits.BY_TOKEN.most):
                socket.connection.send("{}")
            return [socket.answer()["status"] for _ in range(limits.BY_TOKEN.most)], me(node, app)

    game = node.game()
    statuses, afterwards = in_one_window(limits.BY_TOKEN, attempt)
    assert Counter(statuses) == {400: limits.BY_TOKEN.most - 1, 429: 1}
    assert refusal(afterwards) == RATE_LIMITED
    ok(me(node, game.players[0]))


def test_guessing_at_a_login_is_stopped_without_locking_its_owner_out(limited):
    def attempt():
        login, guesser = new_login(), coming_from(new_address())
        nodes = islice(cycle(limited), limits.GUESSING.most + 1)
        guesses = [sign_in(node, login, headers=guesser) for node in nodes]
        return guesses, sign_in(limited[0], login, headers=coming_from(new_address()))

    guesses, from_elsewhere = in_one_window(limits.GUESSING, attempt)
    assert [guess.status_code for guess in guesses] == [401] * limits.GUESSING.most + [429]
    assert from_elsewhere.status_code == 401


def test_guessing_at_a_login_from_many_addresses_is_stopped_too(limited_cluster, node):
    def attempt():
        login = new_login()
        use_up(limited_cluster[0].urls.database, limits.GUESSING_TOGETHER, login, leave=1)
        return [sign_in(node, login, headers=coming_from(new_address())) for _ in range(2)]

    guesses = in_one_window(limits.GUESSING_TOGETHER, attempt)
    assert [guess.status_code for guess in guesses] == [401, 429]


def test_an_address_is_what_the_proxy_saw_and_a_whole_ipv6_subnet(node):
    def attempt():
        address = new_address()
        for number in range(limits.SIGNING_IN.most):
            try_password(node, f"{new_address()}, {address}:{number}")
        return try_password(node, address), try_password(node, new_address())

    assert in_one_window(limits.SIGNING_IN, attempt) == (False, True)


def test_a_forwarded_address_is_ignored_unless_a_proxy_is_configured(start_server):
    """It takes a real server, since uvicorn would believe loopback's header unless told not to."""
    _, node = start_server(FERO_RATE_LIMITS="on")
    tries = (try_password(node, new_address()) for _ in range(2 * limits.SIGNING_IN.most + 1))
    assert not all(tries)
    assert node.get("/readyz").is_success


def test_a_pub_of_sixty_phones_behind_one_address_meets_no_limit(limited):
    def send(node, method, path, player=None, body=None):
        return ok(node.request(method, path, player, json=body, headers=pub, check=False))

    pub, phones = coming_from(address := new_address()), []
    with ExitStack() as streams:
        for node in islice(cycle(limited), PHONES):
            player = Player(**send(node, "POST", "/v1/players", body={"name": "Guest"}))
            assert all(try_password(node, address) for _ in range(3))
            game = send(node, "POST", "/v1/matches", player, {"seats": 3})["id"]
            for path in ("/v1/players/me/stream", f"/v1/games/{game}/stream"):
                streams.enter_context(node.stream(path, player, pub))
            phones.append((node, player, f"/v1/games/{game}"))
        for node, player, game in phones:
            if send(node, "GET", game, player)["status"] == "playing":
                send(node, "POST", f"{game}/commands", player, {"type": "resign"})
            send(node, "GET", f"{game}/timeline", player)


def test_a_player_has_only_so_many_unfinished_games(limited):
    node, other_node = limited
    player, anothers = node.player(), node.game(joined=1)
    over = node.game(players=[player, node.player(), node.player()])
    ok(over.send(0, "resign"))
    rematch = ok(over.post("rematch", 1))["id"]
    games = [node.game(players=[player], joined=1) for _ in range(limits.MOST_OPEN_GAMES - 1)]
    wish = {"seats": 5, "mode": "strict"}
    matched = ok(node.post("/v1/matches", player, wish))
    assert ok(other_node.post("/v1/matches", player, wish)) == matched
    for reply in (
        other_node.post("/v1/games", player, {"seats": 3}),
        other_node.post("/v1/matches", player),
        anothers.join(player),
        over.post("rematch", 0),
        other_node.post(f"/v1/games/{rematch}/join", player),
    ):
        assert refusal(reply) == (429, "too_many_games")
        assert f"You are in {reply.json()['params']['most']} games." in reply.json()["detail"]
        assert int(reply.headers["retry-after"]) > 0
    ok(games[0].post("leave", 0))
    ok(anothers.join(player))


def test_a_player_has_only_so_many_streams_and_sockets(node):
    def opens():
        with node.http.stream("GET", path, headers={"authorization": f"Bearer {token}"}) as reply:
            return reply.is_success

    game = node.game()
    path, token = f"{game.path}/stream", game.players[0].token
    with ExitStack() as stack:
        for _ in range(limits.MOST_STREAMS_PER_PLAYER - 1):
            next(stack.enter_context(game.socket()))
        with game.stream() as last:
            next(last)
            for reply in (
                game.get("stream"),
                node.refused_socket(f"{game.path}/socket", game.players[0]),
            ):
                assert refusal(reply) == (429, "too_many_streams")
                assert int(reply.headers["retry-after"]) > 0
            with game.stream(1) as anothers:
                next(anothers)
        eventually(opens)


def test_streams_that_are_opened_at_once_do_not_slip_past_the_cap(node):
    game = node.game()
    opening = [
        node.begin("GET", f"{game.path}/stream", game.players[0])
        for _ in range(2 * limits.MOST_STREAMS_PER_PLAYER)
    ]
    seq = game.view()["seq"]
    ok(game.send(1, "resign"))
    followed = [reply for reply in opening if f"id: {seq}\n" in reply().text]
    assert len(followed) <= limits.MOST_STREAMS_PER_PLAYER


async def test_an_address_has_only_so_many_streams():
    def stream(address):
        return open_streams.run(lambda _: over.wait(), object(), caller(address))

    open_streams, over = capped_streams(), asyncio.Event()
    streams = asyncio.gather(*(stream("pub") for _ in range(limits.MOST_STREAMS_PER_ADDRESS)))
    await asyncio.sleep(0)
    with pytest.raises(Refusal, match="too_many_streams"):
        await stream("pub")
    over.set()
    await asyncio.gather(streams, stream("elsewhere"))
    await stream("pub")


async def test_on_a_full_disk_requests_go_uncounted_but_passwords_do_not(database_url):
    for statement in (
        "CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'",
        "CREATE TRIGGER fail BEFORE INSERT ON allowances EXECUTE FUNCTION fail()",
    ):
        sql(with_tables(database_url), statement)
    async with open_database(database_url) as database:
        limiter = limits.Limiter(database, on=True)
        for limit in (limits.ANONYMOUS, limits.BY_ADDRESS, limits.BY_TOKEN):
            await limiter.spend(limit, "anyone")
        with pytest.raises(StorageFailed):
            await limiter.spend(limits.SIGNING_IN, "anyone")
