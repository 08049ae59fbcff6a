r"""A bot on a generated client. With a server running, in this folder:

uv run openapi-python-client generate --url http://127.0.0.1:8000/openapi.json --meta none \
    --output-path fero_api
uv run python bot.py
"""

import os
import sys
from typing import TypeVar

from fero_api import AuthenticatedClient, Client
from fero_api import models as m
from fero_api.api.games import add_bots, create_game, get_game, list_events, send_command
from fero_api.api.players import create_player

T = TypeVar("T")

SERVER = os.environ.get("FERO_URL", "http://127.0.0.1:8000")


def choose(view: m.View) -> m.Play | m.Call | m.Accept | m.Stand | m.Draw | None:
    assert view.you
    legal, after = view.you.legal, view.seq
    if legal.cards:
        card = min(legal.cards, key=lambda card: card.endswith("ober"))  # an ober closes
        return m.Play([card], suit=m.Suit.HEARTS, rank=m.Rank.KING, call=True, after=after)
    if legal.call:
        return m.Call(after=after)
    if legal.accept:
        return m.Accept(after=after)
    if legal.stand:
        return m.Stand(after=after)
    return m.Draw(after=after) if legal.draw else None


def ok(reply: T | m.Problem | None) -> T:
    if reply is None or isinstance(reply, m.Problem):
        sys.exit(reply.detail if reply else "The server gave no answer that the API describes.")
    return reply


me = ok(create_player.sync(client=Client(SERVER), body=m.NewPlayer("My bot", bot=True)))
client = AuthenticatedClient(SERVER, me.token)

game = ok(create_game.sync(client=client, body=m.NewGame(seats=3, pause_seconds=0))).id
view = ok(add_bots.sync(game, client=client))

while view.status == m.GameStatus.PLAYING:
    if command := choose(view):
        reply = send_command.sync(game, client=client, body=command)
        if isinstance(reply, m.Problem) and reply.status in (409, 422):
            print(reply.detail, file=sys.stderr)
        else:
            ok(reply)
    # A long poll: it answers as soon as there is anything newer than this view.
    ok(list_events.sync(game, client=client, after=view.seq, wait=60))
    view = ok(get_game.sync(game, client=client))

assert view.result
assert view.you
print("I came in place", view.result.places[view.you.seat])
