"""OAuth's own endpoints. They take forms and give OAuth's errors, and the metadata lists them."""

from typing import Any

from authlib.oauth2 import OAuth2Error
from authlib.oauth2.rfc6749 import InvalidRequestError
from litestar import MediaType, Response, Router, get, post
from litestar.di import NamedDependency
from litestar.response import Redirect

from service.http import limits
from service.http.dependencies import Connection, services
from service.http.guards import RateLimit, public
from service.http.problems import closing_headers, headers_for, problem_for
from service.http.query_parameters import ANY_QUERY
from service.http.request import FILE, ApiRequest
from service.oauth import protocol
from service.oauth import schemas as s
from service.oauth.grants import Grants
from service.oauth.issuer import ISSUER, Issuer

Commands = NamedDependency[Grants]

_FORM = "application/x-www-form-urlencoded"
_RAW_BODY = {FILE: True}
_ERRORS = {
    422: "invalid_grant",
    429: "slow_down",
    500: "server_error",
    503: "temporarily_unavailable",
}


@get("/.well-known/oauth-authorization-server")
async def get_metadata(issuer: Issuer) -> dict[str, Any]:
    """RFC 8414."""
    return {
        "issuer": issuer,
        "authorization_endpoint": f"{issuer}/oauth/authorize",
        "token_endpoint": f"{issuer}/oauth/token",
        "device_authorization_endpoint": f"{issuer}/oauth/device",
        "revocation_endpoint": f"{issuer}/oauth/revoke",
        "scopes_supported": protocol.SCOPES,
        "response_types_supported": ["code"],
        "response_modes_supported": ["query"],
        "grant_types_supported": [protocol.CODE_GRANT, protocol.DEVICE_GRANT],
        "code_challenge_methods_supported": protocol.CHALLENGE_METHODS,
        "token_endpoint_auth_methods_supported": protocol.AUTH_METHODS,
        "revocation_endpoint_auth_methods_supported": protocol.AUTH_METHODS,
        "authorization_response_iss_parameter_supported": True,
    }


@get("/oauth/authorize")
async def authorize(request: ApiRequest, issuer: Issuer) -> Redirect:
    """Sends a browser to the consent page, which also explains a bad request.

    No redirect is registered, so an error never goes to one: that would be an open redirector.
    """
    query = request.scope["query_string"].decode("latin-1")
    if MediaType.HTML not in request.headers.get("accept", ""):
        protocol.code_request(protocol.parameters(query))
    return Redirect(f"{issuer}/#/consent?{query}", status_code=303)


@get("/device")
async def open_device_page(issuer: Issuer) -> Redirect:
    """An address that is short enough to type."""
    return Redirect(f"{issuer}/#/device", status_code=303)


@post("/oauth/device", status_code=200, guards=[RateLimit(limits.DEVICE_CODES)], opt=_RAW_BODY)
async def start_device(request: ApiRequest, issuer: Issuer, grants: Commands) -> s.DeviceCodes:
    """RFC 8628."""
    return await grants.start_device(await _form(request), issuer)


@post("/oauth/token", status_code=200, opt=_RAW_BODY)
async def exchange_code(request: ApiRequest, grants: Commands) -> s.AccessToken:
    return await grants.exchange(await _form(request))


@post("/oauth/revoke", status_code=200, opt=_RAW_BODY)
async def revoke_own_token(request: ApiRequest, grants: Commands) -> dict[str, Any]:
    """RFC 7009."""
    await grants.revoke(await _form(request))
    return {}


async def _form(request: ApiRequest) -> protocol.Parameters:
    if request.content_type[0] != _FORM:
        raise InvalidRequestError(f"Send the parameters in the body, as {_FORM}.")
    body, _ = await request.file()
    return protocol.parameters(body.decode(errors="replace"))


def _as_oauth_error(request: Connection, error: Exception) -> Response[dict[str, Any]]:
    """Gives any error in OAuth's format, which allows only ASCII and so is always in English."""
    headers = {"cache-control": "no-store", **closing_headers("expect" in request.headers)}
    if isinstance(error, OAuth2Error):
        return Response(dict(error.get_body()), status_code=400, headers=headers)
    problem = problem_for(error)
    name = _ERRORS.get(problem.status, "invalid_request")
    headers |= headers_for(problem) | {"content-type": MediaType.JSON.value}
    status = 400 if problem.status == 422 else problem.status
    body = {"error": name, "error_description": problem.detail}
    return Response(body, status_code=status, headers=headers)


router = Router(
    "/",
    guards=[public],
    dependencies=services(grants=Grants) | ISSUER,
    exception_handlers={Exception: _as_oauth_error},
    include_in_schema=False,
    opt={ANY_QUERY: True},
    route_handlers=[
        get_metadata,
        authorize,
        open_device_page,
        start_device,
        exchange_code,
        revoke_own_token,
    ],
)
