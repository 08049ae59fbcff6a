"""Bots play whole matches with no server."""

import subprocess
import sys

import pytest

from domain.bots import strong
from domain.game.decide import decide
from domain.game.events import CardsPlayed, ChallengeMade
from domain.game.evolve import fold
from fero_client import Challenge, Draw, HouseRules, Play, Ready, Resign, offline

SHORT = {"rounds": 2}


def longest(view):
    return Play(max(view.you.plays, key=len)) if view.you.plays else None


def cheat(view):
    return Play(view.you.hand[:1]) if view.you.hand else None


def test_a_seed_fixes_the_match():
    first, again, other = (
        offline.play([longest, "beginner", "expert"], seed=seed, rules=SHORT) for seed in (1, 1, 2)
    )
    assert first == again
    assert first.events[5:] != other.events[5:]


def test_the_events_are_what_the_rules_decide():
    match = offline.play(
        [longest, "beginner", cheat, "regular"], rules=HouseRules(stops_stack=True)
    )
    events = match.events[:1]
    game = fold(events)
    for cause in [event.cause for event in match.events if event.cause]:
        decided = decide(game, cause, cause.arrived)
        events, game = events + decided, fold(decided, game)

    assert events == match.events
    assert game.rules.stops_stack
    assert (match.places, match.rounds) == (game.result.places, game.rounds_completed)


def test_the_regulars_function_plays_as_the_house_plays_it():
    for seed in range(3):
        ours, theirs = (
            offline.play([player, "regular", "regular"], seed=seed)
            for player in (strong.choose, "regular")
        )
        assert (ours.places, ours.points) == (theirs.places, theirs.points)


def test_a_bot_is_shown_its_own_seat_on_turn_and_off_it():
    views = []
    offline.play(["regular", views.append, "regular"], rules=SHORT)

    assert {view.you.seat for view in views} == {1}
    assert {view.round.turn for view in views} == {0, 1, 2, None}


def test_the_house_catches_a_cheat_at_a_pub_table():
    match = offline.play([cheat, "regular", "regular"])

    assert match.places[0] == 3
    assert match.faults[0] == sum(isinstance(event, ChallengeMade) for event in match.events) > 0


def test_a_bot_can_catch_a_cheat_before_the_next_move():
    def suspicious(view):
        return Challenge(0) if view.round.turn == 1 and view.you.challenges_left else None

    events = offline.play([cheat, longest, suspicious], rules=SHORT).events
    assert any(isinstance(event, ChallengeMade) and event.fault for event in events)


def test_a_refused_move_is_logged_and_the_match_goes_on_as_online(caplog):
    match = offline.play([cheat, "regular", "regular"], seed=3, rules=SHORT, mode="strict")

    assert match.faults == (0, 0, 0)
    assert "Seed 3, seat 0: Play(" in caplog.text
    assert "does_not_fit" in caplog.text


@pytest.mark.parametrize("move", [None, Ready(), Draw(), Resign()], ids=repr)
def test_a_bot_that_always_says_the_same_holds_nobody_up(move):
    match = offline.play([lambda _: move, "regular", "regular"], rules=SHORT)

    assert match.places[0] == 3
    assert not any(isinstance(event, CardsPlayed) and event.seat == 0 for event in match.events)


def test_compare_follows_each_player_round_the_seats():
    seats = set()

    def quitter(view):
        seats.add(view.you.seat)
        return Resign()

    ours, *theirs = offline.compare([quitter, "regular", "regular"], matches=6)

    assert seats == {0, 1, 2}
    assert ours.places == [3] * 6
    assert [score.places for score in theirs] == [[1] * 6] * 2
    assert str(ours) == "first in 0.0% (0.0% to 39.0%), mean place 3.00, faults 0"


def test_a_shared_first_place_is_no_win():
    score = offline.Score()
    score.add(offline.Match((1, 1, 3), (0, 0, 9), (0, 0, 0), 1, []), seat=0)
    assert (score.wins, score.places) == (0, [1])


def test_the_interval_is_wilsons():
    score = offline.Score(wins=81, places=[1] * 263)
    assert score.interval == pytest.approx((0.2553, 0.3662), abs=1e-4)


@pytest.mark.parametrize(
    ("players", "options", "message"),
    [
        ([longest, "regular"], {}, "3 to 5 seats, not 2"),
        ([longest, "regular", "exprt"], {}, "'expert', not 'exprt'"),
        ([longest, "regular", None], {}, "a bot or a level for each seat"),
        (longest, {}, "a bot or a level for each seat"),
        ([longest] * 3, {"rules": {"round": 1}}, "unknown field `round`"),
        ([longest] * 3, {"rules": HouseRules(starting_cards=9)}, "starting_cards"),
        ([longest] * 3, {"mode": "polite"}, "mode"),
        ([longest] * 3, {"matches": 0}, "at least one match"),
        ([lambda _: Play(("heart-7",))] * 3, {}, "'heart-7'"),
    ],
)
def test_a_mistake_is_named(players, options, message):
    with pytest.raises(ValueError, match=message):
        offline.compare(players, **options)


def test_it_needs_no_extra_and_the_environment_says_how_to_get_that():
    program = """
import sys
sys.modules.update(dict.fromkeys(["gymnasium", "numpy", "pettingzoo"]))
from fero_client import offline
print(sorted(offline.play(["regular"] * 3).places))
import fero_client.env
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)

    assert done.stdout == "[1, 2, 3]\n"
    assert 'pip install "fero-client[env] @' in done.stderr.splitlines()[-1]
