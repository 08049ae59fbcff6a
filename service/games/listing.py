"""The lists of games: the public one, and each player's own."""

from domain.game.view import Player
from domain.instants import as_datetime
from infra import lobby
from infra.database import Database
from infra.players import Players
from service.games.schemas import GameList, GamesQuery, ListedGame, ListedSeat
from service.http.paging import cut_page


async def list_games(
    database: Database, players: Players, list_: str, query: GamesQuery
) -> GameList:
    found = await lobby.page(database, list_, query.status, query.position(), query.limit + 1)
    listings, next_ = cut_page(found, query, lambda listing: (listing.created, listing.id))
    names = await players.names({player for listing in listings for player in listing.players})
    games = [
        ListedGame(
            id=listing.id,
            created_at=as_datetime(listing.created),
            status=listing.status,
            mode=listing.mode,
            practice=listing.practice,
            settings=listing.settings,
            seats=[ListedSeat(n, Player(id_, names[id_])) for n, id_ in enumerate(listing.players)],
            result=listing.result,
            ruling=listing.ruling,
        )
        for listing in listings
    ]
    return GameList(games, next_)
