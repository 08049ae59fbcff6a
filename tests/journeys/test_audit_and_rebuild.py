"""`fero operator`, `fero audit` and `fero rebuild`."""

import os
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from domain.replay.record import key_id
from infra.projections.dispute_projection import stream_of
from tests.support.api import Api, Player, ok, refusal
from tests.support.operators import new_operator
from tests.support.postgres import sql, tamper, unpack, with_own_database
from tests.support.processes import family, running, workers
from tests.support.server import FERO, Server, environment, fero
from tests.support.waiting import PATIENCE, eventually

EVENT = "stream = $1 AND seq"
SWAP = """UPDATE events e SET hash = o.hash, body = o.body, packed = o.packed FROM events o
    WHERE e.stream = $1 AND o.stream = $1 AND (e.seq, o.seq) IN ((7, 8), (8, 7))"""
CUT_OFF = """WITH unsealed AS (DELETE FROM seals WHERE stream = $1 AND seq > {0}),
    commands AS (DELETE FROM command_seals WHERE stream = $1 AND last_seq > {0})
    DELETE FROM events WHERE stream = $1 AND seq > {0}"""
REWORD = "UPDATE events SET body = replace(body::text, '{}', '{}')::json WHERE stream = $1"
REPACK = f"UPDATE events SET packed = {{}} WHERE {EVENT} = 9"

# The game has 10 events. Its disputes have 3: the dispute, an amendment and a voiding.
TO_GAMES = {
    "a changed event": (REWORD.format('"place":3', '"place":1'), "Event 9 was changed"),
    "an emptied event": (f"UPDATE events SET body = '[]' WHERE {EVENT} = 1", "no longer make"),
    "a packed event cut short": (REPACK.format("substr(packed, 1, 20)"), "no longer make"),
    "a packed event made longer": (REPACK.format("packed || 'x'"), "no longer make"),
    "an event with no body": (REPACK.format("NULL"), "no longer make"),
    "a dropped event": (f"DELETE FROM events WHERE {EVENT} = 7", "Event 7 is missing"),
    "a dropped last event": (f"DELETE FROM events WHERE {EVENT} = 10", "Event 10 is missing"),
    "swapped events": (SWAP, "Event 7 is missing or out of place"),
    "no events": ("DELETE FROM events WHERE stream = $1", "All its events are missing"),
    "a changed seal": ("UPDATE seals SET signature = 'x' WHERE stream = $1", "no signature"),
    "a dropped seal": ("DELETE FROM seals WHERE stream = $1", "has no seal"),
    "an ending cut off with its seal": (CUT_OFF.format(8), "listed as over"),
    "all but the lobby cut off": (CUT_OFF.format(3), "listed as over"),
    "no events and no seal": (CUT_OFF.format(0), "All its events are missing"),
    "a stray seal": (
        "INSERT INTO seals SELECT stream, 4, key_id, signature FROM seals WHERE stream = $1",
        "a seal too many",
    ),
}
TO_DISPUTES = {
    "a changed ruling": (REWORD.format("[1,2,3]", "[3,2,1]"), "Event 2 of its disputes"),
    "an unreadable ruling": (REWORD.format("[1,2,3]", "1e999"), "Event 2 of its disputes"),
    "a dropped ruling": (f"DELETE FROM events WHERE {EVENT} = 2", "Event 2 of its disputes"),
    "a dropped last ruling": (f"DELETE FROM events WHERE {EVENT} = 3", "A ruling was dropped"),
    "swapped rulings": (SWAP.replace("7", "2").replace("8", "3"), "Event 2 of its disputes"),
    "a ruling cut off with its seal": (CUT_OFF.format(2), "A ruling was dropped"),
    "disputes cut off whole": (CUT_OFF.format(0), "A ruling was dropped"),
    "an unsealed dispute": (
        "DELETE FROM command_seals WHERE stream = $1 AND first_seq = 1",
        "Event 1 of its disputes has no seal",
    ),
    "an unsealed ruling": (f"DELETE FROM seals WHERE {EVENT} = 3", "has no seal"),
    "a ruling's changed seal": ("UPDATE seals SET signature = 'x' WHERE stream = $1", "its seal"),
    "a changed reason": (
        """UPDATE texts SET body = 'Bribed.'
        WHERE id IN (SELECT body->>'text' FROM events WHERE stream = $1)""",
        "reason of ruling 1",
    ),
}
READ_MODELS = "games", "game_lists", "open_disputes", "ruled_disputes", "outcomes", "paused_games"


def ruled_game(api, players, referee):
    game = api.game(players=players, turn_seconds=None)
    for command in ("draw", "draw", "resign"):
        ok(game.send(0, command))
    dispute = ok(game.dispute(0))
    ok(game.rule(referee, dispute, "amend", places=[1, 2, 3]))
    ok(game.rule(referee, dispute, "void"))
    return game


def sign_again(database, game):
    """With a key of one's own, which is listed in the database as if it were the host's."""
    key = Ed25519PrivateKey.generate()
    public = key.public_key().public_bytes_raw()
    signature = key.sign(bytes.fromhex(game.events()[-1]["hash"]))
    sql(database, "INSERT INTO signing_keys VALUES ($1, $2)", key_id(public), public)
    query = "UPDATE seals SET key_id = $2, signature = $3 WHERE stream = $1"
    tamper(database, query, game.id, key_id(public), signature)
    return public.hex()


def rows(database, *tables):
    return {table: sorted(map(tuple, sql(database, f"TABLE {table}"))) for table in tables}


@pytest.fixture(scope="module")
def audited(storage, tmp_path_factory):
    """One audit, beside a running server, of games that were each altered in another way."""
    urls = with_own_database(storage)
    with Server(tmp_path_factory.mktemp("audited"), urls) as server, Api(server.url) as api:
        players, referee = [api.player() for _ in range(3)], new_operator(api, urls.database)
        ways = [*TO_GAMES, *TO_DISPUTES, "signed again", "untouched"]
        games = {way: ruled_game(api, players, referee) for way in ways}
        api.game(players=players, joined=2)
        ok(api.game(players=players).dispute(0))

        unpack(urls.database, games["a changed event"].id)
        for way, (query, _) in TO_GAMES.items():
            tamper(urls.database, query, games[way].id)
        for way, (query, _) in TO_DISPUTES.items():
            tamper(urls.database, query, stream_of(games[way].id))
        forged_key = sign_again(urls.database, games["signed again"])

        run = fero("audit", "--data", server.data, urls=urls)
        found = dict(line.split(": ", 1) for line in run.stdout.splitlines())
        before = rows(urls.database, *READ_MODELS, "results", "debts", "rulings")
        rebuild = fero("rebuild", "--data", server.data, urls=urls)
        return SimpleNamespace(
            rows_before=before,
            rows_after=rows(urls.database, *before),
            again=fero("audit", "--data", server.data, urls=urls),
            run=run,
            findings={way: found.get(game.id, "") for way, game in games.items()},
            forged_key=forged_key,
            keys=ok(api.get("/v1/keys"))["items"],
            rebuild=rebuild,
            games=games,
            urls=urls,
        )


@pytest.mark.parametrize("way", TO_GAMES | TO_DISPUTES)
def test_an_audit_names_what_was_altered(audited, way):
    assert (TO_GAMES | TO_DISPUTES)[way][1] in audited.findings[way]


def test_a_key_that_only_the_database_knows_is_not_trusted(audited):
    assert audited.forged_key in audited.findings["signed again"]
    assert [key["public_key"] for key in audited.keys if not key["vouched"]] == [audited.forged_key]


def test_an_audit_shows_progress_and_passes_the_other_games(audited):
    altered = len(TO_GAMES | TO_DISPUTES)
    summary = f"Streams checked: {altered + 4}. Altered: {altered}. Sealed by unknown keys: 1.\n"
    assert audited.run.stdout.endswith(summary)
    assert "add it to FERO_OLD_PUBLIC_KEYS" in audited.run.stderr
    assert "Auditing: 100%" in audited.run.stderr
    assert audited.run.returncode == 1


@pytest.mark.parametrize(
    ("send", "number"), [(os.killpg, signal.SIGINT), (os.kill, signal.SIGKILL)]
)
def test_an_audit_that_is_stopped_takes_its_processes_along(audited, tmp_path, send, number):
    command, log = [FERO, "audit", "--data", tmp_path], tmp_path / "log"
    with log.open("w") as output:
        options = {"stdout": output, "stderr": output, "process_group": 0}
        audit = subprocess.Popen(command, env=environment(audited.urls), **options)

    def a_child_imports():
        with suppress(OSError):
            maps = [Path(f"/proc/{pid}/maps").read_text() for pid in workers(audit.pid)]
            return "msgspec" in "".join(maps)

    eventually(lambda: a_child_imports() or audit.poll() is not None)
    everyone = family(audit.pid)
    try:
        with suppress(ProcessLookupError):
            send(audit.pid, number)
        audit.wait(PATIENCE)
        eventually(lambda: not running(everyone))
    finally:
        for pid in running(everyone):
            os.kill(pid, signal.SIGKILL)
    assert number == signal.SIGKILL or "Traceback" not in log.read_text()


def test_a_rebuild_names_what_fails_the_audit_and_leaves_the_evidence(audited):
    *named, _ = audited.run.stdout.splitlines()
    *left, summary = audited.rebuild.stdout.splitlines()
    assert (sorted(left), summary) == (sorted(named), f"Streams rebuilt: 5. Failed: {len(named)}.")
    assert "Rebuilding: 100%" in audited.rebuild.stderr
    assert audited.rebuild.returncode == 1
    assert audited.rows_after == audited.rows_before
    assert sorted(audited.again.stdout.splitlines()) == sorted(audited.run.stdout.splitlines())


def test_a_rebuild_that_discards_evidence_names_a_stream_that_does_not_fold_and_goes_on(audited):
    run = fero("rebuild", "--discard-evidence", urls=audited.urls)
    assert f"{audited.games['an emptied event'].id}: Its events do not" in run.stdout
    assert not sql(
        audited.urls.database, "SELECT FROM games WHERE id = $1", audited.games["no events"].id
    )
    assert run.returncode == 1


def test_a_rebuild_restores_damaged_missing_and_stray_rows(start_server, database_url):
    server, api = start_server()
    players, referee = [api.player() for _ in range(3)], new_operator(api, database_url)
    ruled = [ruled_game(api, players, referee) for _ in range(3)]
    running = [api.game(players=players, public=True, turn_seconds=3600) for _ in range(4)]
    for game in running:
        ok(game.dispute(0))
    ok(running[-1].post("pause", referee))
    server.stop()
    before = rows(database_url, *READ_MODELS)
    deadlines = sql(database_url, "SELECT stream, seq, due FROM alarms WHERE seq >= 6 ORDER BY 1")
    deadlines = [alarm for alarm in deadlines if alarm["stream"] in {game.id for game in running}]

    first, second, third, _ = (game.id for game in running)
    for damage in (
        f"DELETE FROM games WHERE id = '{first}'",
        f"UPDATE games SET status = 'waiting', created = 1, listing = '{{}}' WHERE id = '{second}'",
        "DELETE FROM game_lists WHERE list = 'public'",
        f"INSERT INTO game_lists VALUES ('{first}', 'x', 1, '')",
        f"DELETE FROM open_disputes WHERE stream = '{stream_of(first)}'",
        f"DELETE FROM outcomes WHERE game = '{ruled[0].id}'",
        f"DELETE FROM ruled_disputes WHERE game = '{ruled[0].id}'",
        f"UPDATE paused_games SET game = '{first}'",
        f"UPDATE outcomes SET outcome = '{{}}' WHERE game = '{ruled[1].id}'",
        f"INSERT INTO outcomes VALUES ('{third}', '{stream_of(third)}', '{{}}')",
        f"DELETE FROM alarms WHERE stream = '{first}'",
        f"UPDATE alarms SET due = 2 * due WHERE stream = '{second}'",
        f"UPDATE alarms SET seq = 999 WHERE stream = '{third}'",
        "INSERT INTO alarms VALUES ('g_stray', 1, 1)",
    ):
        sql(database_url, damage)

    def rebuild(*options):
        run = fero("rebuild", "--data", server.data, *options, urls=server.urls)
        return run.returncode, run.stdout.splitlines()[-1]

    assert rebuild() == (0, "Streams rebuilt: 14. Failed: 0.")
    assert rows(database_url, *READ_MODELS) == before
    assert sql(database_url, "SELECT stream, seq, due FROM alarms ORDER BY 1") == deadlines

    for trace_of_a_missing_stream in (
        "INSERT INTO games VALUES ('g_stray', 1, 'playing', '{}')",
        "INSERT INTO game_lists VALUES ('g_other', 'x', 1, '')",
        f"UPDATE open_disputes SET stream = 'd_stray' WHERE stream = '{stream_of(second)}'",
    ):
        sql(database_url, trace_of_a_missing_stream)
    damaged = rows(database_url, *READ_MODELS)
    assert rebuild() == (1, "Streams rebuilt: 13. Failed: 3.")
    assert rows(database_url, *READ_MODELS) == damaged
    assert rebuild("--discard-evidence") == (0, "Streams rebuilt: 14. Failed: 0.")
    assert rows(database_url, *READ_MODELS) == before


def test_a_rebuild_and_an_audit_are_safe_beside_live_play(start_server, database_url):
    server, api = start_server()
    players, referee = [api.player() for _ in range(3)], new_operator(api, database_url)
    waiting = [api.game(players=players, joined=2, turn_seconds=3600) for _ in range(20)]
    with ThreadPoolExecutor() as pool:
        runs = [
            pool.submit(fero, command, "--data", server.data, urls=server.urls)
            for command in ("rebuild", "audit")
        ]
        while not all(run.done() for run in runs):
            ruled_game(api, players, referee)
            if waiting:
                ok(waiting.pop().join(2))
    assert [run.result().returncode for run in runs] == [0, 0], [run.result() for run in runs]

    live = rows(database_url, *READ_MODELS)
    assert fero("rebuild", "--data", server.data, urls=server.urls).returncode == 0
    assert rows(database_url, *READ_MODELS) == live
    assert "traceback" not in server.output.lower()


def test_old_games_stay_provable_after_a_change_of_key(start_server, database_url, tmp_path):
    old_server, api = start_server()
    game, referee = api.game(), new_operator(api, database_url)
    ok(game.send(0, "resign"))
    dispute, before = ok(game.dispute(0)), ok(game.get("record"))
    old_server.stop()

    server, api = start_server(FERO_SIGNING_KEY="ab" * 32)
    ok(game.on(api).rule(referee, dispute, "void"))
    record, (new, old) = ok(game.on(api).get("record")), ok(api.get("/v1/keys"))["items"]
    assert (old["vouched"], new["vouched"]) == (True, True)
    assert record["seal"] == before["seal"]
    assert record["seal"]["public_key"] == old["public_key"]
    assert record["rulings"][0]["seal"]["public_key"] == new["public_key"]

    stranger = fero("audit", "--data", tmp_path, urls=server.urls)
    assert stranger.returncode == 1
    assert stranger.stdout.endswith("Altered: 0. Sealed by unknown keys: 1.\n")
    sql(database_url, "UPDATE results SET place = 9")
    keyless = fero("rebuild", "--data", tmp_path, urls=server.urls)
    [line] = keyless.stderr.splitlines()
    assert (keyless.returncode, "knows no signing key" in line) == (1, True)
    assert {place for (place,) in sql(database_url, "SELECT place FROM results")} == {9}
    assert fero("rebuild", "--discard-evidence", urls=server.urls).returncode == 0

    keys = f"{old['public_key']},{new['public_key']}"
    elsewhere = fero("audit", "--data", tmp_path, urls=server.urls, FERO_OLD_PUBLIC_KEYS=keys)
    assert (elsewhere.returncode, elsewhere.stdout) == (0, "Streams checked: 1. Altered: 0.\n")


def test_the_commands_find_the_servers_own_database_running_or_stopped(tmp_path):
    def run(*command):
        return fero(*command, "--data", tmp_path / "data")

    with Server(tmp_path / "data", None) as server, Api(server.url) as api:
        referee = Player("", "", run("operator", "create", "Šárka").stdout.strip())
        assert ok(api.get("/v1/disputes", referee))["items"] == []
        ruled_game(api, [api.player() for _ in range(3)], referee)

    assert run("operator", "list").stdout.endswith("  Šárka\n")
    assert run("audit").stdout == "Streams checked: 1. Altered: 0.\n"


def test_an_operator_is_appointed_and_removed_at_once(api, cluster):
    player, urls = api.player(), cluster[0].urls
    assert fero("operator", "add", player.id, urls=urls).returncode == 0
    assert api.get("/v1/disputes", player).status_code == 200
    assert fero("operator", "remove", player.id, urls=urls).returncode == 0
    assert refusal(api.get("/v1/disputes", player)) == (403, "forbidden")


def test_a_command_that_cannot_work_says_why_in_one_line(cluster, tmp_path):
    for run, why in (
        (fero("operator", "add", "house_bot_1", urls=cluster[0].urls), "No player has the id"),
        (fero("operator", "create", "\x1b[2J", urls=cluster[0].urls), "control character"),
        (fero("rebuild", "--data", tmp_path), "holds no database"),
    ):
        [line] = run.stderr.splitlines()
        assert (run.returncode, why in line) == (1, True)
