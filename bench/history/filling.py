"""Fills a new data folder with a year of play."""

import asyncio
import multiprocessing
from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import asyncpg
from msgspec import json
from tqdm import tqdm

from bench.history import club, meter, past
from bench.history.games import Batch
from bench.history.past import LEAGUE, OPERATOR, REGULAR, WEBHOOK, Past
from domain.instants import as_datetime
from domain.league.events import TableRecorded
from infra.database import open_database
from infra.embedded import own_servers
from infra.ids import derived_id
from infra.keys import known_keys, signing
from infra.schema import migrate, single_connection
from infra.stores import tokens, webhooks
from service.aggregates import AGGREGATES
from service.cli.storage import progress
from service.engine import clock
from service.engine.rebuild import rebuild
from service.webhooks.schemas import Payload

Rows = Mapping[str, Sequence[tuple[object, ...]]]

_PAST_FILE = "past.json"
_BATCH = 2000
_COLUMNS = {
    "players": ["id", "name", "operator"],
    "tokens": ["hash", "player"],
    "invitations": ["player", "game", "inviter", "lapsed"],
    "webhooks": ["id", "owner", "source", "url", "events", "secret"],
}


def filled(data: Path, games: int, shape: type[Past] = Past) -> Past:
    """What the folder holds. It is filled unless that has been done before."""
    if not (data / _PAST_FILE).exists():
        history = shape(games, clock.now())
        with own_servers(data, redis=False, progress=progress) as urls:
            asyncio.run(_fill(urls.database, signing.secret_in(data), history))
        (data / _PAST_FILE).write_bytes(json.encode(history))
    return json.decode((data / _PAST_FILE).read_bytes(), type=shape)


async def _fill(url: str, secret: str, history: Past) -> None:
    await migrate(url)
    async with single_connection(url) as connection:
        await known_keys.add(connection, signing.Signer(secret))
    async with open_database(url) as database:
        await _copy(url, _people(history))
        streams, reports = [], []
        with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as pool:
            starts = range(0, history.games, _BATCH)
            batches = pool.map(partial(_copy_games, url, secret, history), starts)
            for disputes, for_league in tqdm(batches, "Filling", len(starts), mininterval=5):
                streams += disputes
                reports += for_league
        competitions = [*map(past.tournament, range(history.tournaments)), LEAGUE]
        await _copy(
            url,
            {
                **past.sealed(club.competitions(history, reports), signing.Signer(secret)),
                "texts": [(id_, REGULAR, "U Zlatého tygra") for id_ in competitions],
                "invites": [(id_, derived_id("code", id_)) for id_ in competitions],
                **_correspondence(history),
            },
        )
        for stream in (*streams, *competitions):
            await rebuild(database, AGGREGATES[stream[0]], stream)
        await database.fetch("SELECT setval('endings_position_seq', $1)", history.games)
        async with database.connection() as connection:
            await connection.execute("VACUUM ANALYZE", timeout=3600)
    await meter.install(url)


def _copy_games(
    url: str, secret: str, history: Past, first: int
) -> tuple[list[str], list[TableRecorded]]:
    batch = Batch(secret)
    for number in range(first, min(first + _BATCH, history.games)):
        batch.add(history, number)
    asyncio.run(_copy(url, batch.rows))
    return batch.disputes, batch.for_league


def _people(history: Past) -> Rows:
    ids = [*map(past.player, range(history.players)), OPERATOR]
    return {
        "players": [(id_, f"Player {n}", id_ == OPERATOR) for n, id_ in enumerate(ids)],
        "tokens": [(tokens.hashed(past.token(id_)), id_) for id_ in ids],
    }


def _correspondence(history: Past) -> Rows:
    """The webhook is on a finished tournament, and all was delivered: nothing is ever sent."""
    count, deliveries = history.games // 5, []
    for n in range(count):
        at = history.ends - webhooks.LOG_KEPT * n // count // 2
        body = json.encode(Payload("game.finished", as_datetime(at), {"game": past.game(n)}))
        attempts = json.encode([webhooks.Attempt(as_datetime(at), 200, None)]).decode()
        deliveries.append((derived_id("msg", str(n)), WEBHOOK, at, body, "delivered", attempts))
    hook = WEBHOOK, REGULAR, past.tournament(1), "http://127.0.0.1/", ["game.finished"], "whsec_"
    return {
        "webhooks": [hook],
        "deliveries": deliveries,
        "invitations": [
            (REGULAR, past.game(n), past.player(1), True) for n in range(0, history.games, 100)
        ],
    }


async def _copy(url: str, rows: Rows) -> None:
    connection = await asyncpg.connect(url)
    try:
        async with connection.transaction():
            for table, records in rows.items():
                await connection.copy_records_to_table(
                    table, records=records, columns=_COLUMNS.get(table)
                )
    finally:
        await connection.close()
