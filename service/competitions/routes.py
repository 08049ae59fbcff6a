"""The routes by which someone takes the place that an organiser made for them."""

from litestar import Router, post
from litestar.di import NamedDependency
from litestar.params import JSONBody

from service.competitions import schemas as s
from service.competitions.claims import Claims
from service.http import limits
from service.http.dependencies import services
from service.http.guards import RateLimit, optional_token, public
from service.http.idempotency import CurrentIdempotency
from service.http.problems import problems
from service.http.request import ApiRequest


@post("/v1/claims/preview", status_code=200, guards=[public], responses=problems(404))
async def preview_claim(data: JSONBody[s.Claim], claims: NamedDependency[Claims]) -> s.ClaimedPlace:
    """See whose place a link is for, and where, without using it."""
    return await claims.preview(data.code)


@post(
    "/v1/claims",
    status_code=200,
    guards=[optional_token("play"), RateLimit(limits.REGISTERING)],
    responses=problems(404),
)
async def claim_place(
    data: JSONBody[s.Claim],
    request: ApiRequest,
    idempotency: CurrentIdempotency,
    claims: NamedDependency[Claims],
) -> s.Claimed:
    """Take the place that an organiser made for you: under your token, or with a new one.

    Without a token, send a random `Idempotency-Key` and keep it secret. If the reply is lost, only
    a request with that key can use the link again.
    """
    return await claims.claim(data.code, request.auth.viewer, request.idempotency_key)


router = Router(
    "/",
    tags=["Tournaments"],
    dependencies=services(claims=Claims),
    route_handlers=[preview_claim, claim_place],
)
