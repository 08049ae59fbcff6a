"""A refusal says what is wrong in words, and cites a rule that a player can look up."""

import re

import pytest

from domain.game.faults import RULE_BROKEN
from domain.refusal import Refusal
from service.locales.refusals import detail
from tests.domain.game.positions import (
    closing_table,
    empty_handed_table,
    quiet_table,
    thin_stock_table,
)
from tests.domain.game.random_matches import outcome, steps
from tests.domain.table import Table
from tests.support.languages import ENGLISH
from tests.support.programs import ROOT

RULEBOOK = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
RULES = set(re.findall(r"^\*\*([A-Z]\d)\. ", RULEBOOK, re.MULTILINE))
API = (ROOT / "docs" / "http.md").read_text(encoding="utf-8")
NAMES = API[API.index("| The faults of F1") : API.index("## Errors and retries")]
FAULTS = re.findall(r"`(\w+)`", NAMES.splitlines()[0])
CODES = {*FAULTS, *re.findall(r"^\| `(\w+)` \|", NAMES, re.MULTILINE)}


def refusal_of(table, seat, command):
    with pytest.raises(Refusal) as raised:
        table.send(seat, command)
    return raised.value


@pytest.fixture(scope="module")
def refusals():
    """Those of the random matches, and those that they seldom or never meet."""
    met = [result for step in steps() if isinstance(result := outcome(*step), Refusal)]
    dry, deciding, over = thin_stock_table(), empty_handed_table(mode="strict"), quiet_table()
    dry.draw(0)
    dry.draw(1)
    deciding.draw(0)
    over.resign(0)
    return [
        *met,
        refusal_of(dry, 0, {"type": "draw"}),
        refusal_of(deciding, 0, {"type": "draw"}),
        refusal_of(deciding, 1, {"type": "draw"}),
        refusal_of(closing_table(), 0, {"type": "accept"}),
        refusal_of(over, 1, {"type": "draw"}),
        refusal_of(Table(joined=2), 0, {"type": "draw"}),
    ]


def test_the_docs_list_exactly_the_codes_of_play(refusals):
    assert {refusal.code for refusal in refusals} == CODES | {"stale"}


def test_every_refusal_under_the_rules_cites_one_from_the_rulebook(refusals):
    assert {refusal.rule for refusal in refusals if refusal.code != "stale"} <= RULES


def test_every_fault_cites_a_rule_from_the_rulebook():
    assert set(RULE_BROKEN.values()) <= RULES


def test_every_refusal_is_explained_in_sentences(refusals):
    for said in {detail(refusal, ENGLISH) for refusal in refusals}:
        assert re.fullmatch(r"[A-Z]\S*( \S+){4,}\.", said)
        assert not re.search(r"None|[_{}()<>\[\]]", said)


@pytest.mark.parametrize(
    ("top", "advice"),
    [
        ("hearts-10", "the pile demands hearts or 10"),
        ("hearts-ober", "the pile demands hearts."),
        ("hearts-7", "Lay a seven or the king of leaves, or draw 2 cards"),
        ("hearts-ace", "Lay an ace or the king of leaves, or stand"),
        ("hearts-8", "Lay the king of leaves, or stand"),
    ],
)
def test_a_wrong_card_is_answered_with_what_would_be_right(top, advice):
    table = Table.dealt("bells-king", "leaves-9", "bells-9", top=top, mode="strict")

    assert advice in detail(
        refusal_of(table, 0, {"type": "play", "cards": ["bells-king"]}), ENGLISH
    )
