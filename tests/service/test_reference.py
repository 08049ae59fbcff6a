"""The OpenAPI document and its page. `Api` holds every reply of every test to that document."""

import ast
import re
from pathlib import Path
from typing import get_args

import msgspec
from openapi_spec_validator import validate

import service
from domain.game.faults import Fault
from service.app import create_app
from service.http.problems import CODES

MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".json": "application/json"}


def test_the_document_is_valid_openapi(api):
    validate(api.contract.document)
    assert api.contract.document["openapi"].startswith("3.1")


def test_the_document_covers_every_route(api):
    served = {
        (method.lower(), route.path_format)
        for route in create_app().routes
        for method in route.methods - {"OPTIONS"}
        if route.path.startswith("/v1")
    }
    described = {
        (method, path)
        for path, methods in api.contract.document["paths"].items()
        for method in methods
        if path.startswith("/v1")
    }
    assert ("post", "/v1/games/{game}/commands") in served
    assert described == served


def test_every_refusal_in_the_source_has_one_status():
    root = Path(service.__file__).parent.parent
    raised = {
        node.args[0].value
        for package in ("domain", "infra", "service")
        for file in (root / package).rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Call)
        and ast.unparse(node.func) == "Refusal"
        and isinstance(node.args[0], ast.Constant)
    }
    strict = set(get_args(Fault)) - {"missed_call"}
    known = [code for codes in CODES.values() for code in codes]
    assert "stale" in raised
    assert raised | strict <= set(known), "Add the code to CODES in service/http/problems.py."
    assert len(known) == len(set(known))


def test_the_docs_page_and_all_that_it_loads_come_from_this_server(api):
    page = api.get("/docs")
    assert page.headers["content-type"].startswith("text/html")
    links = set(re.findall(r'(?:src=|href=|url: )"(?!data:)([^"]+)"', page.text))
    assert len(links) == 3
    assert msgspec.json.encode(api.contract.document) in page.content
    for link in links:
        assert re.match(r"/\w", link)
        reply = api.get(link)
        assert reply.status_code == 200
        assert reply.headers["content-type"].partition(";")[0] == MEDIA_TYPES[Path(link).suffix]
