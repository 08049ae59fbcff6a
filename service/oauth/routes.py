"""The routes behind the consent page."""

from litestar import Router, post
from litestar.di import NamedDependency
from litestar.params import JSONBody

from service.http import limits
from service.http.caller import CurrentCaller
from service.http.dependencies import services
from service.http.guards import RateLimit, needs, public
from service.http.idempotency import CurrentIdempotency
from service.http.problems import problems
from service.oauth import schemas as s
from service.oauth.consents import Consents
from service.oauth.issuer import ISSUER, Issuer

Body = JSONBody[s.AppRequest]
Commands = NamedDependency[Consents]

_PROBLEMS = problems(404, 409)


@post("/v1/consents/preview", status_code=200, guards=[public], responses=_PROBLEMS)
async def preview_app(data: Body, caller: CurrentCaller, consents: Commands) -> s.AppPreview:
    """See which app asks for access, and to what."""
    return await consents.preview(data, caller.address)


@post(
    "/v1/consents/approval",
    status_code=200,
    guards=[needs("account"), RateLimit(limits.CREATING)],
    responses=_PROBLEMS,
)
async def approve_app(
    data: Body,
    caller: CurrentCaller,
    idempotency: CurrentIdempotency,
    issuer: Issuer,
    consents: Commands,
) -> s.AppAnswer:
    """Let an app have a token of yours.

    That token never expires, so this takes a full one: with every scope, and no expiry.
    """
    return await consents.approve(data, caller.grant, idempotency.secret, caller.address, issuer)


@post("/v1/consents/denial", status_code=200, guards=[public], responses=_PROBLEMS)
async def deny_app(
    data: Body, caller: CurrentCaller, issuer: Issuer, consents: Commands
) -> s.AppAnswer:
    """Refuse an app's request."""
    return await consents.deny(data, caller.address, issuer)


router = Router(
    "/",
    tags=["Players"],
    dependencies=services(consents=Consents) | ISSUER,
    route_handlers=[preview_app, approve_app, deny_app],
)
