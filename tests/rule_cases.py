"""The worked cases of the rules, for the domain and for HTTP alike."""

import json
from functools import reduce
from pathlib import Path

import pytest

CASES = json.loads(Path(__file__).with_name("rule-cases.json").read_text(encoding="utf-8"))

every_case = pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])


def check(view, expected):
    for path, wanted in expected.items():
        found = reduce(dict.__getitem__, path.split("."), view)
        if path == "you.hand":
            found, wanted = sorted(found), sorted(wanted)
        assert found == wanted, path
