"""Serving a socket from one process or several, and stopping promptly.

uvicorn's own supervisor looks for a Ctrl-C only twice a second, and not while a worker is starting.
"""

import asyncio
import gc
import logging
import multiprocessing
import os
import signal
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from email.utils import formatdate
from functools import partial
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from types import FrameType

import uvicorn

from domain.instants import SECOND
from infra import metrics
from infra.child_processes import ctrl_c_kept_from_children, end_with_parent
from service import logs
from service.config import Policy
from service.engine import clock
from service.http import cors
from service.http.call import LARGEST_BODY
from service.http.connection import Connection
from service.http.websocket import SocketConnection
from service.starting import App

logger = logging.getLogger(__name__)

# With the half second that a frozen Postgres gets, stopping takes under two seconds.
_GRACE_SECONDS = 0.65
_STOP_SECONDS = 1.1
_RESTART_SECONDS = 0.5


@dataclass
class Stopping:
    """A plain flag: a signal handler sets it, and must take no lock."""

    begun: bool = False


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, stopping: Stopping) -> None:
        super().__init__(config)
        self._stopping = stopping

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self._stopping.begun = True
        super().handle_exit(sig, frame)

    async def on_tick(self, counter: int) -> bool:
        """Dates replies by the time that deadlines run on, which may not be this host's."""
        done = await super().on_tick(counter)
        date = formatdate(clock.now() / SECOND, usegmt=True).encode()
        self.server_state.default_headers = [(b"date", date), *self.config.encoded_headers]
        return done

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        """uvicorn would see a start through, however long that waits for Postgres."""

        async def cut_short(limit: asyncio.Timeout) -> None:
            while not self.should_exit:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
            limit.reschedule(0)

        with suppress(TimeoutError):
            async with asyncio.timeout(None) as limit:
                watch = asyncio.create_task(cut_short(limit))
                try:
                    await super().startup(sockets)
                finally:
                    watch.cancel()


def serve(
    app: Callable[[], App],
    listener: socket.socket,
    workers: int,
    policy: Policy,
    stopping: Stopping,
) -> None:
    """Until a signal."""
    config = uvicorn.Config(
        app,
        factory=True,
        interface="asgi3",
        workers=1,
        http=Connection,
        lifespan="on",
        ws=SocketConnection,
        ws_max_size=LARGEST_BODY,
        ws_per_message_deflate=False,
        headers=cors.HEADERS,
        log_config=None,
        access_log=False,  # a ticket is part of a URL
        backlog=socket.SOMAXCONN,
        proxy_headers=bool(policy.trusted_proxies),
        forwarded_allow_ips=list(map(str, policy.trusted_proxies)),
        server_header=False,
        timeout_graceful_shutdown=_GRACE_SECONDS,  # type: ignore[arg-type]
    )
    if workers > 1:
        _supervise(partial(_work, config, listener, policy), workers)
    else:
        _Server(config, stopping).run([listener])


def _supervise(work: Callable[[], None], count: int) -> None:
    spawn = multiprocessing.get_context("spawn")
    workers: list[BaseProcess] = []
    gc.freeze()  # or exiting would spend its time collecting the imports
    try:
        while True:
            with ctrl_c_kept_from_children():
                while len(workers) < count:
                    worker: BaseProcess = spawn.Process(target=work)
                    worker.start()
                    workers.append(worker)
            while not wait([worker.sentinel for worker in workers], timeout=0.1):
                pass  # a signal that another thread takes would not end the wait
            time.sleep(_RESTART_SECONDS)
            for worker in [worker for worker in workers if not worker.is_alive()]:
                logger.warning("A worker ended with code %s. Starting another.", worker.exitcode)
                metrics.forget_worker(worker.pid)
                workers.remove(worker)
    finally:
        _stop(workers)


def _stop(workers: list[BaseProcess]) -> None:
    for worker in workers:
        worker.terminate()
    deadline = time.monotonic() + _STOP_SECONDS
    for worker in workers:
        worker.join(max(0, deadline - time.monotonic()))
        worker.kill()


def _work(config: uvicorn.Config, listener: socket.socket, policy: Policy) -> None:
    logs.configure(policy.log_requests)
    server = _Server(config, Stopping())
    # uvicorn raises the signal again once it has stopped. Dying of it would skip Python's clean-up.
    signal.signal(signal.SIGTERM, server.handle_exit)
    end_with_parent(partial(_give_up_port, server))
    server.run([listener])


def _give_up_port(server: uvicorn.Server) -> None:
    if not server.started:
        os._exit(0)
    signal.raise_signal(signal.SIGTERM)
