"""Judges OAuth requests with Authlib, and raises its `OAuth2Error` for one that fails.

Authlib is synchronous, so it does no I/O here: the caller reads a code's row before, and writes
after. Nor is it given a token, which it would log.
"""

from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl

from authlib.oauth2 import rfc6749, rfc7636, rfc8628
from authlib.oauth2.rfc6749 import InvalidClientError, InvalidRequestError, InvalidScopeError
from authlib.oauth2.rfc6749.requests import BasicOAuth2Payload

from infra.stores.authorizations import Authorization, Request
from infra.stores.tokens import Scope, with_implied
from service.oauth.redirects import site_of

SCOPES: tuple[Scope, ...] = ("profile", "read", "play", "organise")
"""What an app may ask for. With `account`, it could take the account over."""
CODE_GRANT = rfc6749.AuthorizationCodeGrant.GRANT_TYPE
DEVICE_GRANT = rfc8628.DEVICE_CODE_GRANT_TYPE
AUTH_METHODS = ["none"]
CHALLENGE_METHODS = ["S256"]
LONGEST_CLIENT_ID = 100

Parameters = dict[str, str]


def parameters(encoded: str) -> Parameters:
    """Reads a query or a form. As RFC 6749 asks, an empty parameter counts as left out."""
    try:
        pairs = parse_qsl(encoded, errors="strict", max_num_fields=100)
    except ValueError:
        raise InvalidRequestError("Send 100 parameters at most, in UTF-8.") from None
    pairs = [pair for pair in pairs if pair[0] != "resource"]  # RFC 8707 lets this one repeat
    if len(found := dict(pairs)) < len(pairs):
        raise InvalidRequestError("Send each parameter only once.")
    return found


def code_request(sent: Parameters) -> Request:
    """Checks a request to the authorisation endpoint."""
    client = _client(sent)
    if sent.get("response_type") != "code":
        raise rfc6749.OAuth2Error("Send response_type=code.", error="unsupported_response_type")
    _Server(None).get_authorization_grant(_Request(sent)).validate_authorization_request()
    return Request(client, _scopes(sent), sent["redirect_uri"], sent["code_challenge"])


def device_request(sent: Parameters) -> Request:
    """Checks a request to the device authorisation endpoint."""
    return Request(_client(sent), _scopes(sent))


def check_token_request(sent: Parameters, stored: Authorization | None) -> Authorization:
    """Checks a request to the token endpoint against the row of its code, and returns that.

    A code that has been used passes, so that the caller can tell a true replay from a guess.
    """
    if sent.get("grant_type") not in (CODE_GRANT, DEVICE_GRANT):
        error = "unsupported_grant_type" if "grant_type" in sent else "invalid_request"
        raise rfc6749.OAuth2Error(f"Send grant_type={CODE_GRANT} or {DEVICE_GRANT}.", error=error)
    _client(sent)
    _Server(stored).get_token_grant(_Request(sent)).validate_token_request()
    assert stored
    return stored


def _client(sent: Parameters) -> str:
    name = sent.get("client_id", "")
    if not (name.strip() and name.isprintable() and len(name) <= LONGEST_CLIENT_ID):
        advice = f"Send client_id: any name of up to {LONGEST_CLIENT_ID} printable characters."
        raise InvalidRequestError(advice)
    if "client_secret" in sent:
        raise InvalidClientError("Send no client_secret: every client is public.")
    return name


def _scopes(sent: Parameters) -> list[Scope]:
    asked = set(sent.get("scope", "").split()) or {"profile"}
    if not asked.issubset(SCOPES):
        raise InvalidScopeError(f"Choose scopes from: {' '.join(SCOPES)}.")
    return with_implied(asked)


class _Request(rfc6749.OAuth2Request[Any, Any]):
    def __init__(self, sent: Parameters) -> None:
        super().__init__("POST", "https://fero.invalid")  # it insists on TLS, which a proxy ends
        self.payload = BasicOAuth2Payload(sent)

    @property
    def form(self) -> Any:
        return self.payload.data


@dataclass
class _Client(rfc6749.ClientMixin):
    """A public client. None is registered, so any name will do."""

    id: str

    def get_client_id(self) -> str:
        return self.id

    def get_default_redirect_uri(self) -> None:
        return None

    def get_allowed_scope(self, scope: str | None) -> str:
        return scope or ""

    def check_redirect_uri(self, redirect_uri: str) -> bool:
        if not site_of(redirect_uri):
            raise InvalidRequestError(
                "Send a redirect_uri with https, with http on localhost, 127.0.0.1 or [::1], or "
                "like cz.example.app:/done. It must be ASCII, with no user name or fragment."
            )
        return True

    def check_endpoint_auth_method(self, method: str, endpoint: str) -> bool:
        return method in AUTH_METHODS

    def check_response_type(self, response_type: str) -> bool:
        return True

    def check_grant_type(self, grant_type: str) -> bool:
        return True


@dataclass
class _Code(rfc6749.AuthorizationCodeMixin, rfc8628.DeviceCredentialMixin):
    """A stored authorisation code or device code, as Authlib reads one."""

    stored: Authorization

    def get_client_id(self) -> str:
        return self.stored.request.client_id

    def get_redirect_uri(self) -> str | None:
        return self.stored.request.redirect_uri

    def get_user_code(self) -> str:
        return ""  # only its hash is kept

    def is_expired(self) -> bool:
        return self.stored.expired and self.stored.status != "used"


class _Pkce(rfc7636.CodeChallenge):
    SUPPORTED_CODE_CHALLENGE_METHOD = CHALLENGE_METHODS

    def get_authorization_code_challenge(self, authorization_code: _Code) -> str | None:
        return authorization_code.stored.request.code_challenge

    def get_authorization_code_challenge_method(self, authorization_code: _Code) -> str:
        return "S256"


class _CodeGrant(rfc6749.AuthorizationCodeGrant[Any, Any, Any]):
    TOKEN_ENDPOINT_AUTH_METHODS = AUTH_METHODS
    server: "_Server"

    def query_authorization_code(self, code: str, client: _Client) -> _Code | None:
        found = self.server.code
        is_own = found and found.get_client_id() == client.id
        return found if found and is_own and not found.is_expired() else None


class _DeviceGrant(rfc8628.DeviceCodeGrant[Any, Any, Any]):
    TOKEN_ENDPOINT_AUTH_METHODS = AUTH_METHODS
    server: "_Server"

    def query_device_credential(self, device_code: str) -> _Code | None:
        return self.server.code

    def query_user_grant(self, user_code: str) -> tuple[str | None, bool] | None:
        assert self.server.code
        stored = self.server.code.stored
        return None if stored.status == "pending" else (stored.player, stored.player is not None)

    def should_slow_down(self, credential: _Code) -> bool:
        return credential.stored.polled_too_soon


class _Server(rfc6749.AuthorizationServer[Any, Any, Any]):
    """Serves one request, and knows only the code that it sent."""

    def __init__(self, stored: Authorization | None) -> None:
        super().__init__()
        self.code = _Code(stored) if stored else None
        self.register_grant(_CodeGrant, [_Pkce()])
        self.register_grant(_DeviceGrant)

    def query_client(self, client_id: str) -> _Client:
        return _Client(client_id)

    def send_signal(self, name: str, *args: Any, **kwargs: Any) -> None:
        """Does nothing: signals are for Flask and Django."""
