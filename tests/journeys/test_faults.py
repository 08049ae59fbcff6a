"""A short run of the fault harness, and proof that each of its checks can fail."""

import asyncio
import copy
import re
from dataclasses import replace

import pytest
from msgspec import json, structs

from bench.faults import checks, figures, trial
from bench.faults import competition_checks as competitions
from bench.faults.cluster import Rigs
from bench.faults.evidence import audit, gather, last_states, steps
from bench.faults.history import Attempt, Spell
from bench.faults.injector import FAULTS, left_out
from bench.faults.proxy import Conversation
from domain.game.commands import Draw, Play, TimeOut
from domain.game.events import ClockRestarted
from domain.instants import SECOND
from domain.league.events import ScoresRecorded, TableRecorded
from tests.journeys.rigs import need_libfaketime, need_small_disk
from tests.support.postgres import tamper

ALTER_ALL_STREAMS = """UPDATE events SET packed = packed || 'x',
    body = regexp_replace(body::text, '"at":[0-9]+', '"at":0')::json WHERE seq = 1"""


@pytest.fixture(scope="module")
def outcome(tmp_path_factory):
    """The history, the evidence, and a second audit from after the log was tampered with."""
    folder, rigs = tmp_path_factory.mktemp("faults"), Rigs.at_hand()
    faults = len(FAULTS) - len(left_out(rigs))

    async def run():
        async with trial.finished_run(
            folder, rigs, seed=1, faults=faults, tables=6, longest=0.7, progress=print
        ) as (history, cluster):
            evidence = await gather(cluster)
            tamper(cluster.postgres.url, ALTER_ALL_STREAMS)
            return history, evidence, await audit(cluster)

    return asyncio.run(run())


@pytest.fixture
def history(outcome):
    return copy.deepcopy(outcome[0])


@pytest.fixture
def evidence(outcome):
    return outcome[1]


@pytest.mark.parametrize("check", checks.CHECKS)
def test_through_every_kind_of_fault(check, history, evidence):
    assert list(check(history, evidence)) == []


def test_the_run_met_every_fault(history):
    need_small_disk()
    need_libfaketime()

    assert set(history.faults) == {fault.__name__ for fault in FAULTS}


def test_a_fault_that_has_no_rig_is_left_out():
    def names(**rigs):
        return {fault.__name__ for fault in left_out(Rigs(**rigs))}

    assert names(small_disk=True, wall_clock=True) == set()
    assert names(small_disk=False, wall_clock=True) == {"fill_disk"}
    assert names(small_disk=True, wall_clock=False) == {"step_clocks_forward", "step_clocks_back"}


def test_the_run_gave_the_checks_something_to_check(history, evidence):
    counts = figures.counts(history, evidence)

    assert counts["Of those, answered from their key"]
    assert counts["House bots' commands"]
    assert counts["Views built from changes"]
    assert counts["Commands on shared sockets"]
    assert counts["Commands answered with no body"]
    assert counts["Commands on sockets that batch"]
    assert counts["Time-outs"]
    assert counts["Clocks restarted"]
    assert counts["Tournaments and fixtures"] >= 2
    assert counts["Round limits extended"]
    assert counts["Rulings"]
    assert counts["Debts paid"]
    assert counts["Seasons closed"]
    assert any(history.rated_games.values())


def finds(check, history, evidence, words):
    return any(words in line for line in check(history, evidence))


def first_step(evidence, command, paused=False):
    """On somebody's turn, and not while a round closes."""
    return next(
        step
        for step in steps(evidence)
        if isinstance(step.event.cause.command, command)
        and step.before.round
        and step.before.round.turn is not None
        and (step.before.settings.pause_ms or not paused)
    )


def with_rows(evidence, game, rows):
    return evidence._replace(
        games=evidence.games | {game: evidence.games[game]._replace(rows=rows)}
    )


def cut_before(evidence, step):
    game = step.before
    return with_rows(evidence, game.id, evidence.games[game.id].rows[: game.seq])


def altered(evidence, step, **fields):
    rows, index = list(evidence.games[step.before.id].rows), step.before.seq
    rows[index] = rows[index]._replace(body=json.encode(json.decode(rows[index].body) | fields))
    return with_rows(evidence, step.before.id, rows)


def test_a_log_that_lost_its_tail_is_noticed(history, evidence):
    evidence = cut_before(evidence, first_step(evidence, Play))

    assert finds(checks.commands_are_there_once, history, evidence, "not in the log")
    assert finds(checks.nobody_saw_what_is_not_logged, history, evidence, "not in the log")
    assert finds(checks.no_game_was_dropped, history, evidence, "never played to its end")


def test_a_command_that_took_effect_unacknowledged_is_noticed(history, evidence):
    history.acknowledgements.pop()

    assert finds(checks.commands_are_there_once, history, evidence, "took effect twice")


def test_a_streamed_event_with_another_hash_is_noticed(history, evidence):
    sightings = history.readings[0].sightings
    sightings[0] = sightings[0]._replace(mark=sightings[0].mark._replace(hash="00"))

    assert finds(checks.nobody_saw_what_is_not_logged, history, evidence, "event 1 ")


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        pytest.param(lambda seen: seen.pop(2), "3 was due, a stream brought 4", id="gap"),
        pytest.param(lambda seen: seen.insert(2, seen[1]), "a stream brought 2", id="repeat"),
        pytest.param(lambda seen: seen.pop(), "a stream stopped", id="end"),
    ],
)
def test_a_spoilt_stream_is_noticed(history, evidence, spoil, words):
    spoil(history.readings[0].sightings)

    assert finds(checks.streams_have_no_gaps_or_repeats, history, evidence, words)


@pytest.mark.parametrize(
    ("field", "words"), [("digest", "not the server's"), ("seq", "no command")]
)
def test_a_wrongly_built_view_is_noticed(history, evidence, field, words):
    history.built_views.append(history.built_views[0]._replace(**{field: 0}))

    assert finds(checks.changes_built_the_true_views, history, evidence, words)


def test_a_clock_that_fired_again_before_the_next_deadline_is_noticed(history, evidence):
    step = first_step(evidence, TimeOut)
    evidence = altered(evidence, step, at=step.before.at)

    assert finds(checks.clocks_fired_once, history, evidence, "had not run out")


def test_a_clock_that_got_back_more_than_it_had_run_is_noticed(history, evidence):
    step = next(
        s for s in steps(evidence) if isinstance(s.event, ClockRestarted) and s.before.round
    )
    evidence = altered(evidence, step, at=step.clock_started - 60 * SECOND)

    assert finds(checks.clocks_fired_once, history, evidence, "had not run out")


@pytest.mark.parametrize(("began", "ended"), [(-1, 9), (-2, -1), (-4.5, -4)])
def test_a_time_out_in_or_after_an_outage_is_noticed(history, evidence, began, ended):
    due = first_step(evidence, TimeOut).before.round.deadline
    history = replace(history, outages=[Spell("it", due + began * SECOND, due + ended * SECOND, 0)])

    assert finds(checks.outages_timed_nobody_out, history, evidence, "time-out")


def test_a_move_just_after_an_outage_is_noticed(history, evidence):
    at = first_step(evidence, Play | Draw, paused=True).event.at
    history = replace(history, outages=[Spell("it", at - 5 * SECOND, at + 1, 0)])

    assert finds(checks.outages_left_time_to_challenge, history, evidence, "did not wait")


@pytest.mark.parametrize("kind", ["g", "t", "l", "b"])
def test_an_altered_stream_is_noticed(history, evidence, outcome, kind):
    stream = next(stream for stream in evidence.audit if stream.startswith(f"{kind}_"))
    evidence = evidence._replace(audit=outcome[2])

    assert finds(checks.every_stream_passes_the_audit, history, evidence, f"{stream}: ")


@pytest.mark.parametrize("kind", ["g", "t", "l"])
def test_a_missing_row_of_a_read_model_is_noticed(history, evidence, kind):
    row = next(row for row in evidence.read_models if re.search(rf"[(,]{kind}_", row))
    evidence = evidence._replace(read_models=evidence.read_models - {row})

    assert finds(checks.read_models_equal_a_rebuild, history, evidence, "A rebuild adds")


def test_an_outage_that_did_not_extend_a_round_is_noticed(history, evidence):
    game = next(g for g in last_states(evidence).values() if g.ends_at and g.result)
    began, added = game.created.at + 1, game.ends_at - game.created.terms.ends_at
    history.outages = [Spell("it", began, began + added + 1, began)]

    assert finds(competitions.outages_extended_round_limits, history, evidence, game.id)


def test_a_tournament_that_stopped_early_is_noticed(history, evidence):
    t = next(t for t in evidence.tournaments if len(t.rounds) == 2)
    evidence = evidence._replace(tournaments=[structs.replace(t, rounds=t.rounds[:1])])

    assert finds(competitions.tournaments_finished, history, evidence, "1 of 2 rounds")


@pytest.mark.parametrize("result", ["none", "another table's"])
def test_a_table_without_its_games_result_is_noticed(history, evidence, result):
    t = evidence.tournaments[0]
    table, other, *_ = t.tables.values()
    table = structs.replace(table, result=None if result == "none" else other.result)
    spoilt = structs.replace(t, tables=t.tables | {table.id: table})
    evidence = evidence._replace(tournaments=[spoilt, *evidence.tournaments[1:]])

    assert finds(competitions.tables_have_their_games_results, history, evidence, table.id)
    assert finds(competitions.the_league_holds_each_result_once, history, evidence, table.id)


@pytest.mark.parametrize(
    ("kind", "times", "words"),
    [
        (TableRecorded, 0, "0 times"),
        (TableRecorded, 2, "2 times"),
        (ScoresRecorded, 0, "one score for each"),
        (ScoresRecorded, 2, "one score for each"),
    ],
)
def test_a_result_that_the_league_lost_or_doubled_is_noticed(history, evidence, kind, times, words):
    league = [e for e in evidence.league for _ in range(times if isinstance(e, kind) else 1)]
    evidence = evidence._replace(league=league)

    assert finds(competitions.the_league_holds_each_result_once, history, evidence, words)


def test_a_rating_that_counts_a_game_twice_is_noticed(history, evidence):
    history.rated_games[next(iter(history.rated_games))] += 1

    assert finds(competitions.the_league_holds_each_result_once, history, evidence, "rests on")


def test_a_disorderly_failure_is_noticed(history, evidence):
    history.attempts += Attempt(0, 0, 500, True), Attempt(0, 0, 503, False)
    history.surprises.append("A stream was refused.")
    evidence = evidence._replace(logs=['{"level":"error"}'])

    assert len(list(checks.failures_were_orderly(history, evidence))) == 4


def test_the_proxy_tells_the_commits_of_events_from_other_traffic():
    parse = (b"P", b"a\0INSERT INTO events\0\0\0"), (b"P", b"r\0SELECT 1\0\0\0")
    append, read = ([(b"B", b"\0%b\0\0" % name), (b"S", b"")] for name in (b"a", b"r"))
    begin, commit, rollback = ((b"Q", word + b";\0") for word in (b"BEGIN", b"COMMIT", b"ROLLBACK"))

    def last_of(*messages):
        conversation = Conversation()
        *earlier, last = (conversation.commits(*message) for message in (*parse, *messages))
        assert not any(earlier)
        return last

    assert last_of(*read, *append) == "statement"
    assert last_of(begin, *append, *read, commit) == "transaction"
    assert last_of(begin, *append, rollback, begin, *read, commit, *read) is None
