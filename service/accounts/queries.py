"""Reads accounts and their tokens."""

from dataclasses import dataclass

from msgspec.structs import asdict

from infra.database import Database
from infra.projections import competition_listings
from infra.stores import accounts, devices, tokens
from infra.stores.tokens import Grant
from service.accounts import schemas as s


@dataclass
class AccountQueries:
    database: Database

    async def me(self, grant: Grant) -> s.Me:
        account = await accounts.profile(self.database, grant.player)
        referee = account.operator or bool(
            await competition_listings.staffed_by(self.database, grant.player)
        )
        return s.Me(**asdict(account), token_id=grant.id, scopes=[*grant.scopes], referee=referee)

    async def public_profile(self, id_or_login: str) -> s.PublicProfile:
        account = await accounts.profile(self.database, id_or_login)
        return s.PublicProfile(account.id, account.name, account.bot)

    async def tokens(self, player: str) -> s.TokenList:
        return s.TokenList(await tokens.of_player(self.database, player), None)

    async def export(self, player: str) -> s.Export:
        return s.Export(
            await accounts.profile(self.database, player),
            await tokens.of_player(self.database, player),
            await accounts.personal_data(self.database, player),
        )

    async def owner_of_device(self, device: str, login: str) -> str | None:
        """Returns the player with that login, if they have signed in on that device before."""
        return await devices.known_to(self.database, device, login.lower())
