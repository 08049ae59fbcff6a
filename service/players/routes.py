"""The routes under /v1/players."""

from domain.game.view import Player
from service.http.call import Call
from service.http.endpoint import Endpoints
from service.players.schemas import NewPlayer, Registered

routes = Endpoints("Players")


@routes("POST", "/v1/players", status=201)
async def create_player(call: Call, body: NewPlayer) -> Registered:
    """Become a player, and get a token."""
    player, token = await call.node.players.register(body.name, body.bot)
    return Registered(player, body.name, token)


@routes("GET", "/v1/players/me")
async def get_me(call: Call, player: str) -> Player:
    """See whose token this is."""
    return Player(player, (await call.node.players.names([player]))[player])
