"""Announces committed events to the other processes, through Redis.

Any message may be lost. A process that misses one reads the events from Postgres.
"""

import asyncio
import logging
import math
import secrets
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple, NoReturn

from msgspec import msgpack
from redis import AuthenticationError, RedisError, ResponseError
from redis.asyncio import Redis

from infra import metrics
from infra.errors import MalformedUrl, SetupError
from infra.log.event_log import Row

logger = logging.getLogger(__name__)

_TIMEOUT_SECONDS = 2
_RETRY_SECONDS = 0.5
_KEEP_ALIVE_SECONDS = 1
_PEER_SILENCE_SECONDS = 3
_MOST_UNECHOED = 3


class CommittedEvents(NamedTuple):
    stream: str
    previous_hash: bytes
    rows: Sequence[Row]


_decode = msgpack.Decoder(list[CommittedEvents]).decode


def connect(url: str) -> Redis:
    redis: Redis = Redis.from_url(
        url,
        socket_connect_timeout=_TIMEOUT_SECONDS,
        socket_timeout=_TIMEOUT_SECONDS,
    )
    return redis


async def check(url: str) -> None:
    """Refuses a URL that can never work. A Redis that is merely away does not stop a start."""
    try:
        async with connect(url) as redis:
            await redis.ping()
    except (AuthenticationError, ResponseError) as error:
        raise SetupError(f"Redis refuses Fero, check FERO_REDIS_URL: {error}") from error
    except (RedisError, OSError):
        pass  # the bus warns of it, and keeps trying
    except (ValueError, TypeError):
        raise MalformedUrl("FERO_REDIS_URL", "redis://:password@host:6379/0") from None


class Bus:
    """Uses one channel for a whole database, so that a group commit is a single message.

    Each process publishes at least once a second. Receiving its own messages shows that Redis
    works. While it receives none from another process, it leaves the events out.
    """

    def __init__(self, redis: Redis, server: Callable[[], str]) -> None:
        """`server` gives the channel's name, as Redis shares channels among its databases."""
        self._redis = redis
        self._server = server
        self._sender = secrets.token_bytes(8)
        self.works = False
        self._warned = False
        self._unechoed = 0
        self._no_peers_from = math.inf
        self._outbox: list[CommittedEvents] = []
        self._work = asyncio.Event()

    def publish(self, stream: str, previous_hash: bytes, rows: Sequence[Row]) -> None:
        """Queues the events for `send`, unless no other process is subscribed."""
        if time.monotonic() < self._no_peers_from:
            self._outbox.append(CommittedEvents(stream, previous_hash, rows))
            self._work.set()

    async def keep_alive(self) -> NoReturn:
        """Has `send` publish a message every second, even an empty one."""
        while True:
            await asyncio.sleep(_KEEP_ALIVE_SECONDS)
            self._unechoed += 1
            self._work.set()

    async def send(self) -> NoReturn:
        while True:
            await self._work.wait()
            self._work.clear()
            committed, self._outbox = self._outbox, []
            try:
                await self._redis.publish(self._channel, self._sender + msgpack.encode(committed))
            except (RedisError, OSError) as error:
                self._note_failure(error)
                await asyncio.sleep(_RETRY_SECONDS)

    async def listen(self, receive: Callable[[CommittedEvents], None]) -> NoReturn:
        """Calls `receive` with what the other processes publish. It reconnects after a failure."""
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
        """Receives messages until the channel's name changes, as it does at a failover."""
        async with self._redis.pubsub() as subscription:
            await subscription.subscribe(channel)
            self._unechoed = 0
            while channel == self._channel:
                if self._unechoed > _MOST_UNECHOED:
                    raise TimeoutError("It does not pass messages on.")
                match await subscription.get_message(timeout=_RETRY_SECONDS):
                    case {"type": "subscribe"}:
                        self._expect_peers()
                        self._work.set()
                    case {"data": data} if data.startswith(self._sender):
                        self._note_success()
                    case {"data": data}:
                        self._expect_peers()
                        _deliver(data[len(self._sender) :], receive)

    def _expect_peers(self) -> None:
        self._no_peers_from = time.monotonic() + _PEER_SILENCE_SECONDS

    def _note_success(self) -> None:
        self._unechoed = 0
        if not self.works:
            if self._warned:
                logger.warning("Redis works again.")
            self.works, self._warned = True, False
            metrics.REDIS_UP.set(True)

    def _note_failure(self, error: Exception) -> None:
        if not self._warned:
            logger.warning("Redis does not work, so updates come from Postgres: %s", error)
        self.works, self._warned, self._no_peers_from = False, True, math.inf
        metrics.REDIS_UP.set(False)


def _deliver(message: bytes, receive: Callable[[CommittedEvents], None]) -> None:
    """Passes a message to `receive`. What fails is skipped, and later read from Postgres."""
    try:
        for committed in _decode(message):
            receive(committed)
    except Exception:
        metrics.TASK_FAILURES.labels("redis_message").inc()
        logger.exception("A message from Redis could not be used, and was skipped")
