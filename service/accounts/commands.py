"""Registers players, signs them in, and changes their accounts and tokens."""

from contextlib import AsyncExitStack
from dataclasses import dataclass

from msgspec.structs import asdict

from domain.instants import SECOND, as_datetime
from domain.league.commands import RemoveErasedMember
from domain.refusal import Refusal
from domain.tournament.commands import WithdrawPlayer
from infra.database import Database
from infra.projections import competition_listings, game_listings
from infra.stores import accounts, devices, operators, passwords, tokens
from infra.stores.accounts import Credentials, Profile
from infra.stores.players import Players
from infra.stores.tokens import Grant, Token
from service.accounts import schemas as s
from service.engine import clock
from service.engine.actor import SERVER
from service.engine.change_poller import wait_until_current_everywhere
from service.engine.jobs import TryLater
from service.games.commands import try_to_dismiss
from service.http import limits
from service.stream_types import GameStreams, LeagueStreams, TournamentStreams


@dataclass
class AccountCommands:
    """Changes accounts. A revocation or a ban returns only once every node has seen it."""

    database: Database
    players: Players
    limiter: limits.Limiter
    games: GameStreams
    tournaments: TournamentStreams
    leagues: LeagueStreams

    async def register(self, body: s.NewPlayer) -> s.Registered:
        player, token = await self.players.register(body.name, body.bot)
        return s.Registered(player, body.name, token)

    async def sign_in(self, body: s.SignIn, address: str) -> s.SignedIn:
        known = await self._check_password(body.login.lower(), body.password, address, body.device)
        account = await accounts.profile(self.database, known.player) if known else None
        if account and account.banned:
            raise Refusal("banned")
        token = await accounts.sign_in(self.database, known) if known else None
        if account is None or token is None:
            raise Refusal("unauthorized", "wrong_password")
        device = await devices.remember(self.database, body.device, account.id, "sign_in")
        return s.SignedIn(account.id, account.name, token, device)

    async def set_login(self, grant: Grant, body: s.NewLogin, address: str) -> s.SavedLogin:
        _check_full(grant)
        player, current = grant.player, body.current_password or body.password
        old = (await accounts.profile(self.database, player)).login
        if not old:
            await self.limiter.spend(limits.SIGNING_IN_KNOWN, player)
        elif not await self._check_password(old, current, address, body.device, holder=player):
            raise Refusal("forbidden", "current_password")
        hash_ = await passwords.hashed(body.password, player, address)
        await accounts.set_login(
            self.database, player, body.login.lower(), hash_, grant.hash, bool(old)
        )
        device = await devices.remember(self.database, body.device, player, "set_login")
        if old:
            await wait_until_current_everywhere()
        return s.SavedLogin(**asdict(await accounts.profile(self.database, player)), device=device)

    async def issue_token(
        self, by: Grant, body: s.NewToken, secret: str, repeat: bool
    ) -> s.IssuedToken:
        scopes = tokens.with_implied(body.scopes)
        if stronger := [scope for scope in scopes if not by.allows(scope)]:
            raise Refusal("missing_scope", "to_grant", scope=stronger[0])
        ends = [by.expires_at] if by.expires_at else []
        if body.expires_in_seconds:
            ends.append(as_datetime(clock.now() + body.expires_in_seconds * SECOND))
        token = tokens.as_token(secret)
        if repeat and not await tokens.find(self.database, token):
            raise Refusal("key_reused", "token")
        issued = await tokens.issue(
            self.database, token, by, body.name, scopes, min(ends, default=None)
        )
        if issued is None:
            raise Refusal("limit_reached", "tokens", most=tokens.MOST_PER_PLAYER)
        return s.IssuedToken(**asdict(issued), token=token)

    async def revoke_token(self, player: str, id_: str) -> Token:
        revoked = await tokens.revoke(self.database, player, id_)
        if revoked is None:
            raise Refusal("not_found", "token")
        await wait_until_current_everywhere()
        return revoked

    async def rename(self, player: str, name: str, repeat: bool) -> Profile:
        if not repeat:
            await accounts.rename(self.database, player, name)
            await wait_until_current_everywhere()
        return await accounts.profile(self.database, player)

    async def erase(self, player: str) -> s.Erased:
        await accounts.erase(self.database, player)
        await wait_until_current_everywhere()
        return s.Erased(player)

    async def ban(self, operator: str, player: str, banned: bool, repeat: bool) -> Profile:
        await self._check_operator(operator)
        if repeat:
            return await accounts.profile(self.database, player)
        account = await accounts.ban(self.database, player, banned)
        await wait_until_current_everywhere()
        return account

    async def reset_password(self, operator: Grant, player: str) -> s.NewPassword:
        await self._check_operator(operator.player)
        _check_full(operator)
        account, password = await accounts.reset_password(self.database, player)
        await wait_until_current_everywhere()
        return s.NewPassword(account.login, password)

    async def release_places(self, job: accounts.ReleasePlaces) -> None:
        """Takes the player out of their unfinished games and tournaments.

        Only an erasure ends league memberships, since a ban can be lifted. It also deletes what
        requests under way have stored since, such as a notice of a game that was just ending.
        """
        player = job.player
        erased = (await accounts.banned_or_erased(self.database, [player])).get(player)
        if erased is None:  # the ban has been lifted
            return
        for tournament in await competition_listings.unfinished(self.database, player):
            await self.tournaments.execute(tournament, SERVER, WithdrawPlayer(player))
        if erased:
            await accounts.delete_own_rows(self.database, player)
            for league in await competition_listings.page(self.database, "l", player):
                await self.leagues.execute(league.id, SERVER, RemoveErasedMember(player))
        games = await game_listings.open_games(self.database, player)
        if not all([await try_to_dismiss(self.games, game, SERVER, player) for game in games]):
            raise TryLater(1)

    async def _check_operator(self, player: str) -> None:
        if not await operators.is_operator(self.database, player):
            raise Refusal("forbidden", "not_operator")

    async def _check_password(
        self, login: str, password: str, address: str, device: str | None, holder: str | None = None
    ) -> Credentials | None:
        """Returns the login's credentials if the password is right. `holder` is whose token asks.

        A known device, and a player's tokens together, have allowances that no stranger shares.
        """
        stored = await accounts.credentials(self.database, login)
        if stored and device and await devices.known_to(self.database, device, login):
            holder = stored.player
        else:
            device = None
        if holder:
            who = f"{holder} {device}" if device else holder
            await self.limiter.spend(limits.SIGNING_IN_KNOWN, who)
            guesses = {limits.GUESSING_KNOWN: who}
        else:
            await self.limiter.spend(limits.SIGNING_IN, address)
            guesses = {limits.GUESSING: f"{login} {address}", limits.GUESSING_TOGETHER: login}
        async with AsyncExitStack() as refunds:
            for limit, who in guesses.items():
                await self.limiter.borrow(limit, who, refunds)
            hash_ = stored.password_hash if stored else None
            if await passwords.matches(hash_, password, holder, address):
                return stored
            refunds.pop_all()  # only a wrong password stays counted
        if holder and device:
            await devices.note_miss(self.database, device, holder)
        return None


def _check_full(grant: Grant) -> None:
    """Refuses a limited token. Whoever sets a password can sign in, and get an unlimited one."""
    if not grant.is_full:
        raise Refusal("forbidden", "password")
