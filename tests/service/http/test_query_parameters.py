"""A query parameter that would be ignored is refused, lest the reply look like an answer."""

import re

import pytest
from litestar import Litestar, Router, get

from domain.refusal import Refusal
from service.app import create_app
from service.http.guards import public
from service.http.query_parameters import ANY_QUERY, check_query
from service.http.route_checks import check_routes
from service.http.router import api_router
from service.reference.openapi.document import documented_routes
from tests.support.api import ok, refusal


def test_every_route_refuses_an_unknown_parameter_and_names_those_of_the_document(api):
    routes = [
        (method, path)
        for method, path, handler in documented_routes(create_app())
        if path.startswith("/v1/") and not handler.opt.get(ANY_QUERY)
    ]
    assert len(routes) > 100
    for method, path in routes:
        parameters = api.contract.document["paths"][path][method.lower()]["parameters"]
        documented = sorted(each["name"] for each in parameters if each.get("in") == "query")
        reply = api.request(method, re.sub(r"{\w+}", "1", path) + "?colour=red")
        assert refusal(reply) == (400, "malformed"), path
        assert reply.json()["params"]["name"] == "colour"
        assert reply.json()["params"]["accepted"] == documented, path


def test_a_socket_refuses_one_too(api, game):
    reply = api.refused_socket(f"{game.path}/socket", game.players[0], afer=1)
    assert refusal(reply) == (400, "malformed")
    assert "after" in reply.json()["params"]["accepted"]


def test_a_request_with_one_changes_nothing(api, table):
    game = table(joined=2)
    reply = api.post(f"{game.path}/leave?dry_run=true", game.players[1])
    assert reply.json()["detail"] == "There is no parameter 'dry_run' here. This route takes none."
    assert len(game.view()["seats"]) == 2


@pytest.mark.parametrize("query", ["colour", "colour=", "limit=1&%63olour=", "%ff%1b=1", "=1"])
def test_it_is_refused_however_it_is_written(api, query):
    reply = api.request("GET", f"/v1/games?{query}")
    assert reply.json()["params"]["reason"] == "unknown_parameter"
    assert reply.json()["detail"].isprintable()


def test_only_a_list_may_be_repeated(api):
    twice = api.request("GET", "/v1/games?status=playing&status=finished")
    assert twice.json()["detail"] == "Give the parameter `status` only once."
    ok(api.request("GET", "/v1/games?status=&status=finished&&"))
    listed = api.request("POST", "/v1/leagues/l_1/roster?exclude=1&exclude=2")
    assert refusal(listed) == (401, "unauthorized")


def test_a_route_can_opt_out():
    async def read() -> None:
        pass

    strict, lax = get("/v1/strict")(read), get("/v1/lax", opt={ANY_QUERY: True})(read)
    app = Litestar(
        [api_router(Router("/", route_handlers=[strict, lax], guards=[public]))],
        logging_config=None,
    )
    check_routes(app)
    check_query(b"a=1&a=2", app.route_handler_method_map["/v1/lax"]["GET"])
    with pytest.raises(Refusal):
        check_query(b"a=1", app.route_handler_method_map["/v1/strict"]["GET"])


def test_the_word_null_is_no_number_and_no_status_but_may_be_a_text(api, game):
    player = game.players[0]
    assert refusal(api.get(game.path, player, at="null")) == (400, "malformed")
    assert refusal(api.get("/v1/games", player, status="NULL")) == (400, "malformed")
    assert ok(api.get("/v1/games", player, external_id="null"))["items"] == []
