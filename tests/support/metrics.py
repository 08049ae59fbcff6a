"""Reading a node's metrics, as Prometheus does."""

from prometheus_client.parser import text_string_to_metric_families

from tests.support.server import METRICS_TOKEN


def scrape(api, token=METRICS_TOKEN):
    return api.request("GET", "/metrics", headers={"authorization": f"Bearer {token}"})


def figure(api, name, **labels):
    families = text_string_to_metric_families(scrape(api).raise_for_status().text)
    samples = (sample for family in families for sample in family.samples)
    return sum(s.value for s in samples if s.name == name and s.labels == labels)
