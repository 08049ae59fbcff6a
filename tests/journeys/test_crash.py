"""A node is killed in the middle of play, and its clients turn to another."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count

import httpx

from tests.journeys.playing import chain_of, move, next_command, read_until
from tests.support.api import Api, ok
from tests.support.server import Server
from tests.support.waiting import eventually


class Table:
    """Plays and listens until the node is gone, and remembers all that it was told."""

    def __init__(self, api):
        self.game = api.game(turn_seconds=None, closing_seconds=600)
        self.acknowledged = self.game.events()
        self.streamed = []
        self.answered = 0

    def play(self):
        with suppress(httpx.TransportError):
            for number in count():
                self.last = (*next_command(self.game), f"command {number}")
                self.acknowledged += self.repeat_last(self.game.api)
                self.answered += 1

    def repeat_last(self, api):
        seat, command, key = self.last
        return ok(self.game.on(api).post("commands", seat, command, key=key))["events"]

    def listen(self):
        with suppress(httpx.TransportError), self.game.stream(after=0) as messages:
            for message in messages:
                self.streamed += message["events"]
                self.last_id = message["id"]


def test_sigkill_loses_nothing_acknowledged_and_repeats_nothing(cluster, api):
    with Server(cluster[0].data, cluster[0].urls) as doomed, Api(doomed.url) as doomed_api:
        tables = [Table(doomed_api) for _ in range(4)]
        with ThreadPoolExecutor(2 * len(tables)) as threads:
            work = [threads.submit(task) for t in tables for task in (t.play, t.listen)]
            try:
                eventually(lambda: all(t.answered >= 5 and t.streamed for t in tables))
            finally:
                doomed.kill()
        for task in work:
            task.result()

    for table in tables:
        game, acknowledged = table.game.on(api), chain_of(table.acknowledged)
        assert chain_of(game.events())[: len(acknowledged)] == acknowledged

        # The last command was answered, or committed but not answered, or never arrived.
        retried = table.repeat_last(api)
        assert table.repeat_last(api) == retried
        assert chain_of(game.events()) == sorted({*acknowledged, *chain_of(retried)})

        with game.stream(headers={"last-event-id": table.last_id}) as messages:
            resumed = read_until(messages, move(game)["view"]["seq"])
        assert table.streamed + resumed == game.events()
