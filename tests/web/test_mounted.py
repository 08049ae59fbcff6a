"""The pages, when the app is mounted at /fero in another."""

import pytest
from playwright.sync_api import expect

from tests.service.oauth.apps import App
from tests.support.api import Api, ok
from tests.support.other_servers import OtherServer, migrated_storage
from tests.support.tournaments import new_tournament
from tests.web.browsing import press


@pytest.fixture(scope="module")
def mounted(storage, tmp_path_factory):
    data = tmp_path_factory.mktemp("mounted") / "data"
    urls = migrated_storage(storage, data)
    with OtherServer("mounted", data, urls) as server, Api(server.url) as api:
        yield api


def test_a_device_is_allowed_on_the_consent_page(mounted, visitor):
    app, vera = App(mounted), mounted.player()
    device, page = app.device(), visitor(vera).page

    page.goto(device["verification_uri_complete"])
    press(page, "Allow")

    expect(page.get_by_role("button", name="Allow", exact=True)).to_have_count(0)
    assert ok(app.poll(device))["access_token"]


@pytest.mark.parametrize("slash", ["", "/"])
def test_a_table_follows_its_game(mounted, visitor, slash):
    game = mounted.game(turn_seconds=None)
    page = visitor(game.players[0]).page

    page.goto(f"{mounted.url}{slash}#/game/{game.id}")
    expect(page.locator(".card-line")).to_be_visible()
    ok(game.send(1, "resign"))

    expect(page.get_by_role("button", name="Rematch")).to_be_visible()


def test_embedded_standings_load_and_link_to_the_web_client(mounted, visitor):
    tournament, page = new_tournament(mounted, 3), visitor().page

    page.goto(f"{mounted.url}/embed/standings?tournament={tournament.id}")

    link = f"{mounted.url}/#/tournament/{tournament.id}"
    expect(page.locator(f"a[href^='{link}']")).to_be_visible()


def test_the_docs_page_sends_its_requests_to_the_prefix(mounted, visitor):
    page = visitor().page
    page.goto(f"{mounted.url}/docs")
    expect(page.locator(".servers option")).to_have_text("/fero")
    assert ok(mounted.get("/openapi.json"))["servers"] == [{"url": "/fero"}]
