"""The routes for accounts and tokens."""

from contextlib import suppress
from typing import Any

from litestar import MediaType, Response, Router, delete, get, patch, post, put
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody
from litestar.response import Stream

from domain.refusal import Refusal
from infra.stores.accounts import Profile
from infra.stores.tokens import Token
from service.accounts import schemas as s
from service.accounts.commands import AccountCommands
from service.accounts.export import AccountExports
from service.accounts.proxy_warning import warn_of_untrusted_proxy
from service.accounts.queries import AccountQueries
from service.http import limits
from service.http.caller import CurrentCaller
from service.http.dependencies import service, services
from service.http.guards import IDENTIFY, RateLimit, needs, public
from service.http.idempotency import CurrentIdempotency
from service.http.problems import problems
from service.http.request import ApiRequest, Nothing, decoded

Commands = NamedDependency[AccountCommands]
Queries = NamedDependency[AccountQueries]


@post("/v1/players", guards=[public, warn_of_untrusted_proxy, RateLimit(limits.REGISTERING)])
async def create_player(data: JSONBody[s.NewPlayer], commands: Commands) -> s.Registered:
    """Become a player, and get a token."""
    return await commands.register(data)


async def _identify_device(request: ApiRequest) -> tuple[str, str] | None:
    """Lets a known device sign in from a flooded address. A player's devices count as one token."""
    body = await request.body()
    with suppress(Refusal):
        sent = decoded(body, s.SignIn, "body")
        async with service(request, limits.Limiter).lookup_lock(request.auth.address):
            queries = service(request, AccountQueries)
            if sent.device and (player := await queries.owner_of_device(sent.device, sent.login)):
                return player, player
    return None


@post(
    "/v1/sessions", guards=[public], responses=problems(401, 403), opt={IDENTIFY: _identify_device}
)
async def sign_in(
    data: JSONBody[s.SignIn], caller: CurrentCaller, commands: Commands
) -> s.SignedIn:
    """Get another token, with your login and password."""
    return await commands.sign_in(data, caller.address)


@get("/v1/players/me", guards=[needs("profile")])
async def get_me(caller: CurrentCaller, queries: Queries) -> s.Me:
    """See whose token this is, and what it may do."""
    return await queries.me(caller.grant)


@patch("/v1/players/me", guards=[needs("account"), RateLimit(limits.CREATING)])
async def rename_me(
    data: JSONBody[s.NewName],
    caller: CurrentCaller,
    idempotency: CurrentIdempotency,
    commands: Commands,
) -> Profile:
    """Change your name."""
    return await commands.rename(caller.player, data.name, idempotency.is_repeat)


@put("/v1/players/me/login", guards=[needs("account")])
async def set_login(
    data: JSONBody[s.NewLogin], caller: CurrentCaller, commands: Commands
) -> s.SavedLogin:
    """Add a login and a password, to sign in elsewhere, or change them.

    A password gives a full token, so this takes one: with every scope, and no expiry.
    """
    return await commands.set_login(caller.grant, data, caller.address)


@get("/v1/players/me/export", guards=[needs("account"), RateLimit(limits.EXPORTS)])
async def export_me(
    caller: CurrentCaller, exports: NamedDependency[AccountExports]
) -> Response[s.Export]:
    """Download all that is stored about you."""
    stream: Response[Any] = Stream(await exports.of(caller.player), media_type=MediaType.JSON)
    return stream


@delete("/v1/players/me", status_code=200, guards=[needs("account")])
async def erase_me(caller: CurrentCaller, commands: Commands) -> s.Erased:
    """Erase your name, login, tokens and texts for good. Your games stay, anonymous."""
    return await commands.erase(caller.player)


@get("/v1/players/{member:str}", guards=[public])
async def get_player(member: FromPath[str], queries: Queries) -> s.PublicProfile:
    """See a player, by id or login, or a house bot."""
    return await queries.public_profile(member)


@get("/v1/house-bots", guards=[public])
async def list_house_bots(queries: Queries) -> s.HouseBotList:
    """List the house bots, level by level. The last four play only in games from before levels."""
    return await queries.house_bots()


@post("/v1/tokens", guards=[needs("read"), RateLimit(limits.CREATING)])
async def create_token(
    data: JSONBody[s.NewToken],
    caller: CurrentCaller,
    idempotency: CurrentIdempotency,
    commands: Commands,
) -> s.IssuedToken:
    """Make a token for a third party's client, no stronger than your own."""
    return await commands.issue_token(caller.grant, data, idempotency.secret, idempotency.is_repeat)


@get("/v1/tokens", guards=[needs("account")])
async def list_tokens(caller: CurrentCaller, queries: Queries) -> s.TokenList:
    """List your tokens."""
    return await queries.tokens(caller.player)


@delete(
    "/v1/tokens/{token:str}", status_code=200, guards=[needs("profile"), RateLimit(limits.CREATING)]
)
async def revoke_token(token: FromPath[str], caller: CurrentCaller, commands: Commands) -> Token:
    """Revoke one of your tokens, ending its streams and webhooks. Any token may revoke itself."""
    if token != caller.grant.id:
        caller.require("account")
    return await commands.revoke_token(caller.player, token)


@put("/v1/players/{member:str}/ban", guards=[needs("account")])
async def ban_player(
    member: FromPath[str],
    data: JSONBody[s.Ban],
    caller: CurrentCaller,
    idempotency: CurrentIdempotency,
    commands: Commands,
) -> Profile:
    """As an operator: ban a player, by id or login, or lift the ban."""
    return await commands.ban(caller.player, member, data.banned, idempotency.is_repeat)


@put("/v1/players/{member:str}/password", guards=[needs("account")])
async def reset_password(
    member: FromPath[str], data: JSONBody[Nothing], caller: CurrentCaller, commands: Commands
) -> s.NewPassword:
    """As an operator: give a player a new random password, and revoke their tokens.

    A password gives a full token, so this takes one: with every scope, and no expiry.
    """
    return await commands.reset_password(caller.grant, member)


router = Router(
    "/",
    tags=["Players"],
    dependencies=services(commands=AccountCommands, queries=AccountQueries, exports=AccountExports),
    route_handlers=[
        create_player,
        sign_in,
        get_me,
        rename_me,
        set_login,
        export_me,
        erase_me,
        get_player,
        list_house_bots,
        create_token,
        list_tokens,
        revoke_token,
        ban_player,
        reset_password,
    ],
)
