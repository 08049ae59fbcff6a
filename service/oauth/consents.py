"""A person's side of signing in to an app: seeing what it asks for, and answering."""

from contextlib import AsyncExitStack
from dataclasses import dataclass

from authlib.oauth2 import OAuth2Error

from domain.refusal import Refusal
from infra.database import Database
from infra.stores import authorizations, tokens
from infra.stores.authorizations import Authorization, Request
from infra.stores.tokens import Grant
from service.http import limits
from service.oauth import protocol, user_codes
from service.oauth import schemas as s
from service.oauth.redirects import site_of, with_parameters


@dataclass
class Consents:
    database: Database
    limiter: limits.Limiter

    async def preview(self, body: s.AppRequest, address: str) -> s.AppPreview:
        if body.query is not None:
            request, _ = _code_request(body.query)
        else:
            stored = await self._device(body, address)
            if stored.status != "pending":
                raise Refusal("stale", "user_code")
            request = stored.request
        site = site_of(request.redirect_uri or "")
        return s.AppPreview(request.client_id, site, [*request.scopes])

    async def approve(
        self, body: s.AppRequest, by: Grant, code: str, address: str, issuer: str
    ) -> s.AppAnswer:
        """Only a full token may approve, since the app's token does not end with it."""
        if not by.is_full:
            raise Refusal("forbidden", "consent")
        await tokens.check_room(self.database, by.player)
        if body.query is None:
            return await self._answer_device(body, by, address)
        request, state = _code_request(body.query)
        await authorizations.add_code(self.database, code, request, by)
        return _back_to(request, code=code, state=state, iss=issuer)

    async def deny(self, body: s.AppRequest, address: str, issuer: str) -> s.AppAnswer:
        if body.query is None:
            return await self._answer_device(body, None, address)
        request, state = _code_request(body.query)
        return _back_to(request, error="access_denied", state=state, iss=issuer)

    async def _answer_device(
        self, body: s.AppRequest, approver: Grant | None, address: str
    ) -> s.AppAnswer:
        """The first answer stands. Giving the same one again succeeds, and changes nothing."""
        asked = await self._device(body, address)
        await authorizations.answer(self.database, asked.hash, approver)
        answered = await self._device(body, address)
        if answered.player != (approver.player if approver else None):
            raise Refusal("stale", "user_code")
        return s.AppAnswer(None)

    async def _device(self, body: s.AppRequest, address: str) -> Authorization:
        """Finds the request with the body's user code. Only a wrong code counts as a guess."""
        code = user_codes.as_typed(body.user_code or "")
        async with AsyncExitStack() as refunds:
            await self.limiter.borrow(limits.GUESSING_USER_CODES, address, refunds)
            stored = await authorizations.by_user_code(self.database, code)
            if stored is None:
                refunds.pop_all()
                raise Refusal("not_found", "user_code")
        if stored.expired:
            raise Refusal("not_found", "expired_user_code")
        return stored


def _code_request(query: str) -> tuple[Request, str | None]:
    """Returns what the query asks for, and its `state`."""
    try:
        sent = protocol.parameters(query)
        return protocol.code_request(sent), sent.get("state")
    except OAuth2Error as error:
        raise Refusal(
            "malformed", "app_request", error=error.error, diagnostic=error.description
        ) from None


def _back_to(request: Request, **parameters: str | None) -> s.AppAnswer:
    return s.AppAnswer(with_parameters(request.redirect_uri or "", **parameters))
