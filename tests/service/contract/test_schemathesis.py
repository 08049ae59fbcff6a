"""Schemathesis on every operation, by someone who may call it and on things that exist.

For a longer run with another seed: FUZZ_EXAMPLES=200 FUZZ_SEED=7 ./run test -k schemathesis
"""

import json
import os
from urllib.parse import parse_qs, urlsplit

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from bench.operations import OPERATIONS
from tests.service.contract.rows import ROWS
from tests.service.contract.scene import Scene
from tests.support.postgres import sql

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 3))
SEED = int(os.environ.get("FUZZ_SEED", 1))

ENDLESS = {"follow_me", "follow_standings", "follow_seating"}
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]


@pytest.fixture(scope="module")
def schema(own_node):
    api, database = own_node
    schema = schemathesis.openapi.from_dict(api.get("/openapi.json").json())
    schema.config.generation.update(allow_extra_parameters=False)  # the document allows them
    yield schema
    assert not sql(database, "SELECT FROM deliveries")


@pytest.mark.parametrize(
    "endpoint",
    [endpoint for endpoint in OPERATIONS if endpoint.name not in ENDLESS],
    ids=lambda endpoint: endpoint.name,
)
def test_no_server_error_and_no_mismatch(own_node, schema, endpoint):
    """Each operation has people of its own, so a webhook can only be for a quiet league."""
    row, operation = row_of(endpoint), schema[endpoint.path][endpoint.method]
    scene = Scene(*own_node)
    valid, invalid = (operation.as_strategy(generation_mode=mode) for mode in GenerationMode)

    @seed(SEED)
    @settings(
        max_examples=EXAMPLES,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(valid | invalid, st.sampled_from([True, True, True, False]))
    def run(case, real_ids):
        nonlocal scene
        if real_ids and not breaks_the_path(case):
            put_in_real_ids(case, scene, row)
        token = scene.person(row.entitled).token
        reply = send(scene.api, case, token)
        case.validate_response(reply, checks=CHECKS)
        if not has_empty_or_repeated_parameter(str(reply.request.url)):
            case.validate_response(reply, checks=[checks.negative_data_rejection])
        if reply.status_code < 300 and endpoint.method != "GET":
            scene = Scene(*own_node)

    run()


def send(api, case, token):
    """Sends what Schemathesis would. Its own way to call an app would start the app anew."""
    arguments = case.as_transport_kwargs(api.url, {"Authorization": f"Bearer {token}"})
    request = requests.Request(**arguments).prepare()
    headers = {name: value.encode("latin-1") for name, value in request.headers.items()}
    return api.http.request(request.method, request.url, headers=headers, content=request.body)


def row_of(endpoint):
    paths = {endpoint.path for endpoint in OPERATIONS}
    rows = (row for row in ROWS if row.target.startswith(("/v1", "/healthz", "/readyz")))
    return next(row for row in rows if row.route_among(paths) == (endpoint.method, endpoint.path))


def has_empty_or_repeated_parameter(url):
    """The document allows both, by `allowEmptyValue` and in words. Schemathesis reads neither."""
    query = parse_qs(urlsplit(url).query, keep_blank_values=True)
    return any(len(values) > 1 or values == [""] for values in query.values())


def breaks_the_path(case):
    parts = case.meta.components.items()
    return any(where == "path" and part.mode.is_negative for where, part in parts)


def put_in_real_ids(case, scene, row):
    """In the path, and in those fields of a valid body for which the row has one."""
    real = urlsplit(scene.fill(row.target)).path
    for part, value in zip(case.path.split("/"), real.split("/"), strict=True):
        if part.startswith("{"):
            case.path_parameters[part.strip("{}")] = int(value) if value.isdigit() else value
    if "$" in row.body and case.meta.generation.mode.is_positive and isinstance(case.body, dict):
        for name, value in json.loads(row.body).items():
            if "$" in json.dumps(value):
                case.body[name] = json.loads(scene.fill(json.dumps(value)))
