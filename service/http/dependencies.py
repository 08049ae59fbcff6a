"""Injects into a handler the objects that `service/wiring.py` made when the app started."""

from collections.abc import Container
from dataclasses import dataclass
from typing import Any, TypeVar

from litestar import Litestar
from litestar.connection import ASGIConnection
from litestar.datastructures import State
from litestar.di import Provide

from infra.errors import SetupError

T = TypeVar("T")

Connection = ASGIConnection[Any, Any, Any, Any]

SERVICES = "services"
"""The key in the app's state of a dictionary that holds each service under its class."""


def services(**classes: type[object]) -> dict[str, Provide]:
    """Provides the service of each class to the parameters that have its keyword as their name."""
    return {name: Provide(_Provider(class_).provide) for name, class_ in classes.items()}


def query(struct: type[object], name: str = "params") -> dict[str, Provide]:
    """Provides the parameter of that name: a struct whose fields are the query's parameters."""
    return {name: Provide(struct, sync_to_thread=False)}


def service(connection: Connection, class_: type[T]) -> T:
    """Returns the service of that class. Guards need this, since they take no dependencies."""
    found: T = connection.app.state[SERVICES][class_]
    return found


def check_provided(app: Litestar, made: Container[type]) -> None:
    """Stops the app from starting if a handler asks for a service that has not been made."""
    for handlers in app.route_handler_method_map.values():
        for handler in handlers.values():
            for provide in handler.resolve_dependencies().values():
                provider = getattr(provide.dependency, "__self__", None)
                if isinstance(provider, _Provider) and provider.class_ not in made:
                    name = provider.class_.__name__
                    raise SetupError(f"Provide {name} in service/wiring.py.")


@dataclass(frozen=True)
class _Provider:
    class_: type[object]

    async def provide(self, state: State) -> object:
        return state[SERVICES][self.class_]
