"""The app factory."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from litestar import Litestar
from litestar.types import ASGIApp

from service import process
from service.accounts.routes import routes as players
from service.config import Config
from service.debts.routes import routes as ledger
from service.disputes.routes import routes as disputes
from service.games.routes import routes as games
from service.http import health, problems
from service.http.reference import reference
from service.http.routing import as_route
from service.http.shortcut import with_shortcut
from service.leagues.routes import routes as leagues
from service.lobby.routes import routes as lobby
from service.node import running_node
from service.reference.routes import routes as client_reference
from service.reference.rulebook_routes import routes as rulebook
from service.reference.web_client import router as web_client
from service.replays.routes import routes as replay
from service.tournaments.play_routes import routes as tournament_play
from service.tournaments.routes import routes as tournaments
from service.webhooks.routes import routes as webhooks

_ROUTES = (
    players,
    games,
    lobby,
    rulebook,
    replay,
    disputes,
    tournaments,
    tournament_play,
    leagues,
    ledger,
    webhooks,
    client_reference,
    health.routes,
)
ENDPOINTS = [endpoint for routes in _ROUTES for endpoint in routes.all]


def create_app(config: Config) -> Litestar:
    @asynccontextmanager
    async def lifespan(app: Litestar) -> AsyncIterator[None]:
        async with running_node(config) as node:
            app.state["node"] = node
            process.prepare(on_stop=node.stop_waiting)
            yield

    return Litestar(
        route_handlers=[
            *map(as_route, ENDPOINTS),
            health.metrics,
            reference(ENDPOINTS),
            web_client,
        ],
        lifespan=[lifespan],
        exception_handlers={Exception: problems.respond},
        openapi_config=None,
        logging_config=None,
    )


def create_served_app(config: Config) -> ASGIApp:
    return with_shortcut(create_app(config))
