"""Says who the two sides of a debt are now, in its league or tournament.

An online game's debt stays with the accounts that played it, which a merge or a release may since
have replaced.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from infra.database import Database
from infra.projections import competition_listings
from infra.projections.debts import Debt
from infra.stores.players import Players
from service.competitions.directory import Directories, Directory
from service.debts.schemas import Party
from service.stream_types import LeagueStreams, TournamentStreams


class Sides(NamedTuple):
    debt: Debt
    """It is not `owed` if its two sides have become one person."""
    debtor: Party
    creditor: Party
    marker: Party | None


@dataclass
class Parties:
    database: Database
    leagues: LeagueStreams
    tournaments: TournamentStreams
    directories: Directories
    players: Players

    async def of(self, debts: Sequence[Debt]) -> list[Sides]:
        names = await self.players.names(
            {p for debt in debts for p in (debt.debtor, debt.creditor, debt.marked_by) if p}
        )
        places = {debt.league or debt.tournament for debt in debts}
        directories = {id_: await self._directory(id_) for id_ in filter(None, places)}

        def party(debt: Debt, player: str) -> Party:
            directory = directories.get(debt.league or debt.tournament or "")
            if directory and (id_ := directory.by_player.get(player)):
                return Party(id_, directory.named[id_].shown, directory.people.records[id_].player)
            return Party(player, names[player], player)

        return [
            Sides(
                debt._replace(owed=debt.owed and debtor != creditor),
                debtor,
                creditor,
                party(debt, debt.marked_by) if debt.marked_by else None,
            )
            for debt in debts
            for debtor, creditor in [(party(debt, debt.debtor), party(debt, debt.creditor))]
        ]

    async def earlier_accounts(self, player: str) -> list[tuple[str, str]]:
        """Returns the other players that this one has been in a league, each with that league."""
        found = []
        for row in await competition_listings.page(self.database, "l", player):
            people = (await self.leagues.get(row.id)).people
            if member := people.held_by(player):
                found += [(x, row.id) for x in people.players_of(member.id) if x != player]
        return found

    async def _directory(self, id_: str) -> Directory:
        streams = self.leagues if id_.startswith("l_") else self.tournaments
        return await self.directories.of(await streams.get(id_))
