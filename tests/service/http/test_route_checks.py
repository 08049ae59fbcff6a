"""Mistakes in a new route that must not pass in silence."""

from importlib import import_module

import pytest
from litestar import Litestar, Router, get, post
from litestar.exceptions import ImproperlyConfiguredException
from litestar.handlers import BaseRouteHandler
from litestar.params import JSONBody

from infra.errors import SetupError
from service.app import create_app
from service.http import limits
from service.http.dependencies import check_provided, services
from service.http.guards import RateLimit, needs, public
from service.http.route_checks import check_routes
from service.http.router import api_router
from tests.support.programs import ROOT


async def read() -> None:
    pass


async def write_list(data: JSONBody[list[str]]) -> None:
    pass


def check(handler, **options):
    check_routes(
        Litestar(
            [api_router(Router("/", route_handlers=[handler], **options))], logging_config=None
        )
    )


@pytest.mark.parametrize(
    ("handler", "advice"),
    [
        (get("/v1/x")(read), "who may call it"),
        (get("/v1/x", guards=[RateLimit(limits.CREATING), needs("play")])(read), "after its token"),
        (post("/v1/x", guards=[needs("play")])(read), "Idempotency-Key"),
        (post("/v1/x", guards=[public])(write_list), "msgspec struct"),
    ],
)
def test_the_app_does_not_start(handler, advice):
    with pytest.raises(ImproperlyConfiguredException, match=f"The route .*{advice}"):
        check(handler)


def test_a_guard_may_be_on_the_router():
    check(get("/v1/x")(read), guards=[needs("read")])


def test_a_service_that_is_not_wired_is_named():
    class Forgotten:
        pass

    app = Litestar(
        [get("/", dependencies=services(forgotten=Forgotten))(read)], logging_config=None
    )
    check_provided(app, {Forgotten: Forgotten()})
    with pytest.raises(SetupError, match=r"Forgotten in service/wiring\.py"):
        check_provided(app, {})


def test_every_handler_is_in_a_router():
    files = (path.relative_to(ROOT).with_suffix("") for path in ROOT.glob("service/**/*routes.py"))
    values = [v for file in files for v in vars(import_module(".".join(file.parts))).values()]
    written = {value.handler_name for value in values if isinstance(value, BaseRouteHandler)}
    served = {name for route in create_app().routes for name in route.handler_names}
    assert len(written) > 100
    assert written <= served, f"Add {written - served} to the route_handlers of its router."
