"""The app factory. Any ASGI server can run it: `uvicorn --factory service.app:create_app`."""

from functools import partial
from typing import Any

from litestar.config.cors import CORSConfig
from litestar.middleware import DefineMiddleware
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from service.accounts.routes import router as accounts
from service.competitions.history.routes import router as histories
from service.competitions.routes import router as claims
from service.config import Config, ServerOptions
from service.debts.routes import router as debts
from service.disputes.routes import router as disputes
from service.games import shortcut
from service.games.feed_routes import router as game_feeds
from service.games.routes import router as games
from service.games.routes import send_command
from service.http.application import Application, Shortcut, keep_socket_problem
from service.http.problems import handle_exception
from service.http.request import LARGEST_BODY, ApiRequest
from service.http.route_checks import check_routes
from service.http.router import api_router
from service.leagues.calendar_routes import router as calendars
from service.leagues.exports.routes import router as league_exports
from service.leagues.member_routes import router as members
from service.leagues.routes import router as leagues
from service.lifespan import lifespan
from service.lobby.routes import router as lobby
from service.monitoring.routes import router as monitoring
from service.oauth.endpoints import router as oauth
from service.oauth.routes import router as consents
from service.reference.openapi import routes as openapi
from service.reference.openapi.components import MsgspecSchemas
from service.reference.pictures import router as pictures
from service.reference.routes import router as reference
from service.reference.web_client import router as web_client
from service.replays.routes import router as replays
from service.socket.routes import router as socket
from service.tournaments.entrant_routes import router as entrants
from service.tournaments.play_routes import router as tournament_play
from service.tournaments.routes import router as tournaments
from service.tournaments.standings_routes import router as standings
from service.webhooks.routes import router as webhooks

# Any origin may call the API. That is safe because no cookie ever stands for a player.
_CORS = CORSConfig(allow_origins=["*"], expose_headers=["*"], max_age=86_400)


def create_app(config: Config | None = None) -> Application:
    """Creates the app. With no `config`, it reads the `FERO_*` settings and sets up logging."""
    options = config.options if config else ServerOptions.from_environment()
    proxies: Any = ProxyHeadersMiddleware
    trusted = [str(network) for network in options.trusted_proxies]
    api = api_router(
        accounts,
        oauth,
        consents,
        games,
        game_feeds,
        socket,
        lobby,
        replays,
        disputes,
        tournaments,
        entrants,
        claims,
        tournament_play,
        standings,
        leagues,
        members,
        calendars,
        league_exports,
        histories,
        debts,
        webhooks,
        reference,
    )
    move = proxies(shortcut.answer_command, trusted) if trusted else shortcut.answer_command
    app = Application(
        Shortcut(shortcut.PATH, move, send_command, "/v1/games/{game}/commands"),
        route_handlers=[api, monitoring, openapi.router, pictures, web_client],
        lifespan=[partial(lifespan, config, options)],
        middleware=[DefineMiddleware(proxies, trusted_hosts=trusted)] if trusted else [],
        request_class=ApiRequest,
        request_max_body_size=LARGEST_BODY,
        exception_handlers={Exception: handle_exception},
        after_exception=[keep_socket_problem],
        cors_config=_CORS,
        openapi_config=openapi.openapi_config(),
        plugins=[MsgspecSchemas()],
        logging_config=None,
    )
    check_routes(app)
    return app
