"""Waiting for something that another process does. The limit only keeps a failure from hanging."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

PATIENCE = 60


def eventually(look):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


def at_once(*requests):
    start = Barrier(len(requests))

    def send(request):
        start.wait()
        return request()

    with ThreadPoolExecutor(len(requests)) as threads:
        return list(threads.map(send, requests))
