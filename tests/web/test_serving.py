import json
import subprocess
from pathlib import Path

import pytest

from tests.support.api import ok
from tests.support.programs import missing, node, node_tool

ROOT = Path(__file__).parents[2]


def test_the_page_has_a_strict_content_security_policy(api):
    policy = api.http.get("/").headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert "*" not in policy


@pytest.mark.parametrize(
    ("path", "media_type"),
    [
        ("/", "text/html"),
        ("/web/main.js", "text/javascript"),
        ("/client/client.js", "text/javascript"),
        ("/web/shell/base.css", "text/css"),
        ("/web/catalogues", "application/json"),
    ],
)
def test_a_file_is_compressed_and_not_sent_twice(api, path, media_type):
    first = api.http.get(path)
    assert first.headers["content-type"].startswith(media_type)
    assert first.headers["content-encoding"] == "gzip"
    assert first.headers["cache-control"] == "no-cache"
    assert first.headers["x-content-type-options"] == "nosniff"
    assert "Accept-Encoding" in first.headers["vary"]

    again = api.http.get(path, headers={"if-none-match": first.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")
    for name in ("etag", "vary", "cache-control", "content-security-policy"):
        assert again.headers[name] == first.headers[name]

    stale = api.http.get(path, headers={"if-none-match": '"old"', "accept-encoding": "identity"})
    assert "content-encoding" not in stale.headers
    assert stale.content == first.content

    head = api.http.head(path)
    assert (head.status_code, head.content) == (200, b"")
    assert head.headers["etag"] == first.headers["etag"]


@pytest.mark.parametrize(
    "name",
    [
        "%2e%2e/app.py",
        "core/types.d.ts",
        "%00",
        "",
        "core",
        "main.js/x.js",
        pytest.param("x" * 300 + ".js", id="too long"),
        "%ff.js",
    ],
)
def test_nothing_but_the_client_is_served(api, name):
    response = api.http.get(f"/web/{name}")
    assert (response.status_code, response.json()["code"]) == (404, "not_found")


@pytest.mark.parametrize(
    ("folder", "source"),
    [
        ("service/web/vendor/fluent-bundle", "@fluent/bundle/esm"),
        ("clients/javascript/src/vendor/noble-hashes", "@noble/hashes"),
        ("clients/javascript/src/vendor/noble-ed25519", "@noble/ed25519"),
    ],
)
def test_a_vendored_library_is_the_pinned_package(folder, source):
    package = ROOT / "node_modules" / source
    if not package.exists():
        missing(source, "run `npm ci`")
    ours = {f.name: f.read_bytes() for f in (ROOT / folder).iterdir()}
    assert ours
    assert ours == {name: (package / name).read_bytes() for name in ours}


def test_a_page_of_another_origin_shows_every_card(api, visitor):
    pack = ok(api.get("/v1/cards"))
    urls = [*(facts["picture"] for facts in pack["cards"]), pack["back"]]
    page = visitor().context.new_page()

    page.set_content("".join(f'<img src="{url}">' for url in urls))

    assert page.evaluate("[...document.images].map((image) => image.naturalWidth)") == [120] * 34


def test_the_browser_itself_refuses_to_make_markup_of_a_string(visitor):
    person = visitor()
    page = person.open("/")
    with page.expect_console_message(lambda message: "TrustedHTML" in message.text):
        refused = page.evaluate("try { document.body.innerHTML = '<b>'; false } catch { true }")
    assert refused
    assert "TrustedHTML" in person.errors.pop()


def test_a_script_is_served_as_the_same_program_without_its_comments(api):
    node_tool("tsc")
    folders = {"web": ROOT / "service/web", "client": ROOT / "clients/javascript/src"}
    scripts = [
        (path, file.read_text("utf-8"), api.http.get(path).raise_for_status().text)
        for name, folder in folders.items()
        for file in folder.rglob("*.js")
        for path in [f"/{name}/{file.relative_to(folder).as_posix()}"]
    ]
    cut_in_a_string = "control", "f(`\n// text\n`)", "f(`\n\n`)"
    command = [node(), Path(__file__).with_name("same-without-comments.js")]

    differing = subprocess.check_output(
        command, input=json.dumps([*scripts, cut_in_a_string]), text=True
    )

    assert differing.split() == ["control"]
    assert all(source.count("\n") == served.count("\n") for _, source, served in scripts)
    assert not any("@param" in served for path, _, served in scripts if path == "/web/core/dom.js")
