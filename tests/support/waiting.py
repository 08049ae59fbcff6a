"""Waiting for something that another process does. The limit only keeps a failure from hanging."""

import time

PATIENCE = 60


def eventually(look):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found
