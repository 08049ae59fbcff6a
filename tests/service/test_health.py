import pytest

from tests.support.api import ok, refusal
from tests.support.in_process import Apps
from tests.support.metrics import figure, scrape


@pytest.mark.parametrize("path", ["/healthz", "/readyz"])
def test_a_serving_node_says_so_without_a_token(api, path):
    assert ok(api.get(path))["status"] == "ok"


def test_metrics_count_commands(api, game):
    before = figure(api, "fero_commands_total")
    ok(game.send(0, "draw"))
    assert figure(api, "fero_commands_total") > before


def test_metrics_count_problems_by_code(api, game):
    before = figure(api, "fero_problems_total", code="not_stopped")
    game.send(0, "stand")
    assert figure(api, "fero_problems_total", code="not_stopped") == before + 1


def test_metrics_take_their_own_token(api, stranger):
    for reply in (api.get("/metrics"), scrape(api, stranger.token), scrape(api, "wrong")):
        assert refusal(reply) == (401, "unauthorized")


def test_metrics_are_off_unless_a_token_is_set(storage, tmp_path):
    with Apps(storage, tmp_path, metrics_token="").running() as [node]:
        for reply in (node.api.get("/metrics"), scrape(node.api)):
            assert refusal(reply) == (404, "not_found")
