"""The routes for disputes and for referees."""

from domain.game.commands import Look, Pause, Resume
from domain.game.view import View
from domain.replay.frames import Frame
from service.disputes import schemas as s
from service.http.call import Call, Nothing
from service.http.endpoint import Endpoints
from service.http.paging import PageQuery

routes = Endpoints("Disputes", scope="organise")


@routes("POST", "/v1/games/{game}/disputes", status=201, scope="play")
async def open_dispute(call: Call, player: str, game: str, body: s.NewDispute) -> s.Dispute:
    """Dispute an event of your game. The other players learn of it once it is over or paused."""
    update = await call.node.dispute_commands.open(game, call.actor, body)
    return await call.node.dispute_queries.after(update, player)


@routes("GET", "/v1/games/{game}/disputes", also=[403])
async def list_disputes(call: Call, player: str, game: str) -> s.DisputeList:
    """List a game's disputes, as one of its players or referees."""
    return await call.node.dispute_queries.of_game(game, player)


@routes("POST", "/v1/games/{game}/disputes/{dispute}/statements", status=201, scope="play")
async def add_statement(
    call: Call, player: str, game: str, dispute: str, body: s.NewStatement
) -> s.Dispute:
    """Give your side of a dispute."""
    update = await call.node.dispute_commands.add_statement(game, dispute, call.actor, body)
    return await call.node.dispute_queries.after(update, player)


@routes("POST", "/v1/games/{game}/disputes/{dispute}/rulings", status=201)
async def make_ruling(
    call: Call, player: str, game: str, dispute: str, body: s.NewRuling
) -> s.Dispute:
    """As a referee: dismiss the dispute, amend the places or void the game."""
    update = await call.node.dispute_commands.rule(game, dispute, call.actor, body)
    return await call.node.dispute_queries.after(update, player)


@routes("GET", "/v1/disputes", also=[403], scope="organise")
async def list_queue(call: Call, player: str, query: PageQuery) -> s.DisputeList:
    """As a referee: list the disputes that wait for a ruling."""
    return await call.node.dispute_queries.queue(player, query)


@routes("POST", "/v1/games/{game}/pause")
async def pause_game(call: Call, player: str, game: str, body: Nothing) -> View:
    """As a referee: stop play and the clocks."""
    update = await call.node.tables.referee(game, call.actor, Pause())
    return await call.node.messages.view(update.state, player)


@routes("POST", "/v1/games/{game}/resume")
async def resume_game(call: Call, player: str, game: str, body: Nothing) -> View:
    """As a referee: let play go on, with a fresh clock."""
    update = await call.node.tables.referee(game, call.actor, Resume())
    return await call.node.messages.view(update.state, player)


@routes("POST", "/v1/games/{game}/look")
async def look_at_cards(call: Call, player: str, game: str, body: Nothing) -> Frame:
    """As a referee: see all the cards of a running game. The players are told.

    The replay and the timeline then open to you, up to this look.
    """
    update = await call.node.tables.referee(game, call.actor, Look())
    return await call.node.replays.open_frame(update)
