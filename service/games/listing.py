"""The lists of games: the public one, and each player's own."""

from collections.abc import Sequence

from domain.game.view import Player
from domain.instants import as_datetime
from infra.database import Database
from infra.projections import game_listings
from infra.stores.players import Players
from service.games.schemas import GameList, GamesQuery, ListedGame, ListedSeat
from service.http.paging import cut_page


async def list_games(
    database: Database, players: Players, list_: str, query: GamesQuery
) -> GameList:
    found = await game_listings.page(
        database, list_, _filter(query), query.position(), query.limit + 1
    )
    listings, next_ = cut_page(found, query, lambda listing: (listing.created, listing.id))
    return GameList(await listed(players, listings), next_)


async def listed(
    players: Players, listings: Sequence[game_listings.GameListing]
) -> list[ListedGame]:
    names = await players.names({player for listing in listings for player in listing.players})
    return [
        ListedGame(
            id=listing.id,
            created_at=as_datetime(listing.created),
            status=listing.status,
            mode=listing.mode,
            practice=listing.practice,
            settings=listing.settings,
            seats=[
                ListedSeat(seat, Player(id_, names[id_]), id_ in players.bots)
                for seat, id_ in enumerate(listing.players)
            ],
            result=listing.result,
            ruling=listing.ruling,
        )
        for listing in listings
    ]


def _filter(query: GamesQuery) -> game_listings.Filter:
    statuses, seats, modes = game_listings.Filter()
    if query.status:
        statuses = ("waiting", "reserved") if query.status == "waiting" else (query.status,)
    if query.joinable:
        statuses = [status for status in statuses if status == "waiting"]
    return game_listings.Filter(
        statuses, [query.seats] if query.seats else seats, [query.mode] if query.mode else modes
    )
