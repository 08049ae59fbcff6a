"""Checking in at an online fixture, and out again."""

from tests.domain.replay.forging import verified
from tests.domain.table import secret
from tests.service.leagues.club import game_at
from tests.support.api import ok, refusal


def test_checking_out_keeps_the_seat_and_drops_the_commitment_until_the_seats_are_fixed(club):
    fixtures = club.fixtures()
    club.settle()
    game = game_at(club, *fixtures.tables())
    (old, old_hash), (new, new_hash) = secret(0), secret(1)
    before = game.view()
    assert before["tournament"]["all_or_none"]

    ok(game.post("join", 0, {"entropy_hash": old_hash}))
    for _ in range(2):
        view = ok(game.post("leave", 0))
        assert (view["seats"], view["tournament"]) == (before["seats"], before["tournament"])
    for seat in (1, 2):
        assert "reveal" not in ok(game.join(seat))

    assert ok(game.post("join", 0, {"entropy_hash": new_hash}))["reveal"]["seats"] == [0]
    assert refusal(game.post("leave", 0)) == (422, "wrong_phase")
    assert refusal(game.post("reveal", 0, {"entropy": old})) == (422, "bad_entropy")
    assert ok(game.post("reveal", 0, {"entropy": new}))["status"] == "playing"
    assert refusal(game.post("leave", 0)) == (422, "wrong_phase")

    ok(game.send(2, "resign"))
    assert verified(ok(game.get("record", 0))).game.seats[0].entropy == new
