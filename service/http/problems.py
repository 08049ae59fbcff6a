"""Every error, as an RFC 9457 problem document."""

import logging
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import Any, get_args

from litestar import Request, Response
from litestar.enums import ScopeType
from litestar.exceptions import HTTPException
from litestar.types import Scope
from msgspec import UNSET, UnsetType, json

from domain.game.faults import Fault
from domain.refusal import Refusal
from domain.value import Value
from infra import metrics
from infra.errors import DatabaseAway, Overloaded
from service import logs
from service.http.channel import CONNECTION
from service.http.limits import Busy
from service.locales.catalogues import best_language
from service.locales.refusals import detail

logger = logging.getLogger(__name__)

MEDIA_TYPE = "application/problem+json"

CODES: dict[int, tuple[str, ...]] = {
    400: ("malformed",),
    401: ("unauthorized",),
    403: ("forbidden", "not_seated", "not_host", "own_game", "missing_scope", "banned"),
    404: ("not_found",),
    405: ("method_not_allowed",),
    409: ("stale",),
    413: ("too_large",),
    422: (
        *("key_reused", "wrong_phase", "table_full", "not_in_hand", "name_missing"),
        *("nothing_to_draw", "not_stopped", "nothing_to_call", "nothing_to_accept"),
        *("no_such_event", "bad_places", "limit_reached"),
        *("already_entered", "not_eligible", "tournament_full", "duplicate_name", "bad_roster"),
        *("round_unfinished", "too_few_entrants", "bad_swap", "wrong_venue", "last_organiser"),
        *("nothing_to_confirm", "reports_differ", "no_such_division"),
        *("login_taken", "no_login", "bad_url"),
        *("bad_seat", "already_challenged", "no_challenges_left"),
        *(fault for fault in get_args(Fault) if fault != "missed_call"),
    ),
    426: ("upgrade_required",),
    429: ("rate_limited", "too_many_streams", "too_many_games"),
    431: ("headers_too_large",),
    500: ("internal_error",),
    503: ("unavailable", "overloaded", "unknown_rules"),
}
_STATUS = {code: status for status, codes in CODES.items() for code in codes}

_HEADERS = {401: {"www-authenticate": "Bearer"}, 503: {"retry-after": "1"}}
NOT_HTTP = Refusal("malformed", "The request is not valid HTTP.")
_FROM_LITESTAR = {
    400: NOT_HTTP.detail,
    404: "There is no such route. /docs lists them all.",
    405: "This route does not take that method. /docs lists those that it does.",
}


class Problem(Value, frozen=True):
    """Branch on `code`, and show `detail`, which is in the language of Accept-Language.

    `params` holds the values that `detail` speaks of, and a `reason` where a code has several.
    `rule` is a number in the rulebook.
    """

    title: str
    status: int
    code: str
    detail: str
    params: dict[str, Any]
    rule: str | UnsetType = UNSET


def status_of(error: Exception) -> int:
    if isinstance(error, Refusal):
        return _STATUS[error.code]
    return 503 if isinstance(error, DatabaseAway) else 500


def problem(error: Exception, accept_language: str | None = None) -> Problem:
    refusal = _as_refusal(error)
    status = _STATUS[refusal.code]
    metrics.PROBLEMS.labels(refusal.code).inc()
    title = HTTPStatus(status).phrase
    said = detail(refusal, best_language(accept_language))
    return Problem(title, status, refusal.code, said, refusal.params, refusal.rule or UNSET)


def respond(request: Request[Any, Any, Any], error: Exception) -> Response[bytes]:
    """For Litestar."""
    found = problem(error, request.headers.get("accept-language"))
    headers = _headers(error, found.status)
    return Response(
        json.encode(found), status_code=found.status, media_type=MEDIA_TYPE, headers=headers
    )


async def send(error: Exception, scope: Scope, send_: Callable[[Any], Awaitable[None]]) -> None:
    """Also in place of a WebSocket's handshake."""
    found = problem(error, dict(scope["headers"]).get(b"accept-language", b"").decode("latin-1"))
    body = json.encode(found)
    headers = _headers(error, found.status) | {"content-type": MEDIA_TYPE}
    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
    if scope["type"] == ScopeType.WEBSOCKET:
        kind = "websocket.http.response"
        await send_({"type": f"{kind}.start", "status": found.status, "headers": encoded})
        await send_({"type": f"{kind}.body", "body": body})
    else:
        await scope["state"][CONNECTION].respond(found.status, encoded, body)


def _headers(error: Exception, status: int) -> dict[str, str]:
    return {"x-request-id": logs.request_id.get().decode(), **_advice(error, status)}


def _advice(error: Exception, status: int) -> dict[str, str]:
    if isinstance(error, Busy):
        return {"retry-after": str(error.retry_after)}
    return (error.headers or {}) if isinstance(error, HTTPException) else _HEADERS.get(status, {})


def _as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case Overloaded():
            return Refusal(
                "overloaded", "The server is too busy. Retry shortly, with the same key."
            )
        case DatabaseAway():
            return Refusal(
                "unavailable",
                "The database is away. This may have taken effect: retry with the same key.",
            )
        case HTTPException(status_code=status) if status in _FROM_LITESTAR:
            return Refusal(CODES[status][0], _FROM_LITESTAR[status])
    logger.error("A request failed", exc_info=error)
    return Refusal(
        "internal_error", "The server failed. Retry with the same key, or tell its host."
    )
