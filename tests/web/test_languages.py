import pytest
from litestar.testing import create_test_client
from playwright.sync_api import expect

from service.locales.catalogues import Language
from service.reference import web_client

SAY = """async ([key, variables]) => (await import("/web/core/language.js")).t(key, variables)"""


@pytest.mark.parametrize(
    ("accepted", "language"),
    [("cs-CZ,en;q=0.8", "cs"), ("sk", "cs"), ("de,cs;q=0.5", "cs"), ("en,cs", "en"), ("de", "en")],
)
def test_the_catalogue_is_in_the_preferred_language(api, accepted, language):
    response = api.http.get("/web/catalogues", headers={"accept-language": accepted})
    assert response.headers["content-language"] == language
    assert "Accept-Language" in response.headers["vary"]
    assert [catalogue["language"] for catalogue in response.json()] == [language]


def test_one_language_is_not_taken_for_another_in_a_cache(api):
    etag = api.http.get("/web/catalogues", headers={"accept-language": "en"}).headers["etag"]
    headers = {"accept-language": "cs", "if-none-match": etag}
    assert api.http.get("/web/catalogues", headers=headers).status_code == 200


def test_czech_has_its_plurals_genders_and_prepositions(visitor):
    page = visitor(locale="sk-SK").open("/host")
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "cs")
    for key, variables, text in [
        ("table-cards", {"count": 1}, "1 karta"),
        ("table-cards", {"count": 3}, "3 karty"),
        ("table-cards", {"count": 5}, "5 karet"),
        ("cards-name-hearts-king", {}, "červený král"),
        ("cards-name-hearts-7", {}, "červená sedma"),
        ("cards-name-hearts-ace", {}, "červené eso"),
        ("tournament-round-of", {"round": 1, "rounds": 3}, "1. kolo ze 3"),
        ("tournament-round-of", {"round": 1, "rounds": 5}, "1. kolo z 5"),
        ("people-row", {"row": 1234}, "Řádek 1234"),
    ]:
        assert page.evaluate(SAY, [key, variables]) == text


def test_a_new_language_needs_only_a_catalogue_and_falls_back_on_english(
    visitor, tmp_path, monkeypatch
):
    catalogue = tmp_path / "pl/web/home.ftl"
    catalogue.parent.mkdir(parents=True)
    catalogue.write_text(
        "home-play-bots = Graj z botami\n"
        "table-cards = { $count ->\n  [few] { $count } karty\n *[other] { $count } kart\n}\n"
    )
    monkeypatch.setattr(web_client, "best_language", lambda _: Language(tmp_path / "pl"))
    with create_test_client(web_client.router) as client:
        served = client.get("/web/catalogues").json()

    person = visitor()
    person.page.route("/web/catalogues", lambda route: route.fulfill(json=served))
    page = person.open("/")
    expect(page.get_by_role("button", name="Graj z botami")).to_be_visible()
    expect(page.get_by_role("button", name="Invite friends")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "pl")
    assert page.evaluate(SAY, ["table-cards", {"count": 22}]) == "22 karty"
    page.get_by_role("link", name="How to play").click()
    with page.expect_request("/v1/rules") as request:
        page.get_by_role("link", name="The full rules").click()
    assert request.value.headers["accept-language"] == "pl"
