"""The guards that say who may call a route, and how often. They run in the order listed."""

from dataclasses import dataclass

from litestar.handlers import BaseRouteHandler

from domain.refusal import Refusal
from infra.ids import is_id
from infra.stores.tokens import Scope
from service.http.auth import Authenticator
from service.http.caller import Caller
from service.http.dependencies import Connection, service
from service.http.limits import Limit, Limiter, for_all_players, group_at
from service.http.query_parameters import SENT_QUERY, check_query

IDENTIFY = "identify"
"""A handler's option for a route that takes a credential other than a token or a ticket.

It is an async function of the request that returns what `Authenticator.identify` would.
"""


async def identify_caller(connection: Connection, handler: BaseRouteHandler) -> None:
    """Sets `request.auth` to a `Caller`, and applies what holds for every route under /v1."""
    caller = Caller.sending(connection.scope, connection.headers.get("authorization"))
    connection.scope["auth"] = caller
    authenticator = service(connection, Authenticator)

    async def identify() -> tuple[str, str] | None:
        own_way = handler.opt.get(IDENTIFY)
        guard = token_guard(handler)
        ticket = connection.query_params.get("ticket") if guard and guard.ticket_for else None
        return (own_way and await own_way(connection)) or await authenticator.identify(
            caller, ticket
        )

    await authenticator.count(caller, identify)
    for value in connection.path_params.values():
        if isinstance(value, str) and not is_id(value):
            raise Refusal("not_found", "not_an_id")
    if query := connection.scope["state"].get(SENT_QUERY):
        check_query(query, handler)


@dataclass(frozen=True)
class TokenGuard:
    """Checks the caller's token. The OpenAPI document takes a route's security from this guard."""

    scope: Scope
    required: bool
    ticket_for: str | None = None

    async def __call__(self, connection: Connection, _: BaseRouteHandler) -> None:
        caller: Caller = connection.auth
        authenticator = service(connection, Authenticator)
        await authenticator.verify_token(caller, self.scope)
        if self.ticket_for and (ticket := connection.query_params.get("ticket")):
            resource = self.ticket_for.format_map(connection.path_params)
            await authenticator.verify_ticket(caller, ticket, resource)
        if self.required:
            caller.require(self.scope)
            if connection.scope.get("method") == "DELETE":  # it has no body to wait for
                caller.take_key(connection, lambda: connection.scope["query_string"])


def token_guard(handler: BaseRouteHandler) -> TokenGuard | None:
    return next((each for each in handler.resolve_guards() if isinstance(each, TokenGuard)), None)


async def public(connection: Connection, handler: BaseRouteHandler) -> None:
    """Lets anyone in, and ignores any token. It shows that no guard has been forgotten."""


def needs(scope: Scope) -> TokenGuard:
    """Refuses a request that has no token with that scope. Every token has `profile`.

    A route that takes `profile` must show no hand, invite or other secret.
    """
    return TokenGuard(scope, required=True)


def optional_token(scope: Scope = "read", ticket_for: str | None = None) -> TokenGuard:
    """Lets anyone in, and checks the token of a request that has one.

    A token without `read` is served as no token would be, unless the scope is `profile`.
    With `ticket_for`, such as "{game}", a `?ticket=` issued for that resource stands for a token.
    """
    return TokenGuard(scope, required=False, ticket_for=ticket_for)


@dataclass(frozen=True)
class RateLimit:
    """Counts the request against one more limit. List it after the guard that checks the token."""

    limit: Limit

    async def __call__(self, connection: Connection, _: BaseRouteHandler) -> None:
        caller: Caller = connection.auth
        limiter, limit = service(connection, Limiter), self.limit
        if caller.viewer is None:
            await limiter.spend(limit, caller.address)
            return
        await limiter.spend(limit._replace(per="player"), caller.viewer)
        if limit.per == "address":
            await limiter.spend(for_all_players(limit), group_at(caller.address, has_token=True))
