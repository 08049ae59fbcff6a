"""Registers players, and caches their names and which of them are bots."""

from collections.abc import Iterable

from domain.game.house_bots import HOUSE_BOTS
from domain.people.commands import Account
from domain.refusal import Refusal
from infra.bounded_cache import BoundedCache
from infra.database import Database
from infra.ids import new_id
from infra.stores import tokens

_CACHED_NAMES = 50_000


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._names = BoundedCache[str, str](_CACHED_NAMES)
        self.names_version = 0
        """Goes up whenever a name may have changed."""
        self.bots = set(HOUSE_BOTS)
        """The bots among the players whose names have been looked up."""

    async def register(self, name: str, bot: bool = False) -> tuple[str, str]:
        """Creates a player, and returns their id and token."""
        player = new_id("p")
        async with self._database.transaction() as connection:
            query = "INSERT INTO players (id, name, bot) VALUES ($1, $2, $3)"
            await connection.execute(query, player, name, bot)
            return player, await tokens.issue_full(connection, player)

    async def account(self, player: str) -> Account:
        query = "SELECT id, login IS NOT NULL, bot FROM players WHERE id = $1 AND NOT erased"
        row = await self._database.fetch_one(query, player)
        if row is None or player in HOUSE_BOTS:
            raise no_such_player(player)
        return Account(*row)

    async def accounts(self, players: Iterable[str]) -> dict[str, Account]:
        """Returns the players' accounts by id, leaving out guests whose place is unclaimed."""
        query = """SELECT id, login IS NOT NULL, bot FROM players WHERE id = ANY($1)
            AND (SELECT true FROM claims WHERE guest = id AND claimed_by IS NULL) IS NULL"""
        return {
            row["id"]: Account(*row) for row in await self._database.fetch(query, list(players))
        }

    async def name(self, player: str) -> str:
        return (await self.names([player]))[player]

    async def names(self, players: Iterable[str]) -> dict[str, str]:
        names, unknown = {}, []
        for player in players:
            try:
                names[player] = self._names[player]
            except KeyError:
                unknown.append(player)
        if unknown:
            version = self.names_version
            query = "SELECT id, name, bot FROM players WHERE id = ANY($1)"
            for player, name, bot in await self._database.fetch(query, unknown):
                names[player] = name
                if bot:
                    self.bots.add(player)
                if version == self.names_version:  # else it may have changed while it was read
                    self._names.put(player, name)
        return names

    def forget(self, players: Iterable[str] | None) -> None:
        """Drops these players' names from the cache, or with None all names."""
        self.names_version += 1
        for player in list(self._names) if players is None else players:
            self._names.pop(player, None)


def no_such_player(id_: str) -> Refusal:
    """Returns the refusal for an id that has no account, as a house bot's has not."""
    if id_ in HOUSE_BOTS:
        return Refusal("not_found", "house_bot")
    return Refusal("not_found", "player")
