"""A reply that many read is compressed once, and leaves a part at a time."""

import os
import random

import pytest
from litestar import Litestar
from litestar.testing import TestClient

from service.http import prepared
from service.http.static_files import static_files


@pytest.fixture
def site(tmp_path):
    """Serves `file.js`, and notes the size of each part that the app sends."""
    (tmp_path / "file.js").write_bytes(random.Random(0).randbytes(300_000))
    app, parts = Litestar([static_files("/web", tmp_path, ["*.js"])], logging_config=None), []

    async def watched(scope, receive, send):
        async def note(message):
            parts.append(len(message.get("body", b"")))
            await send(message)

        await app(scope, receive, note)

    with TestClient(watched) as client:
        yield client, tmp_path / "file.js", parts


def test_a_file_is_gzipped_once_until_it_is_edited(site, monkeypatch):
    (client, file, parts), made, make = site, [], prepared._prepared
    monkeypatch.setattr(prepared, "_prepared", lambda body: made.append(1) or make(body))

    replies = [client.get("/web/file.js") for _ in range(3)]

    assert {(x.content, x.headers["content-encoding"]) for x in replies} == {
        (file.read_bytes(), "gzip")
    }
    assert (len(made), max(parts)) == (1, 128 * 1024)
    file.write_text("edited")
    os.utime(file, (0, 0))
    assert client.get("/web/file.js").text == "edited"
