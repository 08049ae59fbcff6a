"""Holds replies to the OpenAPI document in docs/, which a test holds to the served one."""

import json
import re
from functools import cache, reduce

from jsonschema_rs import Draft202012Validator

from tests.support.programs import ROOT


@cache
def shared_contract():
    return Contract(json.loads((ROOT / "docs/openapi.json").read_bytes()))


class Contract:
    def __init__(self, document):
        self.document = document
        self._validators = {}
        self._paths = [
            (re.compile(re.sub(r"{\w+}", "[^/]+", path)), methods)
            for path, methods in document["paths"].items()
        ]

    def check(self, response, body=None):
        """`body` is for a message of a stream."""
        operation = self._operation(response.request)
        if operation is None:
            return
        assert str(response.status_code) in operation["responses"], response.text
        described = self._resolved(operation["responses"][str(response.status_code)])
        for header in described.get("headers", ()):
            assert header in response.headers
        if "content" not in described:
            assert not response.content
            return
        media_type = response.headers["content-type"].partition(";")[0]
        schema = described["content"][media_type]["schema"]
        if body:
            self._validate(body, schema["properties"]["data"]["contentSchema"])
        elif media_type == "application/x-ndjson":
            for line in response.content.splitlines():
                self._validate(json.loads(line), schema)
        elif "json" in media_type:
            self._validate(response.json(), schema)
        if response.is_error:
            assert f"`{response.json()['code']}`" in described["description"]

    def check_as(self, name, value):
        self._validate(value, {"$ref": f"#/components/schemas/{name}"})

    def check_delivery(self, payload):
        request = self.document["webhooks"][payload["type"]]["post"]["requestBody"]
        self._validate(payload, request["content"]["application/json"]["schema"])

    def _validate(self, value, schema):
        if (key := json.dumps(schema)) not in self._validators:
            whole = {**schema, "components": self.document["components"]}
            self._validators[key] = Draft202012Validator(whole)
        self._validators[key].validate(value)

    def _operation(self, request):
        path = request.url.path
        for pattern, methods in self._paths:
            if pattern.fullmatch(path):
                return methods.get(request.method.lower())
        return None

    def _resolved(self, part):
        if "$ref" not in part:
            return part
        return reduce(dict.__getitem__, part["$ref"].split("/")[1:], self.document)
