"""The server's catalogues agree with each other, and with the code that asks for their messages."""

import ast
import re
from collections import Counter
from functools import cache
from typing import NamedTuple

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

from service.http.problems import CODES
from service.locales.catalogues import DEFAULT, LANGUAGES, Language, best_language
from service.locales.refusals import plain_key
from tests.support.programs import ROOT

OPTIONAL = {"also-serves"}
# Parameters that are for programs, and that a sentence need not use.
FOR_PROGRAMS = {"path", "retry_after"}
# The exceptions that carry a key, with the leading arguments that each fills in by itself.
REFUSALS = {"Refusal": [], "Busy": [], "Invalid": [ast.Constant("invalid")]}
# In English or Czech: code, a name with a joint in it, a card's code, and a programmer's words.
API_WORDING = re.compile(
    r"[`/]|\w_\w|\b(hearts|leaves|acorns|bells)-|\b(seat|místo) \d|\bevent \d|udál\w+ \d"
    r"|\b(body of|the body|token|scope|entrop|hash|haš|idempot|socket|stream|route|paramet|charset"
    r"|http|json|header[s]? at|command|příkaz|požadav|klíč)|\b(ids?|keys?|url)\b",
    re.IGNORECASE,
)
# Parameters that hold an id, a code, a seat's or an event's number, or English.
RAW = {"diagnostic", "error", "field", "path", "entrant", "player", "scope"}
RAW |= {"seat", "seq", "after", "event", "character", "part", "accepted", "feed"}
# No screen has webhooks.
UNSEEN = re.compile("bad_url|.*webhook")

every_language = pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)


class References(Visitor):
    def __init__(self, message):
        self.variables, self.messages = set(), set()
        self.visit(message)

    def visit_VariableReference(self, node):  # noqa: N802
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):  # noqa: N802
        self.messages.add(node.id.name)


class Call(NamedTuple):
    """A refusal in the source. Where its code or reason is computed, it has several `keys`."""

    place: str
    keys: set[str]
    params: set[str]


@cache
def entries(language):
    files = sorted(language.folder.glob("*.ftl"))
    return [entry for file in files for entry in parse(file.read_text(encoding="utf-8")).body]


@cache
def messages(language):
    return {e.id.name: References(e) for e in entries(language) if isinstance(e, ftl.Message)}


def variables(language, key):
    message = messages(language)[key]
    return message.variables.union(*(variables(language, other) for other in message.messages))


def needs(key):
    """What any language reads in that message."""
    return set().union(*(variables(language, key) for language in LANGUAGES.values()))


@cache
def modules():
    paths = [path for top in ("domain", "infra", "service") for path in (ROOT / top).rglob("*.py")]
    return {path.relative_to(ROOT): ast.parse(path.read_text(encoding="utf-8")) for path in paths}


def strings(node):
    constants = (each.value for each in ast.walk(node) if isinstance(each, ast.Constant))
    return {value for value in constants if isinstance(value, str)}


def calls():
    for path, module in modules().items():
        if "locales" in path.parts:  # it rebuilds refusals that were raised elsewhere
            continue
        for node in ast.walk(module):
            if isinstance(node, ast.Call) and (name := called(node)) in REFUSALS:
                codes, *reasons = (
                    {part.value} if isinstance(part, ast.Constant) else strings(module)
                    for part in [*REFUSALS[name], *node.args]
                )
                keys = {f"{code}-{reason}" for code in codes for each in reasons for reason in each}
                params = {keyword.arg for keyword in node.keywords} - {"rule"}
                yield Call(f"{path}:{node.lineno}", keys or codes, params)


def called(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", None)


@every_language
def test_a_catalogue_parses_and_defines_each_key_once(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ftl.Junk)] == []
    keys = Counter(entry.id.name for entry in entries(language) if isinstance(entry, ftl.Message))
    assert [key for key, times in keys.items() if times > 1] == []


@every_language
def test_a_language_has_the_keys_of_the_english(language):
    assert set(messages(language)) - OPTIONAL == set(messages(DEFAULT)) - OPTIONAL


@every_language
def test_a_timeline_reads_the_same_variables_in_every_language(language):
    for key in messages(DEFAULT):
        if key.startswith("timeline-"):
            assert variables(language, key) == variables(DEFAULT, key), key


@every_language
def test_every_message_can_be_said(language, caplog):
    for key in messages(language):
        assert language.say(key, **dict.fromkeys(variables(language, key), 2))
    assert caplog.messages == []


def test_every_refusal_has_a_message_and_passes_exactly_what_it_needs():
    def fits(call, key):
        return needs(key) <= call.params <= needs(key) | FOR_PROGRAMS

    found = list(calls())
    unfit = [
        f"{call.place} passes {call.params}, but the messages that the catalogues have for it read "
        f"{ {key: needs(key) for key in call.keys & set(messages(DEFAULT))} }"
        for call in found
        if not any(fits(call, key) for key in call.keys & set(messages(DEFAULT)))
    ]

    assert len(found) > 150
    assert unfit == []


def test_every_message_is_used():
    written = set().union(*map(strings, modules().values()))
    # A key may be built of a written start, such as "timeline-", and a written end.
    starts = {text for text in written if text.endswith(("-", "_"))}
    ends = written | {start + end for start in starts for end in written if start.endswith("_")}
    used = written | {start + end for start in starts for end in ends if start.endswith("-")}
    used |= {
        other
        for language in LANGUAGES.values()
        for m in messages(language).values()
        for other in m.messages
    }
    for call in calls():
        used |= {key for key in call.keys & set(messages(DEFAULT)) if needs(key) <= call.params}
    used |= set(map(plain_key, used))

    assert set(messages(DEFAULT)) - used == set()


def refusal_keys():
    codes = {"invalid", *(code for listed in CODES.values() for code in listed)}
    return [key for key in messages(DEFAULT) if key.partition("-")[0] in codes]


@every_language
def test_no_refusal_that_a_screen_shows_speaks_of_the_api(language):
    keys = [key for key in refusal_keys() if not UNSEEN.match(key)]
    given = {name: "raw_value" if name in RAW else 2 for key in keys for name in needs(key)}
    given |= {"card": "leaves-king", "suit": "hearts"}
    said = [
        language.say(plain_key(key), **given | {"rank": rank})
        for key in keys
        for rank in ("7", "8", "ace")
    ]

    assert len(keys) > 250
    assert {sentence for sentence in said if API_WORDING.search(sentence)} == set()


def test_a_plain_sentence_needs_no_more_than_its_refusal_passes():
    assert [key for key in refusal_keys() if not needs(plain_key(key)) <= needs(key)] == []


@pytest.mark.parametrize("number", [1234, 10**40])
def test_a_number_is_written_in_plain_digits(number):
    assert DEFAULT.say("not_found-seat", seat=number) == f"This game has no seat {number}."


def test_a_message_that_is_missing_or_broken_is_said_in_english(tmp_path):
    (tmp_path / "qaa").mkdir()
    catalogue = "timeline-stood = { $name } stax.\ntimeline-joined = { $nmae } sidax.\n"
    (tmp_path / "qaa" / "timeline.ftl").write_text(catalogue)
    language = Language(tmp_path / "qaa")

    said = [language.say(f"timeline-{key}", name="Ota") for key in ("stood", "joined", "vacated")]

    assert said == ["Ota stax.", "Ota sits down.", "Ota gets up."]


@pytest.mark.parametrize("header", [None, "en", "de", "en, cs;q=0.5", "cs;q=0", "*", ";;,"])
def test_english_is_the_default(header):
    assert best_language(header).code == "en"


@pytest.mark.parametrize("header", ["CS-cz", "de, cs;q=0.1", "en;q=0.5, cs", "sk-SK, en;q=0.9"])
def test_czechs_and_slovaks_get_czech(header):
    assert best_language(header).code == "cs"
