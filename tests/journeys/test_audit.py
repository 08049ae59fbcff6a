"""Tournaments, leagues and payments that are tampered with, and then audited and rebuilt."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from domain.chain import GENESIS, link
from infra.database import open_database
from infra.keys.signing import vouched_keys
from infra.projections import debts, dispute_projection
from service.aggregates import AGGREGATES
from service.audit.run import audited_as, every_stream, findings
from tests.service.leagues.club import Club, finish, game_at, rule
from tests.support.api import Api, ok
from tests.support.operators import new_operator
from tests.support.postgres import sql, tamper, with_own_database
from tests.support.server import Server, fero
from tests.support.tournaments import new_tournament

LAST = "(SELECT max(first_seq) FROM command_seals WHERE stream = $1)"
DROP_LAST_EVENTS = f"DELETE FROM events WHERE stream = $1 AND seq >= {LAST}"
DROP_LAST_SEAL = f"DELETE FROM command_seals WHERE stream = $1 AND first_seq = {LAST}"
DROP_MARKER = "DELETE FROM end_markers WHERE stream = $1"
DROP_SEALS = "DELETE FROM command_seals WHERE stream = $1"
DROP_EVENTS = "DELETE FROM events WHERE stream = $1"
CHANGE = """UPDATE events SET body = replace(body::text, '"at":1', '"at":2')::json
    WHERE stream = $1 AND seq = 2"""
ADD = """INSERT INTO events SELECT stream, seq + 1, hash, body FROM events
    WHERE stream = $1 ORDER BY seq DESC LIMIT 1"""
SWAP = """UPDATE events e SET body = o.body FROM events o
    WHERE e.stream = $1 AND o.stream = $1 AND (e.seq, o.seq) IN ((2, 3), (3, 2))"""
RECHAIN = "with every hash worked out again"

WAYS = {
    "changed": ([CHANGE], "Event 2.* was changed"),
    "changed and rechained": ([CHANGE, RECHAIN], "does not match"),
    "changed, rechained and unsealed": ([CHANGE, RECHAIN, DROP_SEALS, DROP_MARKER], "has no seal"),
    "dropped": ([f"{DROP_EVENTS} AND seq = 2"], "Event 2.* dropped"),
    "moved and rechained": ([SWAP, RECHAIN], "does not match"),
    "added and rechained": ([ADD, RECHAIN], "has no seal"),
    "truncated": ([DROP_LAST_EVENTS], "is missing: there is a seal"),
    "truncated with its seal": ([DROP_LAST_EVENTS, DROP_LAST_SEAL], "is missing, or the marker"),
    "truncated with its seal and marker": (
        [DROP_LAST_EVENTS, DROP_LAST_SEAL, DROP_MARKER],
        "is missing, or the marker",
    ),
    "first seal dropped": ([f"{DROP_SEALS} AND first_seq = 1"], "Event 1.* has no seal"),
    "stray seal": (
        [
            """INSERT INTO command_seals SELECT stream, 1, last_seq, marker_hash, key_id,
            signature || 'x' FROM command_seals WHERE stream = $1 AND first_seq = 1"""
        ],
        "a seal too many",
    ),
    "gone with its seals": ([DROP_EVENTS, DROP_SEALS, DROP_MARKER], "All .* are missing"),
}
KINDS = "dispute", "tournament", "league", "payment"
READ_MODELS = {table for aggregate in AGGREGATES.values() for table in aggregate.tables}


@pytest.fixture(scope="module")
def site(storage, tmp_path_factory):
    urls = with_own_database(storage)
    with Server(tmp_path_factory.mktemp("audited"), urls) as server, Api(server.url) as api:
        yield Site(server, api)


class Site:
    def __init__(self, server, api):
        self.server, self.api, self.url = server, api, server.urls.database
        self.referee = new_operator(api, self.url)

    def club(self):
        return Club(self.api, self.url)

    def run(self, command):
        """The exit code, and what is said of each stream."""
        run = fero(command, "--data", self.server.data, urls=self.server.urls)
        assert "Traceback" not in run.stderr, run.stderr
        return run.returncode, dict(x.split(": ", 1) for x in run.stdout.splitlines()[:-1])

    def findings(self, *streams):
        """Of all streams, if none is given."""

        async def audit():
            async with open_database(self.url) as database:
                ids = streams or await every_stream(database)
                return await findings(database, ids, vouched_keys(self.server.data))

        return {stream: finding.text for stream, finding in asyncio.run(audit()).items()}

    def read_models(self):
        return {
            t: set(map(tuple, sql(self.url, f"SELECT t::text FROM {t} t"))) for t in READ_MODELS
        }

    def tamper(self, stream, steps):
        for step in steps:
            if step != RECHAIN:
                tamper(self.url, step, stream)
                continue
            key, hashes = AGGREGATES[stream[0]].chain_key(None), [GENESIS]
            query = "SELECT body FROM events WHERE stream = $1 ORDER BY seq"
            for (body,) in sql(self.url, query, stream):
                hashes.append(link(key, hashes[-1], body.encode()))
            query = "UPDATE events SET hash = ($2::bytea[])[seq] WHERE stream = $1"
            tamper(self.url, query, stream, hashes[1:])

    @contextmanager
    def without_jobs(self):
        """The jobs that are added meanwhile are not run."""
        put_off = "NEW.due = now() + interval '1 day'; RETURN NEW;"
        sql(
            self.url,
            f"""CREATE OR REPLACE FUNCTION put_off() RETURNS trigger LANGUAGE plpgsql
            AS $$ BEGIN {put_off} END $$""",
        )
        trigger = "TRIGGER put_off BEFORE INSERT ON jobs FOR EACH ROW EXECUTE FUNCTION put_off()"
        sql(self.url, f"CREATE {trigger}")
        try:
            yield
        finally:
            sql(self.url, "DROP TRIGGER put_off ON jobs")
            sql(self.url, "DELETE FROM jobs WHERE due > now() + interval '1 hour'")


def id_of(tournament):
    return tournament.path.rpartition("/")[2]


def online_table(club):
    fixtures = club.fixtures()
    club.settle()
    game = game_at(club, fixtures.tables()[0])
    for seat in range(3):
        ok(game.post("join", seat, check=False))
    return id_of(fixtures), game


def streams_of_each_kind(site):
    """Each has three commands or more, and none takes results from another."""
    club = site.club()
    game = club.match(league=None)
    for seat in range(3):
        ok(game.dispute(seat))
    (debt,) = ok(site.api.get("/v1/debts", club["a"]))["items"]
    for paid in (True, False, True):
        ok(club.pay(debt, club["a"], paid))
    cup = new_tournament(site.api, 3)
    ok(cup.result(cup.seat()[0]))
    ids = dispute_projection.stream_of(game.id), cup.id, club.id, debts.stream_of(debt["id"])
    return dict(zip(KINDS, ids, strict=True))


def test_an_audit_raises_no_alarm_while_results_travel(site):
    def play():
        for _ in range(3):
            club = site.club()
            _, game = online_table(club)
            finish(game)
            for ruled in (game, club.match()):
                dispute = rule(ruled, site.referee, "amend", places=[3, 2, 1])
                rule(ruled, site.referee, "void", dispute)
            club.evening("abc").result("cba")
            club.match()
            ok(club.pay(club.items("debts")[0], club["a"]))

    earlier = site.findings()
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(play)
        while not playing.done():
            assert site.findings() == earlier
    playing.result()
    assert site.findings() == earlier


@pytest.fixture(scope="module")
def tampered(site):
    earlier, streams = site.findings(), {way: streams_of_each_kind(site) for way in WAYS}
    for way, by_kind in streams.items():
        for stream in by_kind.values():
            site.tamper(stream, WAYS[way][0])
    audit, before = site.run("audit"), site.read_models()
    rebuild, after = site.run("rebuild"), site.read_models()
    runs = {"audit": audit, "rebuild": rebuild, "audit again": site.run("audit")}
    return SimpleNamespace(streams=streams, earlier=earlier, runs=runs, before=before, after=after)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("way", WAYS)
def test_an_audit_names_what_was_altered(tampered, way, kind):
    _, found = tampered.runs["audit"]
    assert re.search(WAYS[way][1], found[audited_as(tampered.streams[way][kind])])


def test_a_rebuild_leaves_the_evidence_so_the_next_audit_finds_the_same(tampered):
    code, found = tampered.runs["audit"]
    assert (code, len(found.keys() - tampered.earlier)) == (1, len(WAYS) * len(KINDS))
    assert tampered.runs["rebuild"] == tampered.runs["audit again"] == (code, found)
    assert tampered.after == tampered.before


def test_the_next_honest_command_does_not_launder_it(site):
    clubs = {way: site.club() for way in WAYS if "chained" in way or "truncated" in way}
    for way, club in clubs.items():
        site.tamper(club.id, WAYS[way][0])

    with Server(site.server.data, site.server.urls) as fresh, Api(fresh.url) as api:
        for club in clubs.values():
            ok(api.post(f"{club.path}/members", club.host))

    assert [way for way, club in clubs.items() if not site.findings(club.id)] == []


def test_what_is_only_shown_wrongly_is_named_and_then_repaired(site):
    club = site.club()
    game, evening, paid_game = club.match(), id_of(club.evening("abc")), club.match()
    paid = club.items("debts")[0]
    ok(club.pay(paid, club["a"]))
    payment, right = debts.stream_of(paid["id"]), site.read_models()
    for damage, stream in (
        ("UPDATE debts SET paid = true WHERE stream = $1", game.id),
        ("UPDATE results SET place = 4 - place WHERE stream = $1", evening),
        ("DELETE FROM debts WHERE stream = $1", paid_game.id),
        ("UPDATE debt_marks SET paid = false, marked_by = NULL WHERE stream = $1", payment),
    ):
        sql(site.url, damage, stream)
    wrong = {game.id: "debts", evening: "places", paid_game.id: "debts", payment: "payment"}

    assert site.findings(*wrong) == {
        stream: f"What people are shown of its {what} differs from its events."
        for stream, what in wrong.items()
    }
    site.run("rebuild")
    assert (site.findings(*wrong), site.read_models()) == ({}, right)


def test_rows_under_a_stream_that_has_no_such_rows_are_named_and_then_removed(site):
    club = site.club()
    game = club.match()
    (debt,) = club.items("debts")
    club.settle()
    disputes, right = dispute_projection.stream_of(game.id), site.read_models()
    streams = [disputes, club.id, "b_none", "nonsense"]
    invent = """INSERT INTO debts
        SELECT 'debt_' || s, source, s, creditor, debtor, incurred, league, forfeit, false
        FROM debts, unnest($2::text[]) AS s WHERE id = $1"""
    sql(site.url, invent, debt["id"], streams)
    sql(site.url, "INSERT INTO debt_marks VALUES ($1, $2, true, NULL, 1)", debt["id"], disputes)
    sql(site.url, "UPDATE debts SET paid = true WHERE id = $1", debt["id"])
    sql(site.url, "INSERT INTO outcomes VALUES ('g_none', $1, '{}')", game.id)

    code, found = site.run("audit")
    assert (code, {*streams, game.id} - found.keys()) == (1, set())
    assert "debt_marks, debts" in found[disputes]
    site.run("rebuild")
    assert site.read_models() == right


def test_a_result_that_has_not_arrived_is_lost_only_if_no_job_carries_it(site):
    club = site.club()
    fixtures, game = online_table(club)
    other = site.club()
    evening = other.tournament("abc")
    club.settle()
    with site.without_jobs():
        finish(game)
        evening.result("abc")
        assert site.findings(fixtures, club.id, other.id) == {}

    lost = "It lacks the latest result of {}, and no job is bringing it."
    assert site.findings(fixtures, club.id, other.id) == {
        fixtures: lost.format(game.id),
        other.id: lost.format(id_of(evening)),
    }


def test_disputes_that_are_gone_without_trace_show_in_those_who_took_the_ruling(site):
    club = site.club()
    fixtures, table = online_table(club)
    finish(table)
    games = {fixtures: table, club.id: club.match()}
    for game in games.values():
        rule(game, site.referee, "amend", places=[3, 2, 1])
        club.settle()
        tables = ["events", "seals", "command_seals", "end_markers", *dispute_projection.TABLES]
        site.tamper(
            dispute_projection.stream_of(game.id),
            [f"DELETE FROM {t} WHERE stream = $1" for t in tables],
        )

    assert site.findings(*games) == {
        stream: f"It holds a result that the game {game.id} and its rulings do not give."
        for stream, game in games.items()
    }


def test_a_tournament_that_is_gone_without_trace_shows_in_its_games_and_its_league(site):
    club = site.club()
    fixtures, game = online_table(club)
    club.settle()
    columns = AGGREGATES["t"].tables.items()
    rows = [f"DELETE FROM {table} WHERE {column} = $1" for table, column in columns]
    site.tamper(fixtures, [DROP_EVENTS, DROP_SEALS, DROP_MARKER, *rows])

    found = site.findings(game.id, club.id)
    assert found[fixtures] == "All its events are missing."
    assert f"of {fixtures}, now missing" in found[club.id]


def test_a_roster_takes_one_signature(site):
    cup = new_tournament(site.api)
    ok(cup.upload("\n".join(["Name", *(f"Guest {n}" for n in range(100))])))

    query = "SELECT first_seq, last_seq FROM command_seals WHERE stream = $1 ORDER BY 1"
    assert [tuple(row) for row in sql(site.url, query, cup.id)] == [(1, 1), (2, 101)]
