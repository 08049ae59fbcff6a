"""Connects the app to Postgres and Redis when it starts, and ends its streams when it stops."""

import asyncio
import logging
import signal
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from itertools import count
from types import FrameType

from litestar import Litestar

from infra.database import open_database
from infra.errors import DatabaseAway, SetupError
from infra.keys.signing import Signer
from infra.log import bus
from infra.log.event_log import EventLog
from service import logs
from service.config import Config, ServerOptions
from service.engine import clock
from service.engine.alarms import Alarms
from service.engine.outage_monitor import OutageMonitor
from service.engine.streams import Engine
from service.http.dependencies import SERVICES, check_provided
from service.locales.catalogues import LANGUAGES
from service.wiring import running_services

logger = logging.getLogger(__name__)

_RETRY_SECONDS = 0.25


@asynccontextmanager
async def lifespan(
    config: Config | None, options: ServerOptions, app: Litestar
) -> AsyncIterator[None]:
    if config is None:
        logs.configure(options.log_requests)
        config = await Config.from_environment(options)
    async with AsyncExitStack() as stack:
        try:
            await _start(app, config, stack)
        except Exception as error:  # the server logs it as text, of which our log keeps one line
            advice = error if isinstance(error, SetupError) else ""
            logger.exception("The app failed to start. %s", advice)
            raise
        yield


async def _start(app: Litestar, config: Config, stack: AsyncExitStack) -> None:
    for language in LANGUAGES.values():
        language.load()
    engine = await stack.enter_async_context(_connected(config))
    stack.enter_context(_on_stop_signal(engine.stopping.set))
    if await _wait_for_postgres(engine):
        app.state[SERVICES] = await stack.enter_async_context(running_services(engine, config))
        check_provided(app, app.state[SERVICES])


@asynccontextmanager
async def _connected(config: Config) -> AsyncIterator[Engine]:
    """Opens the pools, which connect on first use. Moves and the heartbeat have their own."""
    async with (
        open_database(config.database_url, config.options.pool_size, primary=True) as database,
        open_database(config.database_url, 2, primary=True) as urgent,
        bus.connect(config.redis_url) as redis,
    ):
        log = EventLog(database, urgent)
        monitor = OutageMonitor(urgent, log, clock.CLOCK)
        publisher, signer = bus.Bus(redis, lambda: monitor.server), Signer(config.signing_secret)
        yield Engine(database, log, publisher, monitor, Alarms(database), signer)


async def _wait_for_postgres(engine: Engine) -> bool:
    """Waits for the first heartbeat. Returns False if the server is stopped before that."""

    async def beat() -> None:
        for attempt in count():
            try:
                await engine.outage_monitor.beat()
                return
            except DatabaseAway:
                if not attempt:
                    logger.warning("Postgres is away or read-only, so this worker waits to start.")
                await asyncio.sleep(_RETRY_SECONDS)

    beating, stopped = asyncio.create_task(beat()), asyncio.create_task(engine.stopping.wait())
    await asyncio.wait([beating, stopped], return_when=asyncio.FIRST_COMPLETED)
    stopped.cancel()
    if beating.cancel():
        return False
    await beating
    return True


@contextmanager
def _on_stop_signal(callback: Callable[[], None]) -> Iterator[None]:
    """Calls back on SIGINT or SIGTERM, and passes the signal on to the server's own handler.

    ASGI tells an app to shut down only once its connections have closed, and a stream never does.
    Only the main thread gets signals, so this does nothing in another, as in a test client.
    """
    loop, numbers = asyncio.get_running_loop(), (signal.SIGINT, signal.SIGTERM)
    in_main = threading.current_thread() is threading.main_thread()
    servers = {n: own for n in numbers if in_main and callable(own := signal.getsignal(n))}

    def handle(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(callback)
        servers[signal.Signals(number)](number, frame)

    for number in servers:
        signal.signal(number, handle)
    try:
        yield
    finally:
        for number, own in servers.items():
            if signal.getsignal(number) is handle:
                signal.signal(number, own)
