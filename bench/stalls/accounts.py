"""A player's long past, a room that signs in, and an organiser's webhook log."""

import asyncio
from typing import Any

from msgspec import json

from bench.stalls.crowd import Headers
from bench.stalls.rosters import names
from bench.stalls.stage import Case, Stage
from infra.embedded import running_urls
from infra.schema import single_connection
from service.http import limits

_GAMES = 50_000
_READERS = 300
_ENTRANTS = 2000
_DELIVERIES = 200

_PAST = f"""
WITH game AS (SELECT n, 'g_' || lpad(n::text, 16, '0') AS id FROM generate_series(1, {_GAMES}) n),
listed AS (
    INSERT INTO game_lists (game, list, created, status, seats, mode)
    SELECT id, $1, n, 'finished', 3, 'pub' FROM game
), placed AS (
    INSERT INTO results SELECT id, 0, id, $1, n, $3, NULL, 3, 3, 3, 1, 1, 1, 1, false FROM game
) INSERT INTO debts SELECT 'debt' || id, id, id, $1, $2, n, $3, NULL, false, true FROM game
"""
# It leads to the server itself, and is refused as private once its delivery is built and signed.
_WEBHOOK = """INSERT INTO webhooks (id, owner, source, url, events, secret)
VALUES ('webhook_1', $1, $2, $3, '{round.seated}', 'whsec_c2VjcmV0')"""
_COPIES = f"""INSERT INTO deliveries SELECT 'msg_' || n, webhook, created + n, body, 'delivered'
FROM deliveries, generate_series(2, {_DELIVERIES}) n"""


async def long_past(stage: Stage) -> None:
    (regular, own), (other, others) = [await _player(stage) for _ in range(2)]
    league = (await _post(stage, "/v1/leagues", {"name": "League"}, own))["id"]
    for headers in own, others:
        await _post(stage, f"/v1/leagues/{league}/members", {}, headers)
    await _execute(stage, _PAST, regular, other, league)
    exports = ["/v1/players/me/export"] * limits.MOST_DOWNLOADS_PER_PLAYER
    await stage.measure(
        f"{len(exports)} exports of an account with {_GAMES:,} games",
        stage.crowd.read_all(exports, own),
    )
    paths = [
        f"/v1/players/{regular}/statistics",
        f"/v1/leagues/{league}/statistics",
        f"/v1/leagues/{league}/debts?limit=200",
    ]
    await stage.measure(
        f"{_READERS} readers of its statistics, and of its league's statistics and debts",
        stage.crowd.read_all(paths * (_READERS // len(paths))),
    )


async def arrivals(stage: Stage) -> None:
    _, own = await _player(stage)
    login = {"login": "vera", "password": "seven of bells"}
    await stage.crowd.send("PUT", "/v1/players/me/login", json.encode(login), own)

    async def arrive() -> None:
        sign_ins = [_post(stage, "/v1/sessions", login) for _ in range(40)]
        codes = [_post(stage, "/v1/qr-codes", {"text": "x" * 300}) for _ in range(40)]
        await asyncio.gather(*sign_ins, *codes)

    await stage.measure("40 sign-ins and 40 of the largest QR codes", arrive())


async def webhooks(stage: Stage) -> None:
    organiser, own = await _player(stage)
    plan = {"name": "Cup", "format": "swiss", "rounds": 2, "venue": "offline"}
    id_ = (await _post(stage, "/v1/tournaments", plan, own))["id"]
    roster = "\n".join(["Name", *names(_ENTRANTS, 1)]).encode()
    await stage.crowd.send("POST", f"/v1/tournaments/{id_}/roster", roster, own)
    await _execute(stage, _WEBHOOK, organiser, id_, stage.url)
    await _post(stage, f"/v1/tournaments/{id_}/rounds", {}, own)
    log = "/v1/webhooks/webhook_1/deliveries"
    while not (await stage.crowd.get(log, own))["items"]:  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    await _execute(stage, _COPIES)
    await stage.measure(
        f"10 readers of {_DELIVERIES} webhook deliveries that each seat {_ENTRANTS:,} entrants",
        stage.crowd.read_all([f"{log}?limit={_DELIVERIES}"] * 10, own),
    )


async def _post(stage: Stage, path: str, body: object, headers: Headers | None = None) -> Any:
    return json.decode(await stage.crowd.send("POST", path, json.encode(body), headers) or b"null")


async def _player(stage: Stage) -> tuple[str, Headers]:
    player = await _post(stage, "/v1/players", {"name": "Věra"})
    return player["id"], {"authorization": f"Bearer {player['token']}"}


async def _execute(stage: Stage, statement: str, *arguments: object) -> None:
    urls = running_urls(stage.data)
    assert urls is not None
    async with single_connection(urls.database) as connection:
        await connection.execute(statement, *arguments, timeout=60)


CASES: dict[str, Case] = {"long-past": long_past, "arrivals": arrivals, "webhooks": webhooks}
