import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.api import ok


def counted(api, name, **labels):
    families = text_string_to_metric_families(api.get("/metrics").text)
    samples = (sample for family in families for sample in family.samples)
    return sum(s.value for s in samples if s.name == name and s.labels == labels)


@pytest.mark.parametrize("path", ["/healthz", "/readyz"])
def test_a_serving_node_says_so_without_a_token(api, path):
    assert ok(api.get(path))["status"] == "ok"


def test_metrics_count_commands(api, game):
    before = counted(api, "fero_commands_total")
    ok(game.send(0, "draw"))
    assert counted(api, "fero_commands_total") > before


def test_metrics_count_problems_by_code(api, game):
    before = counted(api, "fero_problems_total", code="not_stopped")
    game.send(0, "stand")
    assert counted(api, "fero_problems_total", code="not_stopped") == before + 1
