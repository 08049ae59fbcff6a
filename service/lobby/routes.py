"""The routes for finding a game, and for hearing of one."""

from domain.game.view import Player, View
from service.accounts.schemas import Ticket
from service.http import limits
from service.http.call import Call, Nothing, TicketQuery
from service.http.endpoint import Endpoints
from service.http.sse import EventStream
from service.lobby import schemas as s

routes = Endpoints("Lobby", scope="play")

_OWN_STREAM = "me"


@routes("POST", "/v1/games/{game}/invitations", status=201, limit=limits.CREATING)
async def invite_player(call: Call, player: str, game: str, body: s.NewInvitation) -> Player:
    """Invite a player to the table at which you wait."""
    await call.check_key()
    return await call.node.matching.invite(game, player, body.player, call.repeat)


@routes("GET", "/v1/invitations")
async def list_invitations(call: Call, player: str) -> s.InvitationList:
    """List your invitations to games that are still waiting."""
    return s.InvitationList(await call.node.lobby_queries.invitations(player), None)


@routes("DELETE", "/v1/invitations/{game}")
async def decline_invitation(call: Call, player: str, game: str) -> s.InvitationList:
    """Decline an invitation."""
    await call.node.matching.decline(game, player)
    return s.InvitationList(await call.node.lobby_queries.invitations(player), None)


@routes("POST", "/v1/matches", limit=limits.CREATING)
async def find_match(call: Call, player: str, body: s.QuickMatch) -> View:
    """Sit down at a public table with whoever else wants that size and mode."""
    update = await call.node.matching.match(call.actor, body)
    return await call.node.messages.view(update.state, player)


@routes("GET", "/v1/players/me/stream", encoded=s.News)
async def follow_me(call: Call, player: str | None, query: TicketQuery) -> EventStream:
    """Follow all that concerns you, as Server-Sent Events. The `data` of each is `News`."""
    player = call.required(await call.ticket_holder(query.ticket, _OWN_STREAM) or player)
    return EventStream(call.guarded(call.node.newsroom.feed(player)))


@routes("POST", "/v1/players/me/tickets", status=201, scope="read")
async def create_own_ticket(call: Call, player: str, body: Nothing) -> Ticket:
    """Get a ticket that opens your own stream, for a minute."""
    return Ticket(*await call.issue_ticket(_OWN_STREAM))
