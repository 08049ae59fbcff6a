"""A client of `/v1/socket`. Every message that it gets is checked against the OpenAPI document."""

import json
from collections import defaultdict
from itertools import count

from tests.support.waiting import PATIENCE


class ApiSocket:
    def __init__(self, connection, contract):
        self.connection, self._contract = connection, contract
        self._ids, self._answers = count(1), defaultdict(list)
        self.unread = defaultdict(list)
        """What has come of each feed, and has not been asked for yet."""

    def send(self, type_, player=None, **fields):
        message = {"type": type_, "id": next(self._ids), **fields}
        self.connection.send(json.dumps(message | ({"token": player.token} if player else {})))
        return message["id"]

    def answer(self, id_):
        return self._next_of(self._answers[id_])

    def ask(self, type_, player=None, **fields):
        return self.answer(self.send(type_, player, **fields))

    def follow(self, path, player=None, **fields):
        answer = self.ask("follow", player, path=path, **fields)
        assert answer["status"] == 200, answer
        assert not self.unread[answer["id"]], "a message came before the answer"
        return answer["id"]

    def next(self, feed):
        return self._next_of(self.unread[feed])

    def rest(self, feed):
        """The feed's remaining messages, and how it ended."""
        messages = []
        while "end" not in (received := self.next(feed)):
            messages.append(received["message"])
        return messages, received["end"]

    def _next_of(self, queue):
        while not queue:
            received = json.loads(self.connection.recv(PATIENCE))
            if "feed" in received:
                self._contract.check_as("FeedEnd" if "end" in received else "FeedMessage", received)
                self.unread[received["feed"]].append(received)
            else:
                refused = received["status"] >= 400
                self._contract.check_as("SocketRefusal" if refused else "AnswerMessage", received)
                self._answers[received["id"]].append(received)
        return queue.pop(0)
