import re

import pytest
from msgspec import json
from playwright.sync_api import expect

from service.reference.rulebook import rulebook
from service.reference.schemas import Grid
from tests.support.api import ok
from tests.web.browsing import DESKTOP


def outline(language):
    """For each block of each chapter: its rule or its size, and the rules that it cites."""

    def block(block):
        if isinstance(block, Grid):
            return [
                [span.cites for cell in row for span in cell if span.cites] for row in block.rows
            ]
        rulings = sum(span.text.count("†") for span in block.spans)
        return block.rule, rulings, [span.cites for span in block.spans if span.cites]

    return [[*map(block, chapter.blocks)] for chapter in rulebook(language).chapters]


def test_the_czech_has_the_same_rules_rulings_and_citations_as_the_english():
    assert outline("cs") == outline("en")


@pytest.mark.parametrize("language", ["en", "cs"])
def test_the_rulebook_has_no_wording_of_the_api(language):
    book = json.encode(rulebook(language)).decode()
    assert not re.findall(r'"code"|\w_\w|[Ss]erver|\bAPI\b|\bhash\b', book)


def test_every_rule_that_is_cited_is_stated_once(api):
    book = api.get("/v1/rules")
    blocks = [block for chapter in ok(book)["chapters"] for block in chapter["blocks"]]
    stated = [block["rule"] for block in blocks if block.get("rule")]
    assert "F4" in stated
    assert len(stated) == len(set(stated))
    assert set(re.findall(r'"cites":"(\w+)"', book.text)) <= set(stated)


def test_a_link_opens_the_rules_at_one_of_them(visitor):
    reader = visitor(size=DESKTOP)
    page = reader.open("/rules?rule=F4")
    expect(page.get_by_text("Getting away with it.")).to_be_in_viewport()

    page.locator("[data-rule=F7]").get_by_role("link", name="F1").click()
    expect(page.locator("[data-rule=F1]")).to_be_focused()
    reader.inspect("rules")


def test_a_czech_browser_gets_a_short_guide_in_pictures_and_then_the_czech_rules(visitor):
    reader = visitor(locale="cs-CZ")
    page = reader.open("/rules")
    expect(page.get_by_role("img", name="zelený král")).to_be_visible()
    expect(page.get_by_role("link", name="Nauč se to hrou")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollHeight / innerHeight") < 4
    reader.inspect("guide")

    page.get_by_role("link", name="Úplná pravidla").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Pravidla hry Fero")
    page.get_by_role("button", name="Zápas a pivo").click()
    expect(page.get_by_text("Sekera.", exact=False).first).to_be_in_viewport()
