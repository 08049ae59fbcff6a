"""The bodies and replies of the consent routes, and the replies of OAuth's own endpoints."""

from typing import Annotated

from msgspec import Meta

from domain.refusal import Invalid
from domain.value import Input, Value
from infra.stores.tokens import Scope


class AppRequest(Input, frozen=True):
    """Give one: the `query` that an app sent to `/oauth/authorize`, or a device's `user_code`."""

    query: Annotated[str, Meta(max_length=2048)] | None = None
    user_code: Annotated[str, Meta(max_length=100)] | None = None

    def __post_init__(self) -> None:
        if (self.query is None) == (self.user_code is None):
            raise Invalid("query_or_user_code")


class AppPreview(Value, frozen=True):
    """`client_id` is only what the app calls itself. `site` gets the access; a device has none."""

    client_id: str
    site: str | None
    scopes: list[Scope]


class AppAnswer(Value, frozen=True):
    """Send the browser to `redirect_to`. A device has none, and learns the answer by polling."""

    redirect_to: str | None


class DeviceCodes(Value, frozen=True):
    device_code: str
    user_code: str
    verification_uri: str
    verification_uri_complete: str
    expires_in: int
    interval: int


class AccessToken(Value, frozen=True):
    access_token: str
    token_type: str
    scope: str
