"""Starts all that `fero serve` needs, in the order that reports a mistake soonest."""

import asyncio
import os
import signal
import socket
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NoReturn

from infra import metrics
from infra.embedded import own_servers
from infra.errors import SetupError
from infra.keys.signing import old_public_keys, secret_in_use, vouched_keys
from infra.log import bus
from infra.startup_checks import prepare_to_serve
from service import logs
from service.config import Config, ServerOptions
from service.server.workers import STOP_SIGNALS, Stopping, serve


def run(host: str, port: int, data: Path, workers: int, reuse_key: bool) -> None:
    options = ServerOptions.from_environment()
    logs.configure(options.log_requests)
    _allow_many_connections()
    stopping = Stopping()
    with suppress(KeyboardInterrupt), _bound(host, port) as listener, ExitStack() as stack:
        _on_signals(partial(_interrupt, stopping))
        config = stack.enter_context(_storage(data, options, stopping, reuse_key))
        if workers > 1:
            figures = stack.enter_context(tempfile.TemporaryDirectory(prefix="fero-metrics-"))
            os.environ[metrics.FOLDER_SETTING] = figures
        with _address_errors(host, port):
            listener.listen(socket.SOMAXCONN)
        address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        print(f"Fero is serving at {address} (API: {address}/docs). Ctrl-C stops it.", flush=True)
        serve(config, listener, workers, stopping)


@contextmanager
def _storage(
    data: Path, options: ServerOptions, stopping: Stopping, reuse_key: bool
) -> Iterator[Config]:
    """Checks the outside Postgres and Redis, starts its own in their absence, and migrates."""
    database, redis = os.environ.get("FERO_DATABASE_URL"), os.environ.get("FERO_REDIS_URL")
    secret_in_use(data)  # a malformed key is reported before anything is started
    old_public_keys()
    if redis:
        asyncio.run(bus.check(redis))
    progress = partial(print, file=sys.stderr, flush=True)
    prepare = partial(prepare_to_serve, data=data, tell=progress, reuse_key=reuse_key)
    signer = asyncio.run(prepare(database)) if database else None
    with own_servers(
        data,
        postgres=not database,
        redis=not redis,
        progress=progress,
        wanted=lambda: not stopping.begun,
    ) as own:
        signer = signer or asyncio.run(prepare(own.database))
        yield Config(
            database or own.database, redis or own.redis, signer.secret, vouched_keys(data), options
        )


def _on_signals(handler: Callable[..., object]) -> None:
    for number in STOP_SIGNALS:
        signal.signal(number, handler)


def _interrupt(stopping: Stopping, *_: object) -> NoReturn:
    """Starts the stop, and ignores any later signal, which would cut it short."""
    _on_signals(lambda *_: None)
    stopping.begun = True
    raise KeyboardInterrupt


@contextmanager
def _bound(host: str, port: int) -> Iterator[socket.socket]:
    with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as listener:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        with _address_errors(host, port):
            listener.bind((host, port))
        yield listener


@contextmanager
def _address_errors(host: str, port: int) -> Iterator[None]:
    try:
        yield
    except (OSError, TypeError) as error:  # the latter for a host that cannot be a name
        reason = getattr(error, "strerror", error)
        raise SetupError(
            f"Cannot listen on {host}, port {port}: {reason}. Change --port or --host."
        ) from error


def _allow_many_connections() -> None:
    """Raises the limit on open files, which is often 1,024. Each stream takes one."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
