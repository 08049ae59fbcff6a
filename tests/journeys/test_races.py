"""Commands for one game that reach two nodes at the same moment."""

from functools import partial

import pytest

from tests.journeys.playing import chain_of
from tests.support.api import ok, refusal
from tests.support.positions import position
from tests.support.waiting import at_once

TIMES = 20
POSITION = position(
    "bells-8 hearts-9 leaves-9",
    "bells-10 acorns-8 leaves-8",
    "acorns-10 leaves-10 acorns-king",
    top="hearts-10",
)


@pytest.fixture
def games(api, other_node):
    """Each game as seen through both nodes, which take turns to be the first."""
    players = [api.player() for _ in range(3)]
    games = [api.game(players=players, practice=POSITION) for _ in range(TIMES)]
    return [(game, game.on(other_node))[:: (-1) ** n] for n, game in enumerate(games)]


def assert_one_history(here, there, after, replies):
    """Both nodes hold exactly the events that were acknowledged."""
    told = [event for reply in replies if reply.is_success for event in reply.json()["events"]]
    history = chain_of(here.events(after=after))
    assert history == chain_of(there.events(after=after)) == sorted(chain_of(told))
    assert [seq for seq, _ in history] == list(range(after + 1, after + 1 + len(told)))


def test_a_fault_is_either_caught_or_played_out_and_never_both(games):
    for here, there in games:
        seq = ok(here.send(0, "play", "bells-8", after=there.view()["seq"]))["view"]["seq"]

        challenge, play = replies = at_once(
            partial(here.post, "commands", 2, {"type": "challenge", "seat": 0, "after": seq}),
            partial(there.send, 1, "play", "bells-10", after=seq),
        )

        verdict = ok(challenge)["events"][0]
        if play.is_success:
            assert (verdict["seq"], verdict["fault"]) == (seq + 2, None)
        else:
            assert (verdict["seq"], verdict["fault"]) == (seq + 1, "does_not_fit")
            assert refusal(play) == (409, "stale")
        assert_one_history(here, there, seq, replies)


def test_of_two_plays_at_once_one_is_laid_and_the_other_is_stale(games):
    for here, there in games:
        seq = there.view()["seq"]

        replies = at_once(
            partial(here.send, 0, "play", "hearts-9", after=seq),
            partial(there.send, 1, "play", "bells-10", after=seq),
        )

        assert [refusal(reply) for reply in replies if reply.is_error] == [(409, "stale")]
        assert_one_history(here, there, seq, replies)


def test_a_command_and_its_retry_at_once_take_effect_once(games):
    for here, there in games:
        seq = there.view()["seq"]

        first, retry = at_once(
            *(partial(game.send, 1, "draw", after=seq, key="once") for game in (here, there))
        )

        assert ok(first)["events"] == ok(retry)["events"]
        assert_one_history(here, there, seq, [first])
