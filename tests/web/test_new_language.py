"""A language is added with catalogues and a rulebook, and with no code or setting.

The made-up language is English in ROT13. It is written into a copy of the source, which is served.
"""

import codecs
import re
import shutil

import pytest
from fluent.syntax import parse, serialize
from fluent.syntax.visitor import Transformer
from playwright.sync_api import expect

from tests.journeys.playing import play_out, quick_match
from tests.support.api import Api, ok
from tests.support.postgres import with_own_database
from tests.support.programs import ROOT
from tests.support.server import Server, fero
from tests.support.tournaments import new_tournament

CODE = "qaa"  # ISO 639 keeps it for private use
HEADERS = {"accept-language": f"{CODE}, en;q=0.5"}


def translated(text):
    """The numbers of rules, such as P3, stay."""
    return re.sub("[A-Za-z](?![0-9])", lambda letter: codecs.encode(letter[0], "rot13"), text)


class Translator(Transformer):
    def visit_TextElement(self, node):  # noqa: N802
        node.value = translated(node.value)
        return node


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    root = tmp_path_factory.mktemp("source")
    for folder in ("clients", "docs", "domain", "infra", "migrations", "service"):
        shutil.copytree(ROOT / folder, root / folder)

    folder = shutil.copytree(root / "service/locales/en", root / "service/locales" / CODE)
    for file in folder.rglob("*.ftl"):
        text = serialize(Translator().visit(parse(file.read_text(encoding="utf-8"))))
        text = text.replace("csv-separator = ,", "csv-separator = |")
        text = text.replace('csv-decimal_mark = { "." }', "csv-decimal_mark = ·")
        file.write_text(text, encoding="utf-8")
    rules = translated((root / "docs/rules.md").read_text(encoding="utf-8"))
    (root / f"docs/rules.{CODE}.md").write_text(rules, encoding="utf-8")
    return root


@pytest.fixture(scope="module")
def api(storage, source):
    with (
        Server(source / "data", with_own_database(storage), PYTHONPATH=str(source)) as server,
        Api(server.url) as api,
    ):
        yield api


def test_a_refusal_comes_in_it(api):
    game = quick_match(api)
    move = game.fresh({"type": "draw"})

    english = game.post("commands", 0, move | {"after": 999}).json()
    problem = game.post("commands", 0, move | {"after": 999}, headers=HEADERS).json()

    assert problem["detail"].startswith("Gurer vf ab rirag 999 lrg.")
    assert problem == english | {part: translated(english[part]) for part in ("detail", "plain")}


def test_a_timeline_comes_in_it_from_the_server_and_the_command_line(api, source):
    game = quick_match(api)
    play_out(game)
    record = source / "record.json"
    record.write_bytes(api.get(f"{game.path}/record", game.players[0]).content)

    timeline = ok(api.request("GET", f"{game.path}/timeline", game.players[0], headers=HEADERS))
    told = fero("replay", record, "--language", CODE, PYTHONPATH=str(source))

    assert timeline["language"] == CODE
    sentence = translated(" lays the ober of hearts. That closes the round.")
    assert any(entry["text"].endswith(sentence) for entry in timeline["items"])
    assert sentence in told.stdout


def test_a_csv_comes_in_it_and_can_be_imported_again(api):
    tournament = new_tournament(api, entrants=3)
    ok(tournament.result(tournament.seat()[0]))

    file = tournament.request("GET", "results.csv", headers=HEADERS).content

    header, _, second, _ = file.decode("utf-8-sig").splitlines()
    assert header == translated(
        "Round|Table|Name|Place|Points|Note|Club|Entrant id|Player id|External id"
    )
    assert "|2|0·5|||e_" in second
    imported = ok(new_tournament(api).upload(file))
    assert imported["columns"] == [translated("Name")]


def test_cards_are_labelled_in_it_and_have_pictures_before_any_are_drawn_for_it(api):
    seven, *_ = ok(api.get("/v1/cards", language=CODE))["cards"]

    assert seven["label"] == translated("7 of hearts")
    assert api.http.get(seven["picture"]).status_code == 200


def test_the_rulebook_comes_in_it(api):
    english, book = (
        ok(api.request("GET", "/v1/rules", headers=headers)) for headers in ({}, HEADERS)
    )

    assert book["language"] == CODE
    assert [c["title"] for c in book["chapters"]] == [
        translated(c["title"]) for c in english["chapters"]
    ]


def test_the_web_client_comes_in_it(visitor):
    reader = visitor(locale=CODE)

    page = reader.open("/")
    expect(page.get_by_role("button", name=translated("Play against bots"))).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", CODE)

    page.get_by_role("link", name=translated("How to play")).click()
    page.get_by_role("link", name=translated("The full rules")).click()
    expect(page.get_by_text(translated("Getting away with it."))).to_be_visible()
