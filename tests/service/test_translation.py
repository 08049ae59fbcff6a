"""Refusals in Czech."""

import ast
import re
from string import Formatter

import pytest

from service.translation.refusals import CATALOGUE, translated
from tests.service.positions import practice
from tests.support.programs import ROOT
from tests.support.tournaments import new_tournament

CZECH = {"accept-language": "cs-CZ, en;q=0.8"}
REFUSES = re.compile(r"\b(Refusal|Busy|bad_roster)\(")


def wordings(node):
    """Each string with `{}` for its blanks, but for docstrings, the API's notes and the log's."""
    match node:
        case ast.Expr(ast.Constant()) | ast.Call(ast.Name("Meta")):
            pass
        case ast.Call(ast.Attribute(ast.Name("logger"))):
            pass
        case ast.Constant(str(text)):
            yield text
        case ast.JoinedStr(parts):
            yield "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in parts)
        case _:
            for child in ast.iter_child_nodes(node):
                yield from wordings(child)


@pytest.fixture(scope="module")
def sources():
    """The wordings of each module, under its text. The command line speaks only English."""
    paths = [path for top in ("domain", "infra", "service") for path in (ROOT / top).rglob("*.py")]
    texts = [path.read_text(encoding="utf-8") for path in paths if path.parent.name != "cli"]
    return {text: set(wordings(ast.parse(text))) for text in texts}


def unnamed(english):
    return re.sub(r"{.*?}", "{}", english)


def blanks(phrase):
    return {blank for _, blank, _, _ in Formatter().parse(phrase) if blank}


def test_every_sentence_of_a_module_that_refuses_has_its_czech(sources):
    sentences = {
        wording
        for text, found in sources.items()
        if REFUSES.search(text)
        for wording in found
        if " " in wording and wording.endswith(".")
    }

    assert len(sentences) > 150
    assert sentences - set(map(unnamed, CATALOGUE["details"])) == set()


def test_no_czech_outlives_its_english(sources):
    written = set().union(*sources.values())
    # These two end in a blank that the catalogue spells out.
    parts = [re.sub(r"(} from|visible in) .*", r"\1 {}", part) for part in CATALOGUE["parts"]]

    # A demand is joined with " or ".
    assert set(map(unnamed, [*CATALOGUE["details"], *parts])) - written == {"{} or {}"}


def test_each_wording_finds_its_own_czech_and_fills_its_blanks():
    for english, czech in CATALOGUE["details"].items():
        numbers = {blank: 101 + n for n, blank in enumerate(blanks(english))}
        said, expected = (re.sub(r":\w+}", "}", p).format(**numbers) for p in (english, czech))
        assert translated(said, "cs") == expected
    for english, czech in (CATALOGUE["parts"] | CATALOGUE["msgspec"]).items():
        assert blanks(czech) <= blanks(english)


@pytest.mark.parametrize("header", [None, "en", "de", "en, cs;q=0.5", "cs;q=0"])
def test_anyone_else_gets_english(header):
    assert translated("The tournament is over.", header) == "The tournament is over."


def test_a_move_is_refused_in_czech_by_rest_and_over_a_socket(table):
    game = table(mode="strict", practice=practice("bells-8", "bells-9", "bells-7", top="hearts-10"))
    move = game.fresh({"type": "play", "cards": ["bells-8"]})

    english = game.post("commands", 0, move).json()
    czech = game.post("commands", 0, move, headers=CZECH).json()
    with game.api.socket(f"{game.path}/socket", game.players[0], CZECH) as socket:
        assert socket.ask(move)["answer"] == czech
        unheld = socket.ask(move | {"cards": ["leaves-king"]})["answer"]

    detail = "Tato karta nepasuje: hraje se na červené nebo desítku. Vylož jinou, nebo si lízni."
    assert czech == english | {"detail": detail}
    assert unheld["detail"].startswith("Nemáš v ruce zeleného krále.")


@pytest.mark.parametrize(
    ("roster", "detail"),
    [
        ("Jméno\nJan\nJAN", "Na řádku 3 se opakuje 'Jan' z řádku 2."),
        ("Jméno\nEva", "Řádek 2: Eva už v seznamu je."),
        ('Jméno\n"J. {row}\nK."', "je 'J. {row}\\nK.'. Odstraň ze jména řídicí znak U+000A."),
        ("Sokol,league\nOrel,hearts", "na řádku 1 je 'Sokol', 'league'."),
        ("%PDF-1.7", "Soubor je PDF."),
        pytest.param("\n" * 60_000, "až na řádek 50\u00a0001,", id="long"),
    ],
)
def test_a_roster_is_refused_in_czech_with_its_row_and_its_own_words(api, roster, detail):
    t = new_tournament(api)
    t.add("Eva")
    path = f"/v1/tournaments/{t.id}/roster"

    reply = api.request("POST", path, t.organiser, headers=CZECH, content=roster)

    assert detail in reply.json()["detail"]


@pytest.mark.parametrize(
    ("path", "body", "detail"),
    [
        ("/v1/players", {"name": " "}, "Napiš do pole `name` něco viditelného"),
        ("/v1/players", {"name": ""}, "Pole `name` je příliš krátké, nejmenší délka je 1"),
        ("/v1/players", {"name": "x" * 65}, "Pole `name` je příliš dlouhé, největší délka je 64"),
        ("/v1/leagues", {"name": "A", "divisions": 0}, "V poli `divisions` musí být aspoň 1"),
        ("/v1/leagues", {"name": "A", "divisions": 21}, "V poli `divisions` smí být nejvýš 20"),
        (
            "/v1/games/g_0/invitations",
            {"player": "Věra"},
            "Pole `player` obsahuje nepovolené znaky, nebo má špatný tvar",
        ),
    ],
)
def test_what_a_form_can_get_wrong_is_said_in_czech(api, stranger, path, body, detail):
    reply = api.post(path, stranger, body, headers=CZECH)

    assert reply.json()["detail"] == f"Oprav zadání. {detail}."


def test_a_blank_ends_at_the_first_place_where_it_can(api):
    reply = api.request("POST", "/v1/players", content=b"{name:1}", headers=CZECH)
    assert "the body" not in reply.json()["detail"]
