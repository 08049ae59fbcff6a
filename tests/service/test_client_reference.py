"""The pack and the QR encoder."""

import pytest
import segno

from domain.game.cards import DECK
from service.reference.qr import LONGEST_TEXT
from tests.support.api import ok, refusal


@pytest.fixture(scope="module")
def facts(api):
    return {facts["card"]: facts for facts in ok(api.get("/v1/cards"))["cards"]}


def having(facts, field, value):
    return {card for card in facts if facts[card][field] == value}


def test_every_card_is_listed_with_its_points(facts):
    assert tuple(facts) == DECK
    assert [facts[card]["points"] for card in ("hearts-8", "bells-8", "fero")] == [50, 8, 0]


def test_cards_are_labelled_in_the_language_asked_for(api, facts):
    czech = ok(api.get("/v1/cards", language="cs"))
    ober = next(each for each in czech["cards"] if each["card"] == "leaves-ober")

    assert (ober["label"], ober["short"]) == ("zelený svršek", "🍃Sv")
    assert (czech["labels"]["bells"], czech["labels"]["7"]) == ("kule", "sedma")
    assert ">Sv</text>" in api.http.get(ober["picture"]).text
    assert [facts[card]["short"] for card in ("hearts-10", "fero")] == ["❤️10", "🃏Fero"]
    for field in ("label", "short", "picture"):
        assert len({each[field] for each in facts.values()}) == len(DECK)


def test_a_picture_may_be_cached_but_a_missing_one_may_not(api, facts):
    picture = api.http.get(facts["fero"]["picture"])
    missing = api.http.get("/cards/en/hearts-6.svg")

    assert picture.headers["content-type"].startswith("image/svg+xml")
    assert picture.headers["cache-control"] == "public, max-age=604800"
    assert refusal(missing) == (404, "not_found")
    assert "max-age" not in missing.headers.get("cache-control", "")


def test_obers_name_a_suit_or_close_and_unters_name_a_rank(facts):
    assert having(facts, "names", "suit") == having(facts, "rank", "ober")
    assert having(facts, "closes", True) == having(facts, "rank", "ober")
    assert having(facts, "names", "rank") == having(facts, "rank", "unter")


def test_a_rychlik_is_one_rank_with_fero_beneath_it(facts):
    assert facts["bells-7"]["goes_with"] == ["hearts-7", "leaves-7", "acorns-7", "fero"]
    assert len(facts["fero"]["goes_with"]) == 32
    assert having(facts, "goes_under", True) == {"fero"}


def test_the_cards_that_do_something_say_what(facts):
    own = {"leaves-king": "shield", "acorns-9": "reverse", "fero": "pass_hands"}
    by_rank = {"7": "draw_two", "8": "stop", "ace": "stop"}
    expected = {card: own.get(card) or by_rank.get(facts[card]["rank"]) for card in DECK}
    assert {card: facts[card]["effect"] for card in DECK} == expected | {"hearts-ober": "double"}


def test_a_qr_code_is_the_rows_of_its_modules(api):
    link = "https://fero.example/#/join/g_1?invite=žluťoučký"
    rows = ok(api.post("/v1/qr-codes", body={"text": link}))["rows"]
    expected = segno.make_qr(link, error="m", encoding="utf-8").matrix
    assert [[int(module) for module in row] for row in rows] == [list(row) for row in expected]
    assert rows[0].startswith("11111110")


def test_the_longest_text_fits_whatever_its_characters(api):
    rows = ok(api.post("/v1/qr-codes", body={"text": "🍺" * LONGEST_TEXT}))["rows"]
    assert {len(row) for row in rows} == {len(rows)}


@pytest.mark.parametrize("length", [0, LONGEST_TEXT + 1])
def test_no_text_or_too_much_is_refused(api, length):
    assert refusal(api.post("/v1/qr-codes", body={"text": "x" * length})) == (400, "malformed")
