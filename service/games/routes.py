"""The routes under /v1/games."""

from functools import partial

from domain.game.commands import AddBots, Join, Leave
from domain.game.view import View
from infra.projections import game_listings
from service.accounts.schemas import Ticket
from service.games import schemas as s
from service.games import socket
from service.games.actions import Action
from service.games.listing import list_games as games_on_list
from service.games.messages import Message
from service.games.socket_replies import SocketAnswer, SocketRefusal
from service.http import limits
from service.http.call import Call, Nothing
from service.http.channel import Feed
from service.http.endpoint import Endpoints
from service.http.sse import EventStream
from service.http.websocket import Socket

routes = Endpoints("Games", scope="play")


@routes("POST", "/v1/games", status=201, limit=limits.CREATING, also=[404])
async def create_game(call: Call, player: str, body: s.NewGame) -> View:
    """Create a game, and take seat 0."""
    update = await call.node.tables.create(call.actor, body)
    return await call.node.messages.view(update.state, player)


@routes("GET", "/v1/games")
async def list_games(call: Call, player: str | None, query: s.GamesQuery) -> s.GameList:
    """List the public games, or your own."""
    list_ = call.required(player) if query.mine else game_listings.PUBLIC
    return await games_on_list(call.node.database, call.node.players, list_, query)


@routes("POST", "/v1/games/{game}/join")
async def join_game(call: Call, player: str, game: str, body: s.Joining) -> View:
    """Take the next free seat. A full table starts."""
    update = await call.node.tables.join(game, call.actor, Join(body.entropy), body.invite)
    return await call.node.messages.view(update.state, player)


@routes("POST", "/v1/games/{game}/bots")
async def add_bots(call: Call, player: str, game: str, body: s.Bots) -> View:
    """Put house bots in empty seats of the game that you created."""
    update = await call.node.tables.give(game, call.actor, AddBots(body.count))
    return await call.node.messages.view(update.state, player)


@routes("POST", "/v1/games/{game}/leave")
async def leave_game(call: Call, player: str, game: str, body: Nothing) -> View:
    """Give up your seat while the game is waiting. Later, send `resign`."""
    update = await call.node.tables.give(game, call.actor, Leave())
    return await call.node.messages.view(update.state, player)


@routes("POST", "/v1/games/{game}/rematch", limit=limits.CREATING)
async def ask_for_rematch(call: Call, player: str, game: str, body: s.Rematch) -> View:
    """Get the table's next game, which starts when all have asked."""
    update = await call.node.tables.rematch(game, call.actor, Join(body.entropy))
    return await call.node.messages.view(update.state, player)


@routes("POST", "/v1/games/{game}/commands", hot=True, encoded=Message, also=[409])
async def send_command(call: Call, player: str, game: str, body: Action) -> bytes:
    """Play, draw, stand, call, accept, challenge or resign.

    A play, draw or stand needs `after`: one that lag has overtaken is then `stale`, and no fault.
    """
    update = await call.node.tables.give(game, call.actor, body)
    return await call.node.messages.encoded(update, player)


@routes("GET", "/v1/games/{game}")
async def get_game(call: Call, player: str | None, game: str, query: s.ViewQuery) -> View:
    """See a game, now or just after any event."""
    return await call.node.watching.view(game, player, query.at)


@routes("GET", "/v1/games/{game}/events", also=[409])
async def list_events(
    call: Call, player: str | None, game: str, query: s.EventsQuery
) -> s.EventList:
    """List a game's events, or wait for the next."""
    events, more = await call.node.watching.events(
        game, player, query.after, query.hash, query.wait
    )
    if player and query.wait:  # the token may have been revoked meanwhile
        await call.node.sessions.grant(call.grant.hash)
    return s.EventList(events, str(events[-1].seq) if more else None)


@routes(
    "GET",
    "/v1/games/{game}/stream",
    hot=True,
    encoded=Message,
    also=[409],
    headers=["Last-Event-ID"],
)
async def follow_game(
    call: Call, player: str | None, game: str, query: s.StreamQuery
) -> EventStream:
    """Follow a game as Server-Sent Events. The `data` of each is a `Message`."""
    return EventStream(await _feed(call, player, game, query))


@routes(
    "GET",
    "/v1/games/{game}/socket",
    101,
    accepts=socket.SocketCommand,
    encoded=Message | SocketAnswer | SocketRefusal,
    also=[409, 426],
)
async def open_socket(call: Call, player: str | None, game: str, query: s.StreamQuery) -> Socket:
    """Follow a game and send commands over one WebSocket.

    It carries each `Message` of the stream. Send a `SocketCommand`, and get a `SocketAnswer` or a
    `SocketRefusal` with what REST would have answered.
    """
    return Socket(await _feed(call, player, game, query), partial(socket.answer, call, game))


@routes("POST", "/v1/games/{game}/tickets", status=201, scope="read")
async def create_ticket(call: Call, player: str, game: str, body: Nothing) -> Ticket:
    """Get a ticket that opens this game's stream or socket as you, for a minute."""
    await call.node.watching.game(game, player)
    return Ticket(*await call.issue_ticket(game))


async def _feed(call: Call, player: str | None, game: str, query: s.StreamQuery) -> Feed:
    player = await call.ticket_holder(query.ticket, game) or player
    after = call.resume_after(query.after)
    hash_ = query.hash if after == query.after else None
    return call.guarded(await call.node.watching.feed(game, player, after, hash_))
