from bench.operations import OPERATIONS
from service.server.protocol import LARGEST_HEAD
from tests.support.api import ok

ORIGIN = {"origin": "https://pub.example"}


def test_every_route_answers_a_preflight_with_no_token(api):
    for endpoint in OPERATIONS:
        asking = ORIGIN | {
            "access-control-request-method": endpoint.method,
            "access-control-request-headers": "authorization, content-type, idempotency-key",
        }
        reply = api.request("OPTIONS", endpoint.path, headers=asking)
        assert reply.status_code == 204, endpoint.path
        assert reply.headers.get_list("access-control-allow-origin") == ["*"]
        assert endpoint.method in reply.headers["access-control-allow-methods"]
        allowed = reply.headers["access-control-allow-headers"].split(", ")
        assert {"authorization", "content-type", "idempotency-key"} <= set(allowed)


def test_any_origin_can_read_replies_and_errors_and_no_cookie_is_set(fero_serve_api, game, table):
    def send(method, path, player=None, body=None, **headers):
        return fero_serve_api.begin(method, path, player, body, headers=ORIGIN | headers)()

    player, over = game.players[0], table()
    ok(over.send(0, "resign"))
    for status, reply in [
        (201, send("POST", "/v1/players", body={"name": "Věra"})),
        (200, send("GET", f"{over.path}/stream", player)),
        (400, send("GET", "/v1/games/\0")),
        (401, send("GET", "/v1/players/me", cookie=f"token={player.token}")),
        (404, send("GET", "/v1/nowhere")),
        (405, send("DELETE", game.path)),
        (422, send("POST", f"{game.path}/commands", player, game.fresh({"type": "stand"}))),
        (431, send("GET", "/v1/games", padding="x" * LARGEST_HEAD)),
    ]:
        assert reply.status_code == status
        allowed = ORIGIN["origin"] if status == 401 else "*"  # it is named if a cookie came
        assert reply.headers.get_list("access-control-allow-origin") == [allowed], status
        assert reply.headers["access-control-expose-headers"] == "*"
        assert not {"set-cookie", "access-control-allow-credentials"} & reply.headers.keys()
