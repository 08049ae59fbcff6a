"""Tells the other processes of committed events. It may lose any: Postgres has them all."""

import asyncio
import logging
import math
import secrets
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple, NoReturn

from msgspec import msgpack
from redis import RedisError
from redis.asyncio import Redis

from infra import metrics
from infra.errors import MalformedUrl, SetupError
from infra.streams.log import Row

logger = logging.getLogger(__name__)

_PATIENCE_SECONDS = 2
_RETRY_SECONDS = 0.5
_PING_SECONDS = 10
_GREETING_SECONDS = 1
_COMPANY_SECONDS = 3


class News(NamedTuple):
    stream: str
    previous_hash: bytes
    rows: Sequence[Row]


_decode = msgpack.Decoder(list[News]).decode


def connect(url: str) -> Redis:
    redis: Redis = Redis.from_url(
        url,
        socket_connect_timeout=_PATIENCE_SECONDS,
        socket_timeout=_PATIENCE_SECONDS,
        health_check_interval=_PING_SECONDS,
    )
    return redis


async def check(url: str) -> None:
    try:
        async with connect(url) as redis:
            await redis.ping()
    except (RedisError, OSError) as error:
        raise SetupError(f"Cannot connect to Redis, check FERO_REDIS_URL: {error}") from error
    except (ValueError, TypeError):
        raise MalformedUrl("FERO_REDIS_URL", "redis://:password@host:6379/0") from None


class Bus:
    """One channel for a whole database, so that a group commit is a single message.

    Processes greet each other every second. One that hears nobody has nobody to tell.
    """

    def __init__(self, redis: Redis, database_identity: str) -> None:
        self._redis = redis
        self._channel = f"fero/1/{database_identity}"
        self._sender = secrets.token_bytes(8)
        self.subscribed = False
        self._alone_from = math.inf
        self._outbox: list[News] = []
        self._work = asyncio.Event()

    def publish(self, news: News) -> None:
        if time.monotonic() < self._alone_from:
            self._outbox.append(news)
            self._work.set()

    async def greet(self) -> NoReturn:
        while True:
            await asyncio.sleep(_GREETING_SECONDS)
            self._work.set()

    async def send(self) -> NoReturn:
        while True:
            await self._work.wait()
            self._work.clear()
            news, self._outbox = self._outbox, []
            try:
                await self._redis.publish(self._channel, self._sender + msgpack.encode(news))
            except (RedisError, OSError):
                await asyncio.sleep(_RETRY_SECONDS)

    async def listen(self, receive: Callable[[News], None]) -> NoReturn:
        connected = True
        while True:
            try:
                async with self._redis.pubsub(ignore_subscribe_messages=True) as subscription:
                    await subscription.subscribe(self._channel)
                    connected = self._note(subscribed=True)
                    self._expect_company()
                    self._work.set()
                    while True:
                        message = await subscription.get_message(timeout=_PING_SECONDS)
                        if message and not message["data"].startswith(self._sender):
                            self._expect_company()
                            for news in _decode(message["data"][len(self._sender) :]):
                                receive(news)
            except (RedisError, OSError) as error:
                if connected:
                    logger.warning("Redis is away, so updates come from Postgres: %s", error)
                connected, self._alone_from = self._note(subscribed=False), math.inf
                await asyncio.sleep(_RETRY_SECONDS)

    def _expect_company(self) -> None:
        self._alone_from = time.monotonic() + _COMPANY_SECONDS

    def _note(self, subscribed: bool) -> bool:
        self.subscribed = subscribed
        metrics.REDIS_UP.set(subscribed)
        return subscribed
