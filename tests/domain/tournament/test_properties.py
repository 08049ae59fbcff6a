"""What holds in every tournament, whatever befalls it."""

from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import pairwise
from random import Random
from typing import get_args

from domain.chain import canonical
from domain.refusal import Refusal
from domain.report import Report
from domain.tournament import events as e
from domain.tournament.commands import EndTournament, LiftPenalty
from domain.tournament.evolve import fold
from domain.tournament.standings import standings
from tests.domain.tournament.hall import KNOCKOUT, Hall
from tests.domain.tournament.reckoning import published, reckoned

TOURNAMENTS = 60
MOST_STEPS = 400


def random_report(table, rng):
    came = [entrant for entrant in table.entrants if rng.random() > 0.15]
    if table.game and rng.random() < 0.1:
        return Report({}, played=True, void=True, stayed=tuple(came))
    if len(came) < 3:
        return Report(dict.fromkeys(came, 1), played=False)
    left = rng.sample(came, rng.choice([0, 0, 1, len(came) - 2])) if table.game else []
    merits = [9 + left.index(x) if x in left else rng.randrange(6) for x in came]
    places = {x: sorted(merits).index(merit) + 1 for x, merit in zip(came, merits, strict=True)}
    return Report(places, True, tuple(left))


def decide_table(hall, table, rng):
    report = random_report(table, rng)
    if table.game:
        hall.game_ends(table, report, table.result.revision + 1 if table.result else 0)
    else:
        hall.result(table, *map(report.places.get, table.entrants))


def go_on(hall, rng):
    if hall.t.in_round:
        decide_table(hall, rng.choice([table for table in hall.tables if not table.result]), rng)
        return
    try:
        hall.seat()
    except Refusal as refusal:
        if refusal.code != "too_few_entrants":
            raise
        hall.do(EndTournament())


def mishap(hall, rng):
    t = hall.t
    one, other = rng.sample(list(t.entrants), 2)
    decided = [table for table in t.tables.values() if table.result]
    fine = rng.choice(t.penalties).penalty if t.penalties else "none"
    mishaps = [
        hall.enter,
        hall.cancel,
        lambda: hall.swap(one, other),
        lambda: hall.set_status(one, rng.choice(get_args(e.EntrantStatus))),
        lambda: hall.set_status(one, rng.choice(["active", "withdrawn"]), t.entrants[one].player),
        lambda: hall.penalise(one, rng.randint(1, 150)),
        lambda: hall.do(LiftPenalty(fine)),
        lambda: decided and decide_table(hall, rng.choice(decided), rng),
    ]
    with suppress(Refusal):
        rng.choice(mishaps)()


@cache
def tournaments():
    """Each with the states that it went through."""
    played = []
    for seed in range(TOURNAMENTS):
        rng = Random(seed)
        plan = {"rounds": rng.randint(1, 3), "final": rng.random() < 0.5}
        if seed % 6 == 0:  # the fewest, since they take the longest to seat
            plan["format"] = "round_robin"
        elif seed % 6 < 3:
            plan = KNOCKOUT
        venue = rng.choice(["online", "offline"])
        hall = Hall(rng.randint(3, 13), rng.randint(3, 5), seed, venue=venue, **plan)
        states = [hall.t]
        while hall.t.status != "finished" and len(states) < MOST_STEPS:
            (mishap if rng.random() < 0.6 else go_on)(hall, rng)
            states.append(hall.t)
        played.append((hall, states))
    return played


def steps():
    for hall, states in tournaments():
        for before, after in pairwise(states):
            if after.seq > before.seq:
                yield before, hall.events[before.seq], after


def test_every_mishap_befalls_every_format():
    seen = Counter((before.plan.format, type(event)) for before, event, _ in steps())
    kinds = e.EntrantAdded, e.EntrantStatusChanged, e.TableReseated, e.RoundCancelled
    for format_ in ("swiss", "round_robin", "knockout"):
        assert min(seen[format_, kind] for kind in (*kinds, e.PenaltyGiven, e.PenaltyLifted))


def test_every_tournament_ends():
    assert {hall.t.status for hall, _ in tournaments()} == {"finished"}


def test_a_round_seats_everyone_active_once_or_in_a_knockout_or_final_some_of_them():
    for before, event, _ in steps():
        if isinstance(event, e.RoundSeated):
            seated = Counter(entrant for table in event.tables for entrant in table.entrants)
            active = Counter(x.id for x in before.entrants.values() if x.status == "active")
            select = before.rounds and (event.final or before.plan.format == "knockout")
            assert seated <= active if select else seated == active
            assert all(3 <= len(table.entrants) <= 5 for table in event.tables)


def test_nobody_ever_has_two_seats_in_a_round():
    for _, _, t in steps():
        for entrant in t.entrants.values():
            tables = [x for r in t.rounds for x in t.tables_of(r) if entrant.id in x.entrants]
            assert entrant.tables == tuple(table.id for table in tables)
            assert len({table.round for table in tables}) == len(tables)


def test_leaving_never_earns_points():
    def earned(t):
        return {row.entrant.id: row.earned for row in standings(t)}

    for before, event, after in steps():
        if isinstance(event, e.EntrantStatusChanged):
            assert earned(after) == earned(before)
        if isinstance(event, e.ResultRecorded):
            for id_ in before.entrants:
                if id_ in event.report.left or id_ not in event.report.places:
                    assert earned(after)[id_] <= earned(before)[id_]


def test_a_round_that_has_started_never_changes():
    for before, _, after in steps():
        for table in before.tables.values():
            if table.round < len(before.rounds) or (table.result and table.result.report.played):
                now = after.tables[table.id]
                assert (now.entrants, now.game) == (table.entrants, table.game)
                assert after.rounds[table.round - 1].tables == before.rounds[table.round - 1].tables


def test_the_standings_are_always_those_of_a_plain_calculation():
    for _, _, t in steps():
        assert published(t) == reckoned(t)


def test_the_stored_events_fold_to_the_live_state():
    for hall, states in tournaments():
        stored = [e.decode_event(canonical(event)) for event in hall.events]
        for live in [*states[::5], hall.t]:
            assert fold(stored[: live.seq]) == live
        assert standings(fold(stored)) == standings(hall.t)
