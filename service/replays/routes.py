"""The routes for replays, records and keys."""

from litestar import Router, delete, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody

from domain.game.commands import Look
from domain.replay.frames import Frame
from domain.replay.record import Record
from infra.stores.shares import Share
from service.games.commands import GameCommands
from service.games.filters import FILTERS, Filters
from service.http import limits
from service.http.caller import CurrentCaller
from service.http.dependencies import query, services
from service.http.downloads import NDJSON, NdjsonResponse
from service.http.guards import RateLimit, needs, optional_token, public
from service.http.idempotency import CurrentIdempotency
from service.http.language import ReadersLanguage
from service.http.prepared import PreparedResponse
from service.http.problems import problems
from service.http.request import Nothing
from service.replays import schemas as s
from service.replays.commands import ReplayCommands
from service.replays.downloads import RecordDownloads
from service.replays.queries import ReplayQueries

Commands = NamedDependency[ReplayCommands]
Queries = NamedDependency[ReplayQueries]


@get("/v1/games/{game:str}/role", guards=[optional_token()], dependencies=query(s.SharedQuery))
async def get_role(
    game: FromPath[str],
    params: NamedDependency[s.SharedQuery],
    caller: CurrentCaller,
    queries: Queries,
) -> s.GameRole:
    """See whether you sit in a game or referee it, and how much of it you may replay."""
    return await queries.role(game, caller.viewer, params.share)


@get(
    "/v1/games/{game:str}/replay",
    guards=[optional_token()],
    dependencies=query(s.FrameQuery),
    responses=problems(422),
)
async def get_frame(
    game: FromPath[str],
    params: NamedDependency[s.FrameQuery],
    caller: CurrentCaller,
    queries: Queries,
) -> Frame:
    """See a game that is over at any event, from any seat's side or with open cards."""
    return await queries.frame(game, caller.viewer, params)


@get(
    "/v1/games/{game:str}/frames",
    guards=[optional_token(), RateLimit(limits.EXPORTS)],
    dependencies=query(s.RoundQuery),
    responses=problems(422),
)
async def list_frames(
    game: FromPath[str],
    params: NamedDependency[s.RoundQuery],
    caller: CurrentCaller,
    queries: Queries,
) -> PreparedResponse[s.FrameList]:
    """See a frame for every event of one round of a game that is over."""
    return PreparedResponse(await queries.round(game, caller.viewer, params))


@get(
    "/v1/games/{game:str}/timeline",
    guards=[optional_token(), RateLimit(limits.EXPORTS)],
    dependencies=query(s.TimelineQuery),
    responses=problems(422),
)
async def get_timeline(
    game: FromPath[str],
    params: NamedDependency[s.TimelineQuery],
    caller: CurrentCaller,
    language: ReadersLanguage,
    queries: Queries,
) -> PreparedResponse[s.Timeline]:
    """Read a game that is over, with every fault explained.

    It is in the language that Accept-Language prefers.
    """
    return PreparedResponse(await queries.timeline(game, caller.viewer, params, language))


@get(
    "/v1/games/{game:str}/record",
    guards=[optional_token(), RateLimit(limits.EXPORTS)],
    dependencies=query(s.SharedQuery),
    responses=problems(422),
)
async def get_record(
    game: FromPath[str],
    params: NamedDependency[s.SharedQuery],
    caller: CurrentCaller,
    queries: Queries,
) -> PreparedResponse[Record]:
    """Download the whole signed game, once it is over, for `fero verify`."""
    return PreparedResponse(await queries.record(game, caller.viewer, params.share))


@get(
    "/v1/records",
    guards=[optional_token(), RateLimit(limits.DOWNLOADS)],
    dependencies=query(s.RecordsQuery) | FILTERS | services(downloads=RecordDownloads),
    responses=problems(404),
    media_type=NDJSON,
)
async def download_records(
    params: NamedDependency[s.RecordsQuery],
    filters: NamedDependency[Filters],
    caller: CurrentCaller,
    downloads: NamedDependency[RecordDownloads],
) -> NdjsonResponse[Record]:
    """Download the record of every game that is over and that you may see, in the order of ending.

    Each line is a `Record`. It is gzipped if Accept-Encoding allows. A download that is cut short
    fails, and does not end cleanly. To go on, now or next week, ask again with `after`.
    """
    return NdjsonResponse("records.ndjson", await downloads.lines(filters, params, caller))


@get("/v1/keys", guards=[public])
async def list_keys(queries: Queries) -> s.KeyList:
    """List the public keys that this host seals, or has sealed, games with."""
    return await queries.keys()


@post("/v1/games/{game:str}/shares", guards=[needs("play")])
async def share_replay(
    game: FromPath[str],
    data: JSONBody[Nothing],
    caller: CurrentCaller,
    idempotency: CurrentIdempotency,
    commands: Commands,
) -> s.NewShare:
    """Make a link that opens the replay and the record of your game to whoever has it."""
    return await commands.share(game, caller.player, idempotency.secret, idempotency.is_repeat)


@get("/v1/games/{game:str}/shares", guards=[needs("read")])
async def list_shares(game: FromPath[str], caller: CurrentCaller, queries: Queries) -> s.ShareList:
    """List the links that open your game."""
    return await queries.shares(game, caller.player)


@delete("/v1/games/{game:str}/shares/{share:str}", status_code=200, guards=[needs("play")])
async def revoke_share(
    game: FromPath[str], share: FromPath[str], caller: CurrentCaller, commands: Commands
) -> Share:
    """Revoke a link to your game, whichever of its players made it."""
    return await commands.revoke_share(game, caller.player, share)


@post("/v1/games/{game:str}/look", status_code=200, guards=[needs("organise")])
async def look_at_cards(
    game: FromPath[str],
    data: JSONBody[Nothing],
    caller: CurrentCaller,
    game_commands: NamedDependency[GameCommands],
    queries: Queries,
) -> Frame:
    """As a referee: see all the cards of a running game. The players are told.

    The replay and the timeline then open to you, up to this look.
    """
    update = await game_commands.referee(game, caller.actor, Look())
    return await queries.open_frame(update)


_replays = Router(
    "/",
    tags=["Replay and proof"],
    dependencies=services(queries=ReplayQueries, commands=ReplayCommands),
    route_handlers=[
        get_role,
        get_frame,
        list_frames,
        get_timeline,
        get_record,
        download_records,
        list_keys,
        share_replay,
        list_shares,
        revoke_share,
    ],
)
_refereeing = Router(
    "/",
    tags=["Disputes"],
    dependencies=services(game_commands=GameCommands, queries=ReplayQueries),
    route_handlers=[look_at_cards],
)
router = Router("/", route_handlers=[_replays, _refereeing])
