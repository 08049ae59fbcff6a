"""Turns every error into an RFC 9457 problem document."""

import logging
from http import HTTPStatus
from typing import Any, get_args

from litestar import Request, Response
from litestar.exceptions import HTTPException, ValidationException
from litestar.openapi import ResponseSpec
from msgspec import UNSET, UnsetType, json

from domain.game.faults import Fault
from domain.refusal import Refusal
from domain.value import Value
from infra import metrics
from infra.errors import DatabaseAway, Overloaded
from service.locales.catalogues import best_language
from service.locales.refusals import detail, plain

logger = logging.getLogger(__name__)

MEDIA_TYPE = "application/problem+json"
PROBLEM = "fero.problem"
"""The key in a request's state of the problem that it was answered with."""
_LONGEST_DIAGNOSTIC = 300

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
        *("no_such_event", "bad_places", "bad_seating", "bad_date", "limit_reached"),
        *("already_entered", "not_eligible", "tournament_full", "duplicate_name", "bad_roster"),
        *("round_unfinished", "too_few_entrants", "bad_swap", "wrong_venue", "last_organiser"),
        *("nothing_to_confirm", "reports_differ", "no_such_division", "bad_merge"),
        *("login_taken", "no_login", "bad_url"),
        *("bad_seat", "already_challenged", "no_challenges_left"),
        *("bad_entropy", "too_few_players", "no_clock_to_start"),
        *(fault for fault in get_args(Fault) if fault != "missed_call"),
    ),
    426: ("upgrade_required",),
    429: ("rate_limited", "too_many_streams", "too_many_games"),
    431: ("headers_too_large",),
    500: ("internal_error",),
    503: ("unavailable", "overloaded", "unknown_rules"),
}
_STATUS = {code: status for status, codes in CODES.items() for code in codes}

_HEADERS = {
    401: {"www-authenticate": "Bearer"},
    426: {"upgrade": "websocket", "connection": "upgrade"},
    429: {"retry-after": "60"},
    503: {"retry-after": "1"},
}


class Problem(Value, frozen=True):
    """Branch on `code`. Show a player `plain` if it is there, and otherwise `detail`.

    Both are in the language of Accept-Language. `plain` comes where `detail` speaks of the API.
    `params` holds the values that `detail` speaks of, and a `reason` where a code has several.
    `rule` is a number in the rulebook.
    """

    title: str
    status: int
    code: str
    detail: str
    params: dict[str, Any]
    rule: str | UnsetType = UNSET
    plain: str | UnsetType = UNSET


def problems(*statuses: int) -> dict[int, ResponseSpec]:
    """Returns a route's `responses` for errors that its guards and parameters do not imply."""
    return {status: ResponseSpec(None) for status in statuses}


def problem_for(error: Exception, accept_language: str | None = None) -> Problem:
    """Returns the document for any error, and counts it. An unexpected error is logged."""
    refusal = _as_refusal(error)
    status = _STATUS[refusal.code]
    metrics.PROBLEMS.labels(refusal.code).inc()
    language = best_language(accept_language)
    said, shown = detail(refusal, language), plain(refusal, language)
    return Problem(
        HTTPStatus(status).phrase,
        status,
        refusal.code,
        said,
        refusal.params,
        refusal.rule or UNSET,
        UNSET if shown == said else shown,
    )


def handle_exception(request: Request[Any, Any, Any], error: Exception) -> Response[bytes]:
    """The app's exception handler."""
    problem = problem_for(error, request.headers.get("accept-language"))
    request.scope["state"][PROBLEM] = problem
    headers = headers_for(problem)
    if isinstance(error, HTTPException):
        headers |= error.headers or {}
    headers |= closing_headers(expects="expect" in request.headers)
    return Response(json.encode(problem), status_code=problem.status, headers=headers)


def closing_headers(expects: bool) -> dict[str, str]:
    """Ends the connection of a refused request that had `Expect`: its body may or may not come."""
    return {"connection": "close"} if expects else {}


def headers_for(problem: Problem) -> dict[str, str]:
    headers = {"content-type": MEDIA_TYPE, **_HEADERS.get(problem.status, {})}
    if "retry_after" in problem.params:
        headers["retry-after"] = str(problem.params["retry_after"])
    return headers


def _as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal(code=code) if code not in _STATUS:
            logger.error("The code %s has no status: add it to CODES in %s.", code, __name__)
        case Refusal():
            return error
        case Overloaded():
            return Refusal("overloaded")
        case DatabaseAway():
            return Refusal("unavailable", "database")
        case ValidationException(extra=[{"key": str(name), "message": str(message)}, *_]):
            diagnostic = message[:_LONGEST_DIAGNOSTIC]
            return Refusal("malformed", "parameter", name=name, diagnostic=diagnostic)
        case HTTPException(status_code=400):
            return Refusal("malformed", "not_http")
        case HTTPException(status_code=401):
            return Refusal("unauthorized", "no_token")
        case HTTPException(status_code=403):
            return Refusal("forbidden")
        case HTTPException(status_code=404):
            return Refusal("not_found", "route")
        case HTTPException(status_code=405):
            return Refusal("method_not_allowed")
    logger.error("A request failed", exc_info=error)
    return Refusal("internal_error")
