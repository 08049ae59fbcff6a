"""What a serving process arranges with the interpreter and the operating system."""

import asyncio
import gc
import signal
from collections.abc import Callable
from functools import partial
from types import FrameType


def prepare(on_stop: Callable[[], None]) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        if callable(uvicorns := signal.getsignal(number)):
            signal.signal(number, partial(_stop, asyncio.get_running_loop(), on_stop, uvicorns))
    # Collecting less often, and never what start-up made, halves the slowest moves' latency.
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)


def _stop(
    loop: asyncio.AbstractEventLoop,
    on_stop: Callable[[], None],
    uvicorns: Callable[[int, FrameType | None], object],
    _number: int,
    frame: FrameType | None,
) -> None:
    """uvicorn tells an app that it is stopping only once its connections have closed."""
    loop.call_soon_threadsafe(on_stop)
    uvicorns(signal.SIGTERM, frame)  # to it, a second SIGINT means: skip the app's shutdown
