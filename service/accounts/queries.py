"""Reads accounts and their tokens."""

from dataclasses import dataclass

from msgspec.structs import asdict

from domain.game.house_bots import HOUSE_BOTS
from infra.database import Database
from infra.projections import competition_listings
from infra.stores import accounts, devices, tokens
from infra.stores.players import Players
from infra.stores.tokens import Grant
from service.accounts import schemas as s


@dataclass
class AccountQueries:
    database: Database
    players: Players

    async def me(self, grant: Grant) -> s.Me:
        account = await accounts.profile(self.database, grant.player)
        referee = account.operator or bool(
            await competition_listings.staffed_by(self.database, grant.player)
        )
        return s.Me(**asdict(account), token_id=grant.id, scopes=[*grant.scopes], referee=referee)

    async def public_profile(self, id_or_login: str) -> s.PublicProfile:
        if level := HOUSE_BOTS.get(id_or_login):
            return s.PublicProfile(id_or_login, await self.players.name(id_or_login), True, level)
        account = await accounts.profile(self.database, id_or_login)
        return s.PublicProfile(account.id, account.name, account.bot)

    async def house_bots(self) -> s.HouseBotList:
        names = await self.players.names(HOUSE_BOTS)
        profiles = [s.PublicProfile(x, names[x], True, level) for x, level in HOUSE_BOTS.items()]
        return s.HouseBotList(profiles, None)

    async def tokens(self, player: str) -> s.TokenList:
        return s.TokenList(await tokens.of_player(self.database, player), None)

    async def owner_of_device(self, device: str, login: str) -> str | None:
        """Returns the player with that login, if they have signed in on that device before."""
        return await devices.known_to(self.database, device, login.lower())
