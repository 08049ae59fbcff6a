"""Signing in, and making tokens for others."""

from datetime import timedelta

from msgspec.structs import asdict

from domain.instants import as_datetime
from domain.refusal import Refusal
from infra.database import Database
from infra.people import accounts, passwords, tokens
from infra.people.accounts import Credentials
from infra.people.tokens import ALL_SCOPES, Grant
from service.engine import clock
from service.engine.changes import until_known_everywhere
from service.http import limits
from service.players import schemas as s
from service.players.sessions import banned


class Logins:
    def __init__(self, database: Database, limiter: limits.Limiter) -> None:
        self._database = database
        self._limiter = limiter

    async def sign_in(self, body: s.SignIn, address: str) -> s.Registered:
        known = await self._checked(body.login.lower(), body.password, address)
        account = await accounts.profile(self._database, known.player) if known else None
        if account and account.banned:
            raise banned()
        token = await accounts.sign_in(self._database, known) if known else None
        if account is None or token is None:
            raise Refusal("unauthorized", "The login or the password is wrong.")
        return s.Registered(account.id, account.name, token)

    async def set_login(self, grant: Grant, body: s.NewLogin, address: str) -> None:
        check_full(grant)
        old = (await accounts.profile(self._database, grant.player)).login
        if old and not await self._checked(old, body.current_password or body.password, address):
            raise Refusal("forbidden", "Give your `current_password`, as it is now.")
        await accounts.set_login(
            self._database, grant.player, body.login.lower(), body.password, grant.hash, bool(old)
        )
        if old:
            await until_known_everywhere()

    async def issue_token(
        self, by: Grant, body: s.NewToken, secret: str, repeat: bool
    ) -> s.IssuedToken:
        scopes = [scope for scope in ALL_SCOPES if scope == "read" or scope in body.scopes]
        if stronger := [scope for scope in scopes if scope not in by.scopes]:
            raise Refusal(
                "missing_scope", f"A token without `{stronger[0]}` cannot make one with it."
            )
        ends = [by.expires_at] if by.expires_at else []
        if body.expires_in_seconds:
            ends.append(as_datetime(clock.now()) + timedelta(seconds=body.expires_in_seconds))
        token = tokens.as_token(secret)
        if repeat and not await tokens.find(self._database, token):
            raise Refusal("key_reused", "The token that this key made is gone. Use a new key.")
        issued = await tokens.issue(
            self._database, token, by, body.name, scopes, min(ends, default=None)
        )
        if issued is None:
            raise Refusal(
                "limit_reached", f"You have {tokens.MOST_PER_PLAYER} tokens. Revoke some."
            )
        return s.IssuedToken(**asdict(issued), token=token)

    async def _checked(self, login: str, password: str, address: str) -> Credentials | None:
        await self._limiter.spend(limits.GUESSING, f"{login} {address}")
        await self._limiter.spend(limits.GUESSING_TOGETHER, login)
        known = await accounts.credentials(self._database, login)
        return (
            known
            if await passwords.matches(known.password_hash if known else None, password)
            else None
        )


def check_full(grant: Grant) -> None:
    """Whoever sets a password can sign in with it, and so get every scope for good."""
    if grant.expires_at or set(grant.scopes) != set(ALL_SCOPES):
        raise Refusal("forbidden", "Setting a password takes every scope, and no expiry.")
