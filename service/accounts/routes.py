"""The routes for accounts and tokens."""

from msgspec.structs import asdict

from domain.refusal import Refusal
from infra.projections import competition_listings
from infra.stores import accounts, operators, tokens
from infra.stores.accounts import Profile
from infra.stores.tokens import Token
from service.accounts import schemas as s
from service.accounts.commands import check_full
from service.engine.change_poller import wait_until_current_everywhere
from service.http import limits
from service.http.call import Call, Nothing
from service.http.endpoint import Endpoints

routes = Endpoints("Players", scope="account")


@routes("POST", "/v1/players", status=201, limit=limits.REGISTERING)
async def create_player(call: Call, body: s.NewPlayer) -> s.Registered:
    """Become a player, and get a token."""
    player, token = await call.node.players.register(body.name, body.bot)
    return s.Registered(player, body.name, token)


@routes("POST", "/v1/sessions", status=201, also=[401, 403])
async def sign_in(call: Call, body: s.SignIn) -> s.SignedIn:
    """Get another token, with your login and password."""
    return await call.node.logins.sign_in(body, call.address)


@routes("GET", "/v1/players/me")
async def get_me(call: Call, player: str) -> s.Me:
    """See whose token this is, and what it may do."""
    account = await accounts.profile(call.node.database, player)
    referee = account.operator or bool(
        await competition_listings.staffed_by(call.node.database, player)
    )
    return s.Me(
        **asdict(account), token_id=call.grant.id, scopes=list(call.grant.scopes), referee=referee
    )


@routes("PATCH", "/v1/players/me", limit=limits.CREATING)
async def rename_me(call: Call, player: str, body: s.NewName) -> Profile:
    """Change your name."""
    await accounts.rename(call.node.database, player, body.name)
    await wait_until_current_everywhere()
    return await accounts.profile(call.node.database, player)


@routes("PUT", "/v1/players/me/login")
async def set_login(call: Call, player: str, body: s.NewLogin) -> s.SavedLogin:
    """Add a login and a password, to sign in elsewhere, or change them.

    A password gives a full token, so this takes one: with every scope, and no expiry.
    """
    return await call.node.logins.set_login(call.grant, body, call.address)


@routes("GET", "/v1/players/me/export", scope="account", limit=limits.HEAVY)
async def export_me(call: Call, player: str) -> s.Export:
    """Download all that is stored about you."""
    database = call.node.database
    account, held = (
        await accounts.profile(database, player),
        await tokens.of_player(database, player),
    )
    return s.Export(account, held, await accounts.personal_data(database, player))


@routes("DELETE", "/v1/players/me")
async def erase_me(call: Call, player: str) -> s.Erased:
    """Erase your name, login, tokens and texts for good. Your games stay, anonymous."""
    await accounts.erase(call.node.database, player)
    await wait_until_current_everywhere()
    return s.Erased(player)


@routes("GET", "/v1/players/{member}")
async def get_player(call: Call, member: str) -> s.PublicProfile:
    """See a player, by id or login."""
    account = await accounts.profile(call.node.database, member)
    return s.PublicProfile(account.id, account.name, account.bot)


@routes("POST", "/v1/tokens", status=201, scope="read", limit=limits.CREATING)
async def create_token(call: Call, player: str, body: s.NewToken) -> s.IssuedToken:
    """Make a token for a third party's client, no stronger than your own."""
    return await call.node.logins.issue_token(call.grant, body, await call.secret(), call.repeat)


@routes("GET", "/v1/tokens", scope="account")
async def list_tokens(call: Call, player: str) -> s.TokenList:
    """List your tokens."""
    return s.TokenList(await tokens.of_player(call.node.database, player), None)


@routes("DELETE", "/v1/tokens/{token}", scope="read", limit=limits.CREATING)
async def revoke_token(call: Call, player: str, token: str) -> Token:
    """Revoke one of your tokens, ending its streams and webhooks. Any token may revoke itself."""
    if token != call.grant.id:
        call.need("account")
    revoked = await tokens.revoke(call.node.database, player, token)
    if revoked is None:
        raise Refusal("not_found", "token")
    await wait_until_current_everywhere()
    return revoked


@routes("PUT", "/v1/players/{member}/ban")
async def ban_player(call: Call, player: str, member: str, body: s.Ban) -> Profile:
    """As an operator: ban a player, by id or login, or lift the ban."""
    await _check_operator(call, player)
    account = await accounts.ban(call.node.database, member, body.banned)
    await wait_until_current_everywhere()
    return account


@routes("PUT", "/v1/players/{member}/password")
async def reset_password(call: Call, player: str, member: str, body: Nothing) -> s.NewPassword:
    """As an operator: give a player a new random password, and revoke their tokens.

    A password gives a full token, so this takes one: with every scope, and no expiry.
    """
    await _check_operator(call, player)
    check_full(call.grant)
    account, password = await accounts.reset_password(call.node.database, member)
    await wait_until_current_everywhere()
    return s.NewPassword(account.login, password)


async def _check_operator(call: Call, player: str) -> None:
    if not await operators.is_operator(call.node.database, player):
        raise Refusal("forbidden", "not_operator")
