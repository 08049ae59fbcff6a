"""An app's side of signing in: getting device codes and tokens, and giving a token up."""

import secrets
from dataclasses import dataclass

from authlib.oauth2.rfc6749 import InvalidGrantError, InvalidRequestError
from authlib.oauth2.rfc8628 import AuthorizationPendingError, SlowDownError

from infra.database import Database
from infra.stores import authorizations, tokens
from service.engine.change_poller import wait_until_current_everywhere
from service.oauth import protocol, user_codes
from service.oauth import schemas as s
from service.oauth.protocol import Parameters
from service.oauth.redirects import site_of


@dataclass
class Grants:
    database: Database

    async def start_device(self, sent: Parameters, issuer: str) -> s.DeviceCodes:
        request = protocol.device_request(sent)
        code, user_code = secrets.token_urlsafe(32), user_codes.new()
        while not await authorizations.add_device(self.database, code, user_code, request):
            user_code = user_codes.new()
        shown = user_codes.shown(user_code)
        return s.DeviceCodes(
            device_code=code,
            user_code=shown,
            verification_uri=f"{issuer}/device",
            verification_uri_complete=f"{issuer}/#/device?user_code={shown}",
            expires_in=authorizations.DEVICE_SECONDS,
            interval=authorizations.POLL_SECONDS,
        )

    async def exchange(self, sent: Parameters) -> s.AccessToken:
        """Gives a token for a code, once. An authorisation code's replay revokes that token."""
        by_device = sent.get("grant_type") == protocol.DEVICE_GRANT
        if by_device:
            stored = await authorizations.by_device_code(self.database, sent.get("device_code", ""))
        else:
            stored = await authorizations.by_code(self.database, sent.get("code", ""))
        try:
            approved = protocol.check_token_request(sent, stored)
        except (AuthorizationPendingError, SlowDownError):
            assert stored
            await authorizations.note_poll(self.database, stored.hash, stored.polled_too_soon)
            raise
        token, request = tokens.new_token(), approved.request
        site = site_of(request.redirect_uri or "")
        if approved.status == "approved" and await authorizations.redeem(
            self.database, approved, token, site
        ):
            return s.AccessToken(token, "Bearer", " ".join(request.scopes))
        if not by_device:
            await self._revoke(await authorizations.issued_token(self.database, approved.hash))
        raise InvalidGrantError("That code has been used. Sign in again.")

    async def revoke(self, sent: Parameters) -> None:
        """Revokes a token. An unknown one is no error, as RFC 7009 asks."""
        if "token" not in sent:
            raise InvalidRequestError("Send the token to revoke as token.")
        token = await tokens.find(self.database, sent["token"])
        if token and token.client_id and sent.get("client_id", token.client_id) != token.client_id:
            raise InvalidGrantError("That token was issued to another client_id.")
        await self._revoke(tokens.hashed(sent["token"]))

    async def _revoke(self, hash_: bytes | None) -> None:
        """Returns once no node accepts the token, even if another request has just revoked it."""
        if grant := hash_ and await tokens.grant(self.database, hash_):
            await tokens.revoke(self.database, grant.player, grant.id)
        await wait_until_current_everywhere()
