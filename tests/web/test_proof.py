"""A device checks its finished games. It plays them on plain http, with no WebCrypto."""

import json
from hashlib import sha256

import pytest
from playwright.sync_api import expect

from tests.domain.replay.forging import FORGER, first, resealed, verified
from tests.support.api import ok
from tests.web.browsing import PLAIN_HOST, press
from tests.web.playing import revealed

FAILED = "This game failed its check"


@pytest.fixture
def table(api, visitor):
    """A game in play, and Honza, whose browser has taken the last seat."""
    game = api.game(3, joined=2, turn_seconds=None)
    honza = visitor(game.player(2))
    origin = api.url.replace("127.0.0.1", PLAIN_HOST)
    honza.page.goto(f"{origin}/#/join/{game.id}?invite={game.invite}")
    assert honza.page.evaluate("!isSecureContext && crypto.subtle === undefined")
    expect(honza.page.locator(".hand button")).to_have_count(5)
    return game, honza


def serve(page, game, forge):
    """Has the server send another record, and own the key that forgers sign with."""

    def send_record(route):
        route.fulfill(json=forge(ok(game.get("record"))))

    keys = ok(game.api.get("/v1/keys"))
    keys["items"].append(keys["items"][0] | {"public_key": FORGER})
    page.route("**/record", send_record)
    page.route("**/v1/keys", lambda route: route.fulfill(json=keys))


def saved(page, button):
    with page.expect_download() as download:
        press(page, button)
    return json.loads(download.value.path().read_bytes())


def with_another_top_card(record):
    deal = first(record, "round_dealt")
    deal["top"], deal["stock"][0] = deal["stock"][0], deal["top"]
    return record


def rewritten(record):
    """Sound in itself, so only a kept hash can show that it is not the game that was played."""
    record["events"][1]["at"] += 1
    record["events"][1]["cause"]["arrived"] += 1
    return resealed(record)


def test_the_result_says_what_was_proved_and_when_the_record_is_not_to_be_trusted(table):
    game, honza = table
    page, line = honza.page, honza.page.locator(".proof")
    honza.expect_failed_request(404)
    page.route("**/record", lambda route: route.fulfill(status=404, json={"code": "not_found"}))
    ok(game.send(0, "resign"))
    expect(line).to_contain_text("could not be checked just now")

    page.unroute("**/record")
    press(page, "Check again")
    expect(line).to_contain_text("Fair shuffle: this device helped to shuffle")
    page.get_by_text("What this does not prove").click()
    honza.inspect("proof-fair")
    evidence, joined = saved(page, "Save my evidence"), game.events()[3]
    assert revealed(game) == [2]
    assert sha256(bytes.fromhex(evidence["secret"])).hexdigest() == joined["entropy_hash"]

    serve(page, game, with_another_top_card)
    page.reload()
    expect(line).to_contain_text(FAILED)
    expect(line).to_be_in_viewport()
    honza.inspect("proof-failed")
    assert "does not match its hash" in saved(page, "Save my evidence")["finding"]


def test_a_rewritten_record_fails_against_the_kept_hashes_though_the_result_is_never_opened(table):
    game, honza = table
    page = honza.page
    serve(page, game, rewritten)
    page.evaluate("location.hash = '#/'")
    expect(page.get_by_role("button", name="Play against bots")).to_be_visible()
    ok(game.send(0, "resign"))

    expect(page.get_by_role("dialog")).to_contain_text(FAILED)
    honza.inspect("proof-warning")
    assert "the hash that you kept" in saved(page, "Save my evidence")["finding"]
    assert verified(saved(page, "Save the record"))

    page.reload()
    press(page, "I understand")
    entry = page.evaluate("key => JSON.parse(localStorage[key])", f"fero.game.{game.id}")
    assert entry["checked"]


def test_a_shared_replay_claims_only_what_the_record_shows(api, visitor):
    game = api.game(3)
    ok(game.send(0, "resign"))
    code = ok(game.post("shares", 0))["code"]
    page = visitor().open(f"/replay/{game.id}?share={code}")
    expect(page.locator(".proof")).to_contain_text("only a device that helped to shuffle can tell")
