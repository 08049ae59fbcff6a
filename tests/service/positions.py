"""Practice positions, and ways to play on from them."""

from domain.game.events import decode_event
from tests.domain.game.random_play import choose, next_to_act
from tests.support.api import ok
from tests.support.positions import position
from tests.support.postgres import log_rows

QUIET_HANDS = [f"{suit}-9 {suit}-10 {suit}-king" for suit in ("hearts", "leaves", "bells")]


def practice(*hands, top="hearts-ober"):
    """Seat 0 leads. By default each seat holds the nine, ten and king of one suit."""
    return position(*hands or QUIET_HANDS, top=top)


def random_play(game, rng, mischief):
    """Gives each seat, command and reply, to the end of the match."""
    view = game.view()
    while view["status"] == "playing":
        seat = next_to_act(view, rng, mischief)
        command = choose(game.view(seat), rng, mischief)
        reply = game.post("commands", seat, command)
        yield seat, command, reply
        view = ok(reply)["view"] if reply.is_success else view


def stored_events(database, game):
    return [decode_event(row.body) for row in log_rows(database, game.id)]


def types(events):
    return [event["type"] for event in events]


def events_in(messages):
    return [event for message in messages for event in message["events"]]
