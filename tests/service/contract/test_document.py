"""What a generator of clients needs from the OpenAPI document."""

import json
import re
from pathlib import Path

import msgspec
import pytest

from bench.operations import OPERATIONS
from service.http.problems import CODES
from tests.support.server import fero
from tests.support.waiting import PATIENCE

COPY = Path(__file__).parents[3] / "docs" / "openapi.json"
UNIONS = ["Block", "Command", "Event"]


@pytest.fixture(scope="module")
def document(api):
    return api.get("/openapi.json").json()


@pytest.fixture(scope="module")
def schemas(document):
    return document["components"]["schemas"]


def operations(document):
    return [operation for path in document["paths"].values() for operation in path.values()]


def test_the_committed_copy_is_what_the_server_serves(document):
    same = json.loads(COPY.read_bytes()) == document
    assert same, "The API has changed. Run: uv run fero openapi docs/openapi.json"


def test_the_command_writes_the_committed_copy_byte_for_byte(tmp_path):
    assert fero("openapi", tmp_path / "copy.json").returncode == 0
    same = (tmp_path / "copy.json").read_bytes() == COPY.read_bytes()
    assert same, "Run: uv run fero openapi docs/openapi.json"


def test_each_operation_has_its_own_id_a_summary_and_a_described_tag(document):
    ids = [operation["operationId"] for operation in operations(document)]
    assert len(set(ids)) == len(ids) == len(OPERATIONS)
    assert all(operation["summary"].endswith(".") for operation in operations(document))
    used = {tag for operation in operations(document) for tag in operation["tags"]}
    assert used == {tag["name"] for tag in document["tags"]}


def test_no_two_types_share_a_name(schemas):
    """msgspec would put their modules before their names."""
    assert [name for name in schemas if not re.fullmatch("[A-Z][A-Za-z]+", name)] == []


@pytest.mark.parametrize("name", UNIONS)
def test_a_union_is_told_apart_by_type(schemas, name):
    discriminator = schemas[name]["discriminator"]
    assert discriminator["propertyName"] == "type"
    assert [m["$ref"] for m in schemas[name]["oneOf"]] == [*discriminator["mapping"].values()]
    for tag, reference in discriminator["mapping"].items():
        member = schemas[reference.rpartition("/")[2]]
        assert member["properties"]["type"]["const"] == tag
        assert "type" in member["required"]


def test_no_union_is_spelt_out_twice(document):
    assert json.dumps(document).count('"discriminator"') == len(UNIONS)


def test_every_error_code_is_in_the_enum(schemas):
    assert schemas["Problem"]["properties"]["code"]["$ref"].endswith("/ErrorCode")
    assert set(schemas["ErrorCode"]["enum"]) == {code for some in CODES.values() for code in some}


def test_every_example_fits_its_schema(api, schemas):
    with_examples = {name for name, schema in schemas.items() if "examples" in schema}
    assert {"View", "Message", "Problem", "Registered"} <= with_examples
    for name in with_examples:
        for example in schemas[name]["examples"]:
            api.contract.check_as(name, example)


def test_every_body_has_an_example_that_the_server_can_read(document, schemas):
    for endpoint in OPERATIONS:
        if endpoint.body:
            body = document["paths"][endpoint.path][endpoint.method.lower()]["requestBody"]
            name = body["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
            assert "examples" in schemas[name], (
                f"Add {name} to service/reference/openapi/examples.py"
            )
            msgspec.convert(schemas[name]["examples"][0], endpoint.body)


def test_a_sockets_messages_fit_their_schemas(api, game):
    with game.socket() as opened:
        socket = opened.connection
        api.contract.check_as("Message", json.loads(socket.recv(PATIENCE)))
        for type_, reply in ("accept", "SocketRefusal"), ("draw", "SocketAnswer"):
            command = {"id": 1, "command": game.fresh({"type": type_})}
            api.contract.check_as("SocketCommand", command)
            socket.send(json.dumps(command))
            while "status" not in (answer := json.loads(socket.recv(PATIENCE))):
                api.contract.check_as("Message", answer)
            api.contract.check_as(reply, answer)
