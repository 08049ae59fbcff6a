"""What `socket.answer` writes, for the OpenAPI document."""

from domain.value import Value
from service.games.messages import Message
from service.http.problems import Problem


class SocketAnswer(Value, frozen=True):
    """To the `SocketCommand` with that `id`, which was carried out: `status` is 200."""

    id: int | None
    status: int
    answer: Message


class SocketRefusal(Value, frozen=True):
    """To the `SocketCommand` with that `id`, which was not: `status` is 400 or more."""

    id: int | None
    status: int
    answer: Problem
