"""Playing a game over HTTP, and following it."""

import random

from tests.domain.game.random_play import choose, next_to_act
from tests.support.api import ok
from tests.support.positions import position


def next_command(game):
    """A seat, and a legal command for it."""
    seat = next_to_act(game.view(), random, mischief=0)
    return seat, choose(game.view(seat), random, mischief=0)


def move(game):
    return ok(game.post("commands", *next_command(game)))


def quick_match(api):
    """Seat 0 can only close the round, and seat 1 then loses its only starting card."""
    practice = position("hearts-ober", "bells-ace", "bells-10", top="hearts-9")
    return api.game(practice=practice, closing_seconds=600)


def play_out(game):
    while (view := move(game)["view"])["status"] == "playing":
        pass
    return view


def chain_of(events):
    """What is the same for every viewer."""
    return [(event["seq"], event["hash"]) for event in events]


def read_until(messages, seq):
    """The events that a stream brings, up to the message that holds `seq`."""
    events = []
    for message in messages:
        events += message["events"]
        if message["view"]["seq"] >= seq:
            break
    return events
