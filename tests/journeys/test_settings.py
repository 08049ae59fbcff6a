"""Every setting is in the operators' manual, and reaches the container."""

import re

import pytest

from infra.errors import SetupError
from service.config import ServerOptions
from tests.support.programs import ROOT


def settings_in(*patterns, after=""):
    texts = [file.read_text("utf-8") for pattern in patterns for file in ROOT.glob(pattern)]
    return {name for text in texts for name in re.findall(rf"{after}(FERO_\w+)", text, re.M)}


def test_the_manual_has_a_row_for_each_setting_and_no_other():
    used = settings_in("infra/**/*.py", "service/**/*.py", "Dockerfile", "docker-compose.yml")
    assert settings_in("docs/operating.md", after=r"^\| `") == used


def test_the_container_is_given_every_setting():
    given = settings_in("docker-compose.yml", after="^ +") | settings_in("Dockerfile")
    assert given == settings_in("infra/**/*.py", "service/**/*.py")


@pytest.mark.parametrize(
    ("setting", "value"),
    [
        *(("FERO_POOL_SIZE", size) for size in ("1", "101", "-3", "8.0", "many")),
        ("FERO_LOG_REQUESTS", "yes"),
    ],
)
def test_a_bad_value_is_refused_by_name(monkeypatch, setting, value):
    monkeypatch.setenv(setting, value)
    with pytest.raises(SetupError, match=setting):
        ServerOptions.from_environment()
