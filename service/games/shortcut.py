"""Answers a plain `POST …/commands` without Litestar, whose layers cost as much as the move itself.

It takes the steps of that route's guards and handler. One with a query goes to the route.
"""

import re
from typing import Any

from litestar.types import Receive, Send

from infra.ids import ID
from service.games.actions import Action
from service.games.moves import Moves, prefers_minimal, receipt_headers
from service.games.renderings import NO_EXTRAS
from service.http.application import FIRST_HEADERS
from service.http.auth import Authenticator
from service.http.caller import Caller, checked_key
from service.http.dependencies import SERVICES
from service.http.request import LARGEST_BODY, decoded, read_body

PATH = re.compile(f"/v1/games/(?P<game>{ID})/commands", re.ASCII)

_JSON = b"content-type", b"application/json"
_NO_STORE = b"cache-control", b"no-store"
_END = {"type": "http.response.body", "body": b"", "more_body": False}


async def answer_command(scope: Any, receive: Receive, send: Send) -> None:
    services, headers = scope["litestar_app"].state[SERVICES], scope["state"][FIRST_HEADERS]
    authenticator: Authenticator = services[Authenticator]
    caller = scope["auth"] = Caller.sending(scope, _text(headers.get(b"authorization")))
    await authenticator.admit(caller, "play")
    body = await read_body(receive, int(headers.get(b"content-length", 0)), LARGEST_BODY)
    command: Action = decoded(body or b"{}", Action, "body")  # type: ignore[arg-type]
    await authenticator.check_not_revoked(caller)
    key = checked_key(_text(headers.get(b"idempotency-key")))
    extras = None if prefers_minimal(_text(headers.get(b"prefer"))) else NO_EXTRAS

    game = scope["path_params"]["game"]
    answer = await services[Moves].give(game, caller.player, command, key, extras)
    if isinstance(answer, int):
        sent = [(name.encode(), value.encode()) for name, value in receipt_headers(answer).items()]
        await send({"type": "http.response.start", "status": 204, "headers": sent})
        await send(_END)  # type: ignore[arg-type]
    else:
        sent = [_JSON, _NO_STORE, (b"content-length", b"%d" % len(answer))]
        await send({"type": "http.response.start", "status": 200, "headers": sent})
        await send({"type": "http.response.body", "body": answer, "more_body": False})


def _text(header: bytes | None) -> str | None:
    return None if header is None else header.decode("latin-1")
