"""The routes for finding a game, and for following all that concerns a player."""

from litestar import Router, delete, get, post, put
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody

from domain.game.view import Player, View
from service.games.messages import Messages
from service.http import limits
from service.http.caller import CurrentCaller
from service.http.dependencies import query, services
from service.http.guards import RateLimit, needs, optional_token
from service.http.idempotency import CurrentIdempotency
from service.http.request import Nothing
from service.http.sse import SSE, SseResponse
from service.http.tickets import Ticket, Tickets
from service.lobby import schemas as s
from service.lobby.commands import LobbyCommands
from service.lobby.feeds import PlayerFeeds
from service.lobby.queries import LobbyQueries

Commands = NamedDependency[LobbyCommands]
Queries = NamedDependency[LobbyQueries]
_OWN_STREAM = "me"


@post("/v1/games/{game:str}/invitations", guards=[needs("play"), RateLimit(limits.CREATING)])
async def invite_player(
    game: FromPath[str],
    data: JSONBody[s.NewInvitation],
    caller: CurrentCaller,
    idempotency: CurrentIdempotency,
    commands: Commands,
) -> Player:
    """Invite a player to the table at which you wait."""
    return await commands.invite(game, caller.player, data.player, idempotency.is_repeat)


@get("/v1/invitations", guards=[needs("read")])
async def list_invitations(caller: CurrentCaller, queries: Queries) -> s.InvitationList:
    """List your invitations to games that still have a free seat."""
    return s.InvitationList(await queries.invitations(caller.player), None)


@delete("/v1/invitations/{game:str}", status_code=200, guards=[needs("play")])
async def decline_invitation(
    game: FromPath[str], caller: CurrentCaller, commands: Commands, queries: Queries
) -> s.InvitationList:
    """Decline an invitation."""
    await commands.decline(game, caller.player)
    return s.InvitationList(await queries.invitations(caller.player), None)


@post("/v1/matches", status_code=200, guards=[needs("play"), RateLimit(limits.CREATING)])
async def find_match(
    data: JSONBody[s.QuickMatch],
    caller: CurrentCaller,
    commands: Commands,
    messages: NamedDependency[Messages],
) -> View:
    """Sit down at a public table with whoever else wants that size, mode and rules."""
    update = await commands.match(caller.actor, data)
    return await messages.view(update.state, caller.player)


@put("/v1/matches/{game:str}/hold", guards=[needs("play")])
async def hold_seat(
    game: FromPath[str], data: JSONBody[s.Hold], caller: CurrentCaller, commands: Commands
) -> s.Held:
    """Keep waiting at a quick match that you asked for with `hold_seconds`."""
    return s.Held(await commands.hold(game, caller.player, data.seconds))


@get("/v1/games/{game:str}/vacancy", guards=[optional_token()], dependencies=query(s.VacancyQuery))
async def get_vacancy(
    game: FromPath[str],
    params: NamedDependency[s.VacancyQuery],
    caller: CurrentCaller,
    queries: Queries,
) -> s.Vacancy:
    """See whether a table has a seat for you, before you ask for one."""
    return await queries.vacancy(game, caller.viewer, params.invite)


@get(
    "/v1/players/me/stream",
    guards=[optional_token(ticket_for=_OWN_STREAM)],
    dependencies=query(s.OwnStreamQuery),
    media_type=SSE,
)
async def follow_me(
    params: NamedDependency[s.OwnStreamQuery],
    caller: CurrentCaller,
    feeds: NamedDependency[PlayerFeeds],
) -> SseResponse[s.News]:
    """Follow all that concerns you, as Server-Sent Events. The `data` of each is `News`."""
    return SseResponse(feeds.feed(caller.player, params.position))


@post("/v1/players/me/tickets", guards=[needs("read")])
async def create_own_ticket(
    data: JSONBody[Nothing],
    caller: CurrentCaller,
    idempotency: CurrentIdempotency,
    tickets: NamedDependency[Tickets],
) -> Ticket:
    """Get a ticket that opens your own stream, for a minute."""
    return await tickets.issue(caller, idempotency, _OWN_STREAM)


router = Router(
    "/",
    tags=["Lobby"],
    dependencies=services(
        commands=LobbyCommands,
        queries=LobbyQueries,
        messages=Messages,
        feeds=PlayerFeeds,
        tickets=Tickets,
    ),
    route_handlers=[
        invite_player,
        list_invitations,
        decline_invitation,
        find_match,
        hold_seat,
        get_vacancy,
        follow_me,
        create_own_ticket,
    ],
)
