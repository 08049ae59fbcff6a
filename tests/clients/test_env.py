"""The PettingZoo environment, as its users and PettingZoo's own tests drive it."""

import copy
import pickle
from functools import partial
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

from domain.bots import strong
from fero_client import Challenge, Resign, offline
from fero_client.env import ACTIONS, as_bot, env

pytestmark = pytest.mark.filterwarnings("error", "default::ResourceWarning")  # others' garbage

SHORT = {"rounds": 2}


def allowed(observation):
    return observation["action_mask"].nonzero()[0].tolist()


def by_the_sum(observation):
    """A policy that any difference in the observation is likely to sway."""
    actions = allowed(observation)
    return actions[int(observation["observation"].nonzero()[0].sum()) % len(actions)]


def play_out(table, policy):
    """Returns each agent's reward and info at the end."""
    ends = {}
    for agent in table.agent_iter():
        observation, reward, terminated, truncated, info = table.last()
        assert not truncated
        if terminated:
            ends[agent] = reward, info
        else:
            assert reward == 0
        table.step(None if terminated else policy(observation))
    return ends


def plain(observation):
    return {name: values.tolist() for name, values in observation.items()}


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"seats": 3, "opponents": "beginner", "rules": {"rounds": 1}},
        {"seats": 5, "opponents": [strong.choose, None, "expert"], "rules": {"rounds": 1}},
    ],
    ids=["agents", "beginners", "mixed"],
)
def test_it_passes_pettingzoos_tests_with_no_warning(options):
    api_test(env(**options), num_cycles=200)
    seed_test(partial(env, **options), num_cycles=50)


def test_it_renders_what_the_selected_agent_sees(capsys):
    render_test(env)
    assert "Hand: " in capsys.readouterr().out

    table = env(opponents="regular", rules=SHORT, render_mode="ansi")
    table.reset(seed=0)
    view = table.view("player_0")
    assert {word.rstrip(":") for word in table.render().split()} & set(ACTIONS[:33]) == {
        *view.you.hand,
        view.round.top,
    }
    place = play_out(table, by_the_sum)["player_0"][1]["place"]
    assert f"player_0: place {place}" in table.render()


@pytest.mark.parametrize(
    ("opponents", "seats"),
    [
        (None, [0, 1, 2, 3]),
        ("expert", [0]),
        (["expert"], [0, 1, 2]),
        (["expert", None] * 2, [1, 3]),
    ],
)
def test_the_seats_that_opponents_leave_are_agents(opponents, seats):
    assert env(opponents=opponents).possible_agents == [f"player_{seat}" for seat in seats]


def test_rewards_run_from_one_to_minus_one_by_place_and_add_up_to_nothing():
    table, shared = env(rules={"rounds": 1}), 0
    for seed in range(25):
        table.reset(seed=seed)
        ends = play_out(table, lambda observation: allowed(observation)[0]).values()
        rewards = {info["place"]: reward for reward, info in ends}
        assert len(ends) == 4
        assert sum(reward for reward, _ in ends) == pytest.approx(0)
        if len(rewards) == 4:
            assert rewards == pytest.approx({1: 1, 2: 1 / 3, 3: -1 / 3, 4: -1})
        shared += len(rewards) < 4
    assert 0 < shared < 25


def test_a_seed_fixes_the_episodes_after_it_and_they_differ():
    def deals(table):
        for seed in (np.int64(5), None, None):
            table.reset(seed=seed)
            yield table.view("player_0").you.hand

    hands = list(deals(env()))
    assert hands == list(deals(env()))
    assert len(set(hands)) == 3


def test_an_episode_never_ends_before_an_agent_has_moved():
    def gives_up_with_fero(view):
        return Resign() if "fero" in view.you.hand else None

    table = env(3, opponents=gives_up_with_fero)
    for seed in range(20):
        table.reset(seed=seed)
        assert allowed(table.observe("player_0"))
    with pytest.raises(RuntimeError, match="before any agent's turn"):
        env(3, opponents=lambda _: Resign()).reset()


def test_a_policy_plays_the_same_match_as_a_bot():
    table = env(opponents="beginner", rules=SHORT)
    for seed in range(6):
        table.reset(seed=seed)
        play_out(table, by_the_sum)
        match = offline.play([as_bot(by_the_sum), *["beginner"] * 3], seed=seed, rules=SHORT)
        assert [replace(event, cause=None) for event in table._table.events] == [
            replace(event, cause=None) for event in match.events
        ]


def test_a_bot_plays_the_same_match_as_an_agent():
    table = env(opponents="regular")
    for seed in range(3):
        table.reset(seed=seed)
        while not table.terminations["player_0"]:
            for action in table.actions_of(strong.choose):
                table.step(action)
        match = offline.play([strong.choose, *["regular"] * 3], seed=seed)
        assert tuple(seat.points for seat in table._table.game.seats) == match.points


def test_a_bots_move_that_no_actions_make_is_refused():
    table = env()
    table.reset(seed=0)
    with pytest.raises(ValueError, match="No actions make Challenge"):
        table.actions_of(lambda _: Challenge(1))


def test_a_masked_action_is_refused_and_changes_nothing():
    table, dice = env(rules=SHORT), Random(0)
    table.reset(seed=0)
    for agent in table.agent_iter(40):
        before = table.observe(agent)
        for action in set(range(-1, len(ACTIONS) + 1)) - set(allowed(before)):
            with pytest.raises(ValueError, match=f"rules out {action}. It allows"):
                table.step(action)
        assert plain(table.last()[0]) == plain(before)
        table.step(dice.choice(allowed(before)))


def test_pettingzoos_wrapper_makes_a_masked_action_a_loss():
    table = TerminateIllegalWrapper(env(), illegal_reward=-1)
    table.reset(seed=0)
    offender = table.agent_selection
    table.step(ACTIONS.index("lay"))

    assert table.rewards[offender] == -1
    for _ in table.agent_iter():
        table.step(None)
    assert table.agents == []


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
def test_a_copy_plays_on_by_itself(clone):
    table = env(opponents=["regular"], rules=SHORT)
    table.reset(seed=0)
    other = clone(table)
    assert play_out(other, by_the_sum) == play_out(table, by_the_sum) != {}


def test_an_opponents_exception_ends_the_episode():
    broken = []
    table = env(opponents=lambda _: 1 / 0 if broken else None, rules=SHORT)
    table.reset(seed=0)
    broken.append(True)
    with pytest.raises(ZeroDivisionError):
        play_out(table, by_the_sum)
    with pytest.raises(RuntimeError, match=r"call reset\(\)"):
        table.step(ACTIONS.index("draw"))


def test_calls_in_the_wrong_order_say_what_to_do():
    table = env(opponents="regular", rules=SHORT)
    for call in (table.agent_iter, table.last, partial(table.step, 0)):
        with pytest.raises(RuntimeError, match=r"call reset\(\) first"):
            call()
    table.reset(seed=0)
    with pytest.raises(ValueError, match="needs an action"):
        table.step(None)
    play_out(table, by_the_sum)
    with pytest.raises(RuntimeError, match="episode is over"):
        table.step(None)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"seats": 6}, "3 to 5 seats"),
        ({"opponents": ["regular"] * 4}, "no agent"),
        ({"opponents": "hard"}, "not 'hard'"),
        ({"rules": {"stops_stak": True}}, "stops_stak"),
        ({"render_mode": "rgb_array"}, "'ansi', 'human' or None"),
    ],
)
def test_a_mistake_is_named(options, message):
    with pytest.raises(ValueError, match=message):
        env(**options)
