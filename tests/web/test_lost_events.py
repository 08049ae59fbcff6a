"""A table whose server has lost its last move."""

import pytest
from playwright.sync_api import expect

from tests.support.api import ok
from tests.support.postgres import lose_events
from tests.support.waiting import eventually
from tests.web.playing import dealt, expect_on_top, seated

HANDS = "hearts-10 hearts-king bells-9", "leaves-10 leaves-king bells-10", "acorns-9 acorns-10"


@pytest.mark.parametrize("away", [False, True], ids=["following", "offline"])
def test_the_table_says_so_and_shows_what_the_log_has(api, cluster, visitor, away):
    game = dealt(api, *HANDS, turn_seconds=None)
    honza, seq = seated(visitor, game, 1), game.view()["seq"]
    ok(game.send(0, "play", "hearts-10"))
    expect_on_top(honza.page, "hearts-10")

    honza.expect_failed_request("ERR_INTERNET_DISCONNECTED")
    honza.expect_failed_request(409)
    honza.context.set_offline(away)
    lose_events(cluster[0].urls.database, game.id, seq)
    honza.context.set_offline(False)

    expect(honza.page.locator(".toast")).to_contain_text("The server lost the last moves")
    expect_on_top(honza.page, "hearts-9")
    eventually(lambda: game.events()[-1]["type"] == "history_lost")
    ok(game.send(0, "play", "hearts-king"))
    expect_on_top(honza.page, "hearts-king")
