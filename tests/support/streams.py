"""Streams with no connection behind them, for the tests of their caps."""

from types import SimpleNamespace

from service.engine.change_poller import ChangePoller
from service.http.open_streams import OpenStreams


def capped_streams():
    return OpenStreams(None, ChangePoller(None), capped=True)


def caller(address, grant=None):
    return SimpleNamespace(address=address, verified=grant, viewer=grant and grant.player)
