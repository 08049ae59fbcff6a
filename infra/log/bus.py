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
from infra.log.event_log import Row

logger = logging.getLogger(__name__)

_PATIENCE_SECONDS = 2
_RETRY_SECONDS = 0.5
_GREETING_SECONDS = 1
_COMPANY_SECONDS = 3
_MOST_UNHEARD = 3


class CommittedEvents(NamedTuple):
    stream: str
    previous_hash: bytes
    rows: Sequence[Row]


_decode = msgpack.Decoder(list[CommittedEvents]).decode


def connect(url: str) -> Redis:
    redis: Redis = Redis.from_url(
        url,
        socket_connect_timeout=_PATIENCE_SECONDS,
        socket_timeout=_PATIENCE_SECONDS,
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

    Each process publishes at least once a second. Hearing its own messages shows that Redis works,
    and it skips publishing events while it hears no other process.
    """

    def __init__(self, redis: Redis, server: Callable[[], str]) -> None:
        """`server` names the channel. Redis shares channels among its numbered databases."""
        self._redis = redis
        self._server = server
        self._sender = secrets.token_bytes(8)
        self.works = False
        self._warned = False
        self._unheard = 0
        self._alone_from = math.inf
        self._outbox: list[CommittedEvents] = []
        self._work = asyncio.Event()

    def publish(self, news: CommittedEvents) -> None:
        if time.monotonic() < self._alone_from:
            self._outbox.append(news)
            self._work.set()

    async def keep_alive(self) -> NoReturn:
        while True:
            await asyncio.sleep(_GREETING_SECONDS)
            self._unheard += 1
            self._work.set()

    async def send(self) -> NoReturn:
        while True:
            await self._work.wait()
            self._work.clear()
            news, self._outbox = self._outbox, []
            try:
                await self._redis.publish(self._channel, self._sender + msgpack.encode(news))
            except (RedisError, OSError) as error:
                self._note_failure(error)
                await asyncio.sleep(_RETRY_SECONDS)

    async def listen(self, receive: Callable[[CommittedEvents], None]) -> NoReturn:
        while True:
            try:
                await self._listen_to(self._channel, receive)
            except (RedisError, OSError) as error:
                self._note_failure(error)
                await asyncio.sleep(_RETRY_SECONDS)

    @property
    def _channel(self) -> str:
        return f"fero/2/{self._server()}"

    async def _listen_to(self, channel: str, receive: Callable[[CommittedEvents], None]) -> None:
        """Returns when the channel has changed, as it does at a failover."""
        async with self._redis.pubsub() as subscription:
            await subscription.subscribe(channel)
            self._unheard = 0
            while channel == self._channel:
                if self._unheard > _MOST_UNHEARD:
                    raise TimeoutError("It does not pass messages on.")
                match await subscription.get_message(timeout=_RETRY_SECONDS):
                    case {"type": "subscribe"}:
                        self._expect_company()
                        self._work.set()
                    case {"data": data} if data.startswith(self._sender):
                        self._note_success()
                    case {"data": data}:
                        self._expect_company()
                        _pass_on(data[len(self._sender) :], receive)

    def _expect_company(self) -> None:
        self._alone_from = time.monotonic() + _COMPANY_SECONDS

    def _note_success(self) -> None:
        self._unheard = 0
        if not self.works:
            if self._warned:
                logger.warning("Redis works again.")
            self.works, self._warned = True, False
            metrics.REDIS_UP.set(True)

    def _note_failure(self, error: Exception) -> None:
        if not self._warned:
            logger.warning("Redis does not work, so updates come from Postgres: %s", error)
        self.works, self._warned, self._alone_from = False, True, math.inf
        metrics.REDIS_UP.set(False)


def _pass_on(message: bytes, receive: Callable[[CommittedEvents], None]) -> None:
    """Whatever cannot be read here is skipped, and later read from Postgres."""
    try:
        for news in _decode(message):
            receive(news)
    except Exception:
        metrics.TASK_FAILURES.labels("redis_message").inc()
        logger.exception("A message from Redis could not be used, and was skipped")
