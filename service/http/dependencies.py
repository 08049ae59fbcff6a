"""Injects into a handler the objects that `service/wiring.py` made when the app started."""

from typing import Any, TypeVar

from litestar.connection import ASGIConnection
from litestar.datastructures import State
from litestar.di import Provide

T = TypeVar("T")

Connection = ASGIConnection[Any, Any, Any, Any]

SERVICES = "services"
"""The key in the app's state of a dictionary that holds each service under its class."""


def services(**classes: type[object]) -> dict[str, Provide]:
    """Provides the service of each class to the parameters that have its keyword as their name."""
    return {name: _provider(class_) for name, class_ in classes.items()}


def query(struct: type[object]) -> dict[str, Provide]:
    """Provides the parameter `params`: a struct whose fields are the query's parameters."""
    return {"params": Provide(struct, sync_to_thread=False)}


def service(connection: Connection, class_: type[T]) -> T:
    """Returns the service of that class. Guards need this, since they take no dependencies."""
    found: T = connection.app.state[SERVICES][class_]
    return found


def _provider(class_: type[object]) -> Provide:
    async def provide(state: State) -> object:
        return state[SERVICES][class_]

    return Provide(provide)
