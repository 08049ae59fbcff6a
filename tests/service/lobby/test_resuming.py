"""A player's feed gives each notice once and in order, however often its client comes and goes."""

import asyncio
import random
from collections import defaultdict
from contextlib import ExitStack

import pytest

from infra.database import open_database
from infra.stores import accounts, notices
from infra.stores.notices import Addressed, StoredNotice
from service.engine import clock
from service.lobby.feeds import MOST_NOTICES
from tests.service.positions import practice
from tests.support.api import ok, refusal
from tests.support.postgres import sql, wait_for
from tests.support.tournaments import new_tournament
from tests.support.waiting import eventually

STREAM = "/v1/players/me/stream"


def stored(message, *fields):
    fields = fields or ("type", "game")
    return [tuple(map(x.get, fields)) for x in message["notices"] if x["type"] != "your_turn"]


def opening(api, player, **query):
    with api.stream(STREAM, player, **query) as news:
        return next(news)


def invitations(player, games):
    return [Addressed(player.id, StoredNotice("invited", str(game))) for game in games]


def run(url, work):
    async def with_pool():
        async with open_database(url) as database:
            return await work(database)

    return wait_for(with_pool())


async def add(database, addressed):
    async with database.transaction() as connection:
        await notices.add(addressed, connection)


def tell(url, player, games):
    run(url, lambda database: add(database, invitations(player, games)))


class Evening:
    """Three friends and a referee, with what each friend should have been told."""

    def __init__(self, api, referee, chance):
        self.api, self.referee, self.chance = api, referee, chance
        self.players = [api.player() for _ in range(3)]
        self.due = [[], [], []]
        self.games, self.over = [], set()
        self.disputes, self.hidden = defaultdict(list), defaultdict(list)

    def start(self):
        game = self.api.game(players=self.players, joined=1, turn_seconds=None)
        for _ in range(2):
            ok(game.post("invitations", 0, {"player": self.players[1].id}))
        self.due[1].append(("invited", game.id))
        ok(game.join(1))
        ok(game.join(2))
        self.games.append(game)
        self._tell(range(3), "game_started", game)

    def end(self, game):
        if game.id not in self.over:
            ok(game.send(0, "resign"))
            self.over.add(game.id)
            self._tell(range(3), "game_ended", game)
            self._disclose(game)

    def pause(self, game):
        if game.id not in self.over:
            ok(game.post("pause", self.referee))
            ok(game.post("resume", self.referee))
            self._disclose(game)

    def dispute(self, game):
        seat = self.chance.randrange(3)
        knowing = self._say(game, "dispute_opened", {seat})
        self.disputes[game.id].append((ok(game.dispute(seat)), knowing))

    def state(self, game):
        for dispute, knowing in self.disputes[game.id][-1:]:
            seat = self.chance.choice(sorted(knowing))
            ok(game.post(f"disputes/{dispute['id']}/statements", seat, {"text": "So."}))
            self._say(game, "statement_added", {seat})

    def rule(self, game):
        for dispute, knowing in self.disputes[game.id][:1]:
            ok(game.rule(self.referee, dispute, "dismiss"))
            self._say(game, "ruled", set(knowing))

    def _say(self, game, type_, knowing):
        knowing |= {0, 1, 2} if game.id in self.over else set()
        self._tell(knowing, type_, game)
        self.hidden[game.id].append((type_, knowing))
        return knowing

    def _disclose(self, game):
        for type_, knowing in self.hidden.pop(game.id, ()):
            self._tell({0, 1, 2} - knowing, type_, game)
            knowing |= {0, 1, 2}

    def _tell(self, seats, type_, game):
        for seat in seats:
            self.due[seat].append((type_, game.id))


class Client:
    def __init__(self, player):
        self.player, self.position, self.heard = player, 0, []
        self.connection, self.news = ExitStack(), None

    def connect(self, api, by_header):
        self.disconnect()
        where = {"headers": {"last-event-id": str(self.position)}} if by_header else {}
        after = 1 if by_header else self.position
        self.news = self.connection.enter_context(
            api.stream(STREAM, self.player, after=after, **where)
        )

    def disconnect(self):
        self.connection.close()
        self.news = None

    def read(self):
        message = next(self.news)
        assert (message["missed"], message["id"]) == (None, str(message["position"]))
        assert self.position <= message["position"] < 2**53
        self.position, self.heard = message["position"], self.heard + stored(message)


@pytest.mark.parametrize("seed", [1, 2])
def test_clients_that_come_and_go_at_random_hear_everything_once(api, other_node, operator, seed):
    chance = random.Random(seed)
    evening = Evening(api, operator, chance)
    clients = [Client(player) for player in evening.players]
    steps = [evening.end, evening.pause, *2 * [evening.dispute, evening.state, evening.rule]]
    for step in range(30):
        if step % 8:
            chance.choice(steps)(chance.choice(evening.games[-2:]))
        else:
            evening.start()
        seat = chance.randrange(3)
        client, choice = clients[seat], chance.random()
        if choice < 0.3:
            client.disconnect()
        elif client.news is None or choice < 0.5:
            client.connect(chance.choice([api, other_node]), by_header=chance.random() < 0.5)
        if client.news and len(client.heard) < len(evening.due[seat]):
            client.read()

    assert len({type_ for due in evening.due for type_, _ in due}) == 6
    for client, due in zip(clients, evening.due, strict=True):
        client.connect(other_node, by_header=False)
        client.read()
        client.disconnect()
        assert client.heard == due


def test_a_reader_never_passes_a_notice_whose_transaction_is_slow(api, database):
    """Writers name the players in any order, and commit in another than they began in."""
    chance, players = random.Random(1), [api.player() for _ in range(3)]

    async def write(pool, number):
        async with pool.transaction() as connection:
            for _ in range(chance.randrange(4)):
                await connection.execute("SELECT pg_current_xact_id()")
            told = [x for p in chance.sample(players, 3) for x in invitations(p, [number, number])]
            await notices.add(told, connection)
            for _ in range(chance.randrange(8)):
                await connection.execute("SELECT")

    async def read_while_writing(pool):
        writing, heard, position = asyncio.gather(*(write(pool, n) for n in range(6))), [], 0
        while True:
            done = writing.done()
            page = await notices.after(pool, players[0].id, position, 100)
            assert page.missed is None
            heard, position = heard + [int(x.game) for x, _ in page.notices], page.position
            if done:
                await writing
                return heard

    async def many_times(pool):
        for _ in range(10):
            assert sorted(await read_while_writing(pool)) == sorted([*range(6)] * 2)
            for table in ("notices", "feeds"):
                await pool.fetch(f"DELETE FROM {table} WHERE player = $1", players[0].id)

    run(database, many_times)


def test_a_move_writes_nothing_for_the_feed_and_its_turn_is_told_on_each_connection(api, database):
    game = api.game(practice=practice(), turn_seconds=None)
    rows = """SELECT (SELECT count(*) FROM notices WHERE player = ANY($1)),
        (SELECT count(*) FROM changes WHERE players && $1)"""
    ids, position = [x.id for x in game.players], opening(api, game.players[1])["position"]
    before = sql(database, rows, ids)
    ok(game.send(0, "play", "hearts-9"))

    assert sql(database, rows, ids) == before
    for _ in range(2):
        message = opening(api, game.players[1], after=position)
        assert [notice["type"] for notice in message["notices"]] == ["your_turn"]
        assert message["position"] == position


@pytest.mark.parametrize("count", [MOST_NOTICES, 2 * MOST_NOTICES + 1])
def test_a_long_backlog_comes_in_parts(api, database, count):
    player, heard = api.player(), []
    tell(database, player, range(count))
    with api.stream(STREAM, player, after=0) as news:
        for message in news:
            assert len(message["notices"]) <= MOST_NOTICES
            heard += stored(message, "game")
            if not message["more"]:
                break
    assert heard == [(str(number),) for number in range(count)]


def test_a_client_is_told_of_notices_that_have_expired(api, database):
    player, month = api.player(), (notices.KEPT + 1000) * 1000
    tell(database, player, ["seen"])
    seen = opening(api, player)["position"] - month
    tell(database, player, ["old"])
    old = opening(api, player)["position"] - month
    age = "position = position - $2, previous = greatest(0, previous - $2) WHERE player = $1"
    for table in ("notices", "feeds"):
        sql(database, f"UPDATE {table} SET {age}", player.id, month)
    run(database, lambda pool: notices.delete_old(pool, clock.now()))

    message = opening(api, player, after=seen)
    assert (message["missed"], message["position"], stored(message)) == ("expired", old, [])
    tell(database, player, ["new"])
    for after, missed in (0, "expired"), (seen, "expired"), (old, None):
        message = opening(api, player, after=after)
        assert (message["missed"], stored(message)) == (missed, [("invited", "new")])


def test_a_client_is_told_that_its_position_is_lost_even_once_the_feed_has_passed_it(api, database):
    player = api.player()
    tell(database, player, ["kept"])
    kept = opening(api, player)["position"]
    tell(database, player, ["lost"])
    lost = opening(api, player)["position"]
    sql(database, "DELETE FROM notices WHERE player = $1 AND position > $2", player.id, kept)
    sql(database, "UPDATE feeds SET position = $2 WHERE player = $1", player.id, kept)

    with api.stream(STREAM, player, after=2**53 - 1) as news:
        assert next(news).items() >= {("missed", "lost"), ("position", kept)}
        tell(database, player, ["new"])
        message = next(news)
        assert (message["missed"], stored(message)) == (None, [("invited", "new")])
    message = opening(api, player, after=lost)
    assert (message["missed"], stored(message)) == ("lost", [("invited", "new")])


@pytest.mark.parametrize("after", [-1, 2**53, "soon"])
def test_what_cannot_be_a_position_is_refused(api, stranger, after):
    assert refusal(api.get(STREAM, stranger, after=after)) == (400, "malformed")


def test_a_ruling_that_a_pause_has_disclosed_is_in_the_situation(api, operator):
    game = api.game(turn_seconds=None)
    dispute = ok(game.dispute(0))
    ok(game.rule(operator, dispute, "dismiss"))
    ok(game.post("pause", operator))

    message = opening(api, game.players[1], after=0)
    assert stored(message, "type", "dispute", "by")[1:] == [
        ("dispute_opened", dispute["id"], game.players[0].id),
        ("ruled", dispute["id"], None),
    ]
    assert [ruling["dispute"] for ruling in message["situation"]["rulings"]] == [dispute["id"]]


def test_notices_are_in_the_export_unless_held_and_go_with_the_account(api, database):
    game = api.game(turn_seconds=None)
    ok(game.dispute(0))
    player = game.players[1]
    exported = ok(api.get("/v1/players/me/export", player))["data"]["notices"]
    assert [notice["type"] for notice in exported] == ["game_started"]

    ok(api.delete("/v1/players/me", player))
    game.send(0, "resign")

    for table in ("notices", "feeds", "held_notices"):
        assert not sql(database, f"SELECT FROM {table} WHERE player = $1", player.id)


def test_a_notice_that_commits_just_after_an_erasure_goes_too(api, database):
    player = api.player()

    async def erase_meanwhile(pool):
        async with pool.transaction() as connection:
            await notices.add(invitations(player, [1]), connection)
            await accounts.erase(pool, player.id)

    run(database, erase_meanwhile)

    left = "SELECT FROM notices WHERE player = $1 UNION ALL SELECT FROM feeds WHERE player = $1"
    eventually(lambda: not sql(database, left, player.id))


def fate(t, entrant):
    """The entrant's notices since their first table. The situation must agree with them."""
    message = opening(t.api, t.players[entrant], after=0)
    types = [type_ for (type_,) in stored(message, "type")]
    assert message["situation"]["knocked_out"] == ([t.id] if types[-1] == "knocked_out" else [])
    return types[1:]


def test_a_knockout_tells_who_is_out_and_who_a_correction_brings_back(api):
    t = new_tournament(api, 6, format="knockout", rounds=None, table_size=3)
    table, other = t.seat()
    first, second, third = table["entrants"]
    ok(t.result(table, 1, 2, 3))
    assert fate(t, third) == []
    ok(t.result(other))
    assert [fate(t, x) for x in (second, third)] == [[], ["knocked_out"]]
    assert stored(opening(api, t.players[third]), "type", "tournament") == [("knocked_out", t.id)]

    ok(t.result(table, 1, 3, 2))
    t.seat()
    assert fate(t, second) == ["knocked_out"]
    assert fate(t, third) == ["knocked_out", "back_in", "table_assigned"]

    ok(t.post("rounds/2/swaps", {"entrants": [first, second]}))
    assert fate(t, first) == ["table_assigned", "knocked_out"]
    assert fate(t, second) == ["knocked_out", "back_in", "table_assigned"]


def test_the_cut_to_a_final_knocks_out_the_rest_until_a_leader_withdraws(api):
    t = new_tournament(api, 5, rounds=1, final=True, table_size=3)
    [table] = t.seat()
    ok(t.result(table))
    leader, _, third, fourth, last = table["entrants"]
    assert [fate(t, x) for x in (third, fourth)] == [[], ["knocked_out"]]

    ok(t.set_status(leader, "withdrawn"))
    t.seat()

    assert [fate(t, x) for x in (leader, last)] == [[], ["knocked_out"]]
    assert fate(t, fourth) == ["knocked_out", "back_in", "table_assigned"]
