"""Folding, a cold view, the timeline and verification, for a game and one ten times as long."""

import json
import time
from collections.abc import Callable
from functools import partial
from http.client import HTTPConnection
from statistics import median
from typing import Any

import click
import msgspec

from bench import servers
from domain.bots.simple import choose
from domain.game import commands
from domain.game.cards import RANK
from domain.game.evolve import fold
from domain.game.view import You
from fero_client import records

Figures = dict[str, float]

_SEATS = 4
_ROUNDS = 10


class Client:
    def __init__(self, server: servers.Running) -> None:
        self._connection = HTTPConnection("127.0.0.1", server.port)

    def fetch(self, path: str, token: str | None = None, body: object = None) -> bytes:
        headers = {"content-type": "application/json"}
        headers |= {"authorization": f"Bearer {token}"} if token else {}
        method, content = ("GET", None) if body is None else ("POST", msgspec.json.encode(body))
        self._connection.request(method, path, content, headers)
        reply = self._connection.getresponse()
        answer = reply.read()
        if reply.status >= 400:
            raise click.ClickException(f"{method} {path}: {answer.decode()}")
        return answer

    def json(self, path: str, token: str | None = None, body: object = None) -> Any:
        return json.loads(self.fetch(path, token, body))


def play(client: Client, length: int) -> str:
    """The path of a finished game of about that many events."""
    tokens = [client.json("/v1/players", body={"name": "Věra"})["token"] for _ in range(_SEATS)]
    settings = {"seats": _SEATS, "public": True, "pause_seconds": 0, "closing_seconds": 600}
    path = f"/v1/games/{client.json('/v1/games', tokens[0], settings)['id']}"
    for token in tokens[1:]:
        view = client.json(f"{path}/join", token, {})
    while (round_ := view["round"]) and view["seq"] < length:
        done = (round_["closer"], *round_["accepted"])
        waited_for = (seat for seat in range(_SEATS) if seat not in done)
        token = tokens[next(waited_for) if round_["turn"] is None else round_["turn"]]
        may_close = view["seq"] >= round_["number"] * length / _ROUNDS
        move = _move(msgspec.convert(client.json(path, token)["you"], You), view["seq"], may_close)
        view = client.json(f"{path}/commands", token, move)["view"]
    if not view["round"]:
        return play(client, length)  # someone lost too soon
    for token in tokens[:2]:
        client.json(f"{path}/commands", token, commands.Resign())
    return path


def _move(you: You, seq: int, may_close: bool) -> commands.Action | None:
    """The simple bot's, except that a round is kept going until it has had its share of events."""
    move = choose(you, seq)
    empties_hand = isinstance(move, commands.Play) and len(move.cards) == len(you.hand)
    if empties_hand and not may_close and any(RANK[card] == "ober" for card in you.hand):
        return commands.Draw(after=seq)
    return move


def measure(client: Client, path: str, length: int) -> Figures:
    """The view comes first, while this server has never read the game."""
    view = _milliseconds(partial(client.fetch, f"{path}/replay?at={length}&seat=0&open=true"))
    timeline = _milliseconds(partial(client.fetch, f"{path}/timeline"))
    text = client.fetch(f"{path}/record")
    verification = _milliseconds(lambda: records.verify(records.parse(text), keys=None))
    events = records.verify(records.parse(text), keys=None).events
    folding = median(_milliseconds(partial(fold, events)) for _ in range(5))
    return {
        "Events": len(events),
        "Folding, events/s": 1000 * len(events) / folding,
        "Cold view, ms": view,
        "Timeline, ms": timeline,
        "Verification, ms": verification,
    }


def _milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--events", default=600, type=click.IntRange(100, 700))
@click.option("--runs", default=5, type=click.IntRange(1))
def main(events: int, runs: int) -> None:
    results: dict[int, list[Figures]] = {events: [], 10 * events: []}
    with servers.data_folder() as data:
        with servers.fero(data) as server:
            warm_up = play(Client(server), events)
            paths = {length: play(Client(server), length) for length in results}
        for run in range(1, runs + 1):
            with servers.fero(data) as server:
                client = Client(server)
                measure(client, warm_up, events)
                for length, path in paths.items():
                    results[length].append(measure(client, path, length))
                    click.echo(f"Run {run}: {results[length][-1]}", err=True)

    columns = list(results[events][0])
    click.echo(f"| {' | '.join(columns)} |\n{'|---' * len(columns)}|")
    for figures in results.values():
        medians = {column: median(run[column] for run in figures) for column in columns}
        cells = (f"{m:,.1f}" if name.endswith("ms") else f"{m:,.0f}" for name, m in medians.items())
        click.echo(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
