"""Runs the app under uvicorn, in this process or in several, until SIGINT or SIGTERM."""

import gc
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from multiprocessing import resource_tracker
from types import FrameType
from typing import Any

import uvicorn
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from infra import metrics
from infra.child_processes import end_with_parent
from infra.errors import SetupError
from service import logs
from service.config import Config

STOP_SIGNALS = signal.SIGINT, signal.SIGTERM

_GRACE_SECONDS = 0.5
"""For replies under way. With the half second that a frozen Postgres gets, a stop takes under 2."""
_STOP_SECONDS = 1.1

App = Callable[[Any, Any, Any], Awaitable[None]]


@dataclass
class Stopping:
    """Whether a stop has begun. It is a plain flag, since a signal handler must take no lock."""

    begun: bool = False


def serve(config: Config, listener: socket.socket, workers: int, stopping: Stopping) -> None:
    """Serves until SIGINT or SIGTERM."""
    _collect_less_often()
    from service.http.request import LARGEST_BODY  # slow to import, and a worker does so later
    from service.server.protocol import CLIENT_TIMEOUT_SECONDS

    settings = uvicorn.Config(
        partial(_worker_app, config) if workers > 1 else partial(_app, config),
        factory=True,
        interface="asgi3",
        lifespan="on",
        workers=workers,
        http="service.server.protocol:LimitedProtocol",
        ws="websockets-sansio",
        ws_max_size=LARGEST_BODY,
        ws_per_message_deflate=False,
        backlog=socket.SOMAXCONN,
        timeout_keep_alive=CLIENT_TIMEOUT_SECONDS,
        timeout_graceful_shutdown=_GRACE_SECONDS,  # type: ignore[arg-type]
        timeout_worker_healthcheck=30,
        log_config=None,
        access_log=False,
        proxy_headers=False,  # the app reads them, under any server
        server_header=False,
        date_header=False,
    )
    if workers > 1:
        _supervise(settings, listener, stopping)
    else:
        settings.load()  # here, where a Ctrl-C cuts it short
        _Server(settings, stopping).run([listener])


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, stopping: Stopping) -> None:
        super().__init__(config)
        self._stopping = stopping

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Takes every signal for SIGTERM. A second SIGINT would skip the app's shutdown."""
        self._stopping.begun = True
        super().handle_exit(signal.SIGTERM, frame)


def _supervise(settings: uvicorn.Config, listener: socket.socket, stopping: Stopping) -> None:
    """Runs uvicorn's supervisor, but answers signals itself, so that a stop takes two seconds.

    uvicorn looks for one only twice a second, and then waits for ever for a worker that hangs.
    The workers inherit the blocked signals, so a terminal's Ctrl-C cannot give them a traceback.
    """
    handlers = {number: signal.getsignal(number) for number in signal.Signals}
    supervisor = Multiprocess(settings, [listener])
    if sys.platform == "win32":
        supervisor.run()
        return
    for number, handler in handlers.items():  # SIGHUP would restart the workers, for one
        if handler is not None and signal.getsignal(number) != handler:
            signal.signal(number, handler)

    def supervise() -> None:
        supervisor.run()
        os.kill(os.getpid(), signal.SIGTERM)  # for when a worker has failed to start

    resource_tracker.ensure_running()  # starting it later would unblock the signals
    signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
    gc.freeze()  # or exiting would spend its time collecting the imports
    thread = threading.Thread(target=supervise, daemon=True)
    thread.start()
    signal.sigwait(STOP_SIGNALS)
    stopping.begun = True
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    supervisor.should_exit.set()
    thread.join(_STOP_SECONDS)
    for worker in multiprocessing.active_children():
        worker.kill()
    if any(process.exitcode == STARTUP_FAILURE for process in supervisor.processes):
        raise SetupError("A worker could not start. The log above says why.")


def _worker_app(config: Config) -> App:
    """Creates the app in a worker. Until that is done, SIGTERM ends the worker on the spot."""
    uvicorns_handler = signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])
    end_with_parent(_keep_asking_to_stop)
    _collect_less_often()
    logs.configure(config.options.log_requests)
    metrics.forget_dead_workers()
    app = _app(config)
    signal.signal(signal.SIGTERM, uvicorns_handler)
    return app


def _keep_asking_to_stop() -> None:
    """Sends this process SIGTERM until it ends. The app misses one that comes as it starts."""
    while True:
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(_STOP_SECONDS)


def _app(config: Config) -> App:
    from service.app import create_app  # slow to import

    app = create_app(config)
    app.adds_date = True
    gc.freeze()  # what start-up made is never garbage
    return app


def _collect_less_often() -> None:
    """Halves the slowest moves' latency, and shortens the start. Rarer ones would take too long."""
    gc.set_threshold(10_000, 1, 400)
