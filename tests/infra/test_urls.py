"""A password with / ? # @ or [ in it spills into other parts of a URL, which errors then quote."""

import pytest

from infra.errors import SetupError
from infra.log import bus
from infra.schema import migrate


@pytest.mark.parametrize(
    "rest",
    [
        "localhost:hunter2/x@127.0.0.1:1",
        "localhost:hunter2?x@127.0.0.1:1",
        "localhost:hunter2#x@127.0.0.1:1",
        "localhost:[hunter2]@127.0.0.1:1",
        "localhost:hunter2@127.0.0.1:99999",
        "localhost:hunter2@[::1",
    ],
)
@pytest.mark.parametrize(
    ("scheme", "connect", "variable"),
    [("postgresql", migrate, "FERO_DATABASE_URL"), ("redis", bus.check, "FERO_REDIS_URL")],
    ids=["postgres", "redis"],
)
async def test_a_malformed_url_is_refused_and_not_quoted(scheme, connect, variable, rest):
    with pytest.raises(SetupError, match=variable) as raised:
        await connect(f"{scheme}://{rest}")
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(
    ("option", "reason"),
    [("target_session_attrs=standby", "None of the hosts"), ("sslmode=on", "sslmode")],
)
async def test_an_option_that_cannot_be_met_is_named(storage, option, reason):
    with pytest.raises(SetupError, match=reason):
        await migrate(f"{storage.database}{'&' if '?' in storage.database else '?'}{option}")


async def test_a_missing_root_certificate_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    with pytest.raises(SetupError, match="root certificate"):
        await migrate("postgresql://fero@127.0.0.1:1/fero?sslmode=verify-full")
