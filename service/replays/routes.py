"""The routes for replays, records and keys."""

from domain.game.seating import seat_taken_by
from domain.refusal import Refusal
from domain.replay.frames import Frame
from domain.replay.record import Record
from infra.ids import derived_id
from infra.keys import signing
from infra.stores import shares
from service.http import limits
from service.http.call import Call, Nothing
from service.http.endpoint import Endpoints
from service.replays import schemas as s

routes = Endpoints("Replay and proof", scope="play")


@routes("GET", "/v1/games/{game}/role")
async def get_role(call: Call, player: str | None, game: str, query: s.SharedQuery) -> s.GameRole:
    """See whether you sit in a game or referee it, and how much of it you may replay."""
    return await call.node.replays.role(game, player, query.share)


@routes("GET", "/v1/games/{game}/replay", also=[422])
async def get_frame(call: Call, player: str | None, game: str, query: s.FrameQuery) -> Frame:
    """See a game that is over at any event, from any seat's side or with open cards."""
    return await call.node.replays.frame(game, player, query)


@routes("GET", "/v1/games/{game}/frames", also=[422], limit=limits.HEAVY)
async def list_frames(
    call: Call, player: str | None, game: str, query: s.RoundQuery
) -> s.FrameList:
    """See a frame for every event of one round of a game that is over."""
    return await call.node.replays.round(game, player, query)


@routes(
    "GET", "/v1/games/{game}/timeline", also=[422], limit=limits.HEAVY, headers=["Accept-Language"]
)
async def get_timeline(
    call: Call, player: str | None, game: str, query: s.SharedQuery
) -> s.Timeline:
    """Read a game that is over, with every fault explained.

    It is in the language that Accept-Language prefers.
    """
    language = call.language()
    return await call.node.replays.timeline(game, player, query.share, language)


@routes("GET", "/v1/games/{game}/record", also=[422], limit=limits.HEAVY)
async def get_record(call: Call, player: str | None, game: str, query: s.SharedQuery) -> Record:
    """Download the whole signed game, once it is over, for `fero verify`."""
    return await call.node.replays.record(game, player, query.share)


@routes("GET", "/v1/keys")
async def list_keys(call: Call) -> s.KeyList:
    """List the public keys that this host seals, or has sealed, games with."""
    keys = await signing.registered(call.node.database)
    return s.KeyList(
        [s.PublicKey(*key, vouched=key[1] in call.node.vouched_keys) for key in keys], None
    )


@routes("POST", "/v1/games/{game}/shares", status=201)
async def share_replay(call: Call, player: str, game: str, body: Nothing) -> s.NewShare:
    """Make a link that opens the replay and the record of your game to whoever has it."""
    played = await call.node.watching.game(game, player)
    seat_taken_by(played, player)
    if not played.over:
        raise Refusal("wrong_phase", "not_shareable")
    code = await call.secret()
    if call.repeat and not await shares.exists(call.node.database, derived_id("share", code)):
        raise Refusal("key_reused", "link")
    share = await shares.create(call.node.database, derived_id("share", code), game, player, code)
    if share is None:
        raise Refusal("limit_reached", "shares", most=shares.MOST_PER_PLAYER)
    return s.NewShare(share.id, code, f"/v1/games/{game}/timeline?share={code}")


@routes("GET", "/v1/games/{game}/shares", also=[403])
async def list_shares(call: Call, player: str, game: str) -> s.ShareList:
    """List the links that open your game."""
    seat_taken_by(await call.node.watching.game(game, player), player)
    return s.ShareList(await shares.active(call.node.database, game), None)


@routes("DELETE", "/v1/games/{game}/shares/{share}", also=[403])
async def revoke_share(call: Call, player: str, game: str, share: str) -> shares.Share:
    """Revoke a link to your game, whichever of its players made it."""
    seat_taken_by(await call.node.watching.game(game, player), player)
    if revoked := await shares.revoke(call.node.database, game, share):
        return revoked
    raise Refusal("not_found", "share")
