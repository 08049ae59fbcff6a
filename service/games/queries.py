"""Reads a game's view, and the lists of games."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from domain.game.house_bots import HOUSE_BOTS
from domain.game.view import Player, View
from domain.instants import as_datetime
from domain.refusal import Refusal
from infra.database import Database
from infra.projections import game_listings
from infra.projections.game_selection import PUBLIC
from infra.stores import external_ids
from infra.stores.invite_codes import InviteCodes
from infra.stores.players import Players
from service.games.access import Access
from service.games.filters import Filters, GameFilters
from service.games.messages import Messages
from service.games.schemas import GameList, GamesQuery, ListedGame, ListedSeat, ViewQuery
from service.http.caller import Caller
from service.http.paging import cut_page
from service.stream_types import GameStreams


@dataclass
class GameQueries:
    database: Database
    games: GameStreams
    messages: Messages
    access: Access
    players: Players
    invites: InviteCodes
    filters: GameFilters

    async def view(self, id_: str, player: str | None, query: ViewQuery) -> View:
        game, at = await self.games.find(id_), query.at
        if not (game and game.seating and await self.invites.opens(id_, query.invite)):
            game = await self.access.visible(game, player)
        if at is not None and at != game.seq:
            if at > game.seq:
                raise Refusal("not_found", "ahead", event=at, last=game.seq)
            game = (await self.games.cache.past(id_, at, at)).state
        return await self.messages.view(game, player, query.plays)

    async def listing(self, filters: Filters, query: GamesQuery, caller: Caller) -> GameList:
        """Lists the caller's own games, or those they may see of the filters', or the public."""
        if query.external_id:
            caller.require("read")
        player = caller.player if query.mine or query.external_id else None
        selection = await self.filters.selection(filters, caller)
        if player:
            selection = selection._replace(on_all=[player, *selection.on_all])
        elif selection.on_all:
            selection = await self.filters.open_to(caller, selection)
        else:
            selection = selection._replace(on_all=[PUBLIC])
        wanted, limit = _filter(query), query.limit + 1
        found = await game_listings.page(
            self.database, selection, wanted, query.position(), limit, query.external_id
        )
        listings, next_ = cut_page(found, query, lambda listing: (listing.created, listing.id))
        games = await listed(self.players, listings)
        own = {}
        if player and caller.grant.allows("read"):
            own = await external_ids.read(self.database, player, [x.id for x in games])
        return GameList([replace(x, external_id=own.get(x.id)) for x in games], next_)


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
            rules=listing.rules,
            seats=[
                ListedSeat(seat, Player(id_, names[id_]), id_ in players.bots, HOUSE_BOTS.get(id_))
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
