"""Idempotency for a request that appends no event. A command's key is stored with its events."""

import hmac
import secrets
from collections.abc import AsyncGenerator

from litestar.di import NamedDependency

from infra.database import Database
from infra.log import idempotency
from service.http.caller import Caller
from service.http.dependencies import service
from service.http.request import ApiRequest


class Idempotency:
    """Says whether a request repeats an earlier one with the same key, and gives it a secret."""

    def __init__(self, caller: Caller, is_repeat: bool) -> None:
        self.is_repeat = is_repeat
        self.secret = secrets.token_hex(32)
        """For what the request creates. A repeat gets the same one, though none is stored."""
        if caller.token and caller.key:
            self.secret = hmac.digest(caller.token.encode(), caller.key.id, "sha256").hex()


CurrentIdempotency = NamedDependency[Idempotency]


async def provide_idempotency(request: ApiRequest) -> AsyncGenerator[Idempotency, None]:
    """Refuses a key that came with another body before, and records the key after a success."""
    database, key = service(request, Database), request.auth.key
    earlier = key and await idempotency.recall(database, key)
    yield Idempotency(request.auth, is_repeat=earlier is not None)
    if key:
        await idempotency.remember_no_effect(database, key, "", 0)
