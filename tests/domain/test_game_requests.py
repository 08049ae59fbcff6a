import pytest

from domain import game_requests as r
from domain.cause import Cause
from domain.chain import canonical
from domain.game.commands import Draw, Join, Pause
from domain.game.evolve import fold
from domain.game.outages import NO_OUTAGES
from tests.domain.table import START, Table, refused, types

SEED = bytes(32)
FREE = {"join": Join(), "admission": r.Admission()}


def ask(game, asked, player, by="player"):
    return r.decide_request(game, Cause(asked, by, START - 5, player), START, NO_OUTAGES)


def test_a_creator_takes_the_first_seat_and_only_the_join_is_stored_as_the_cause():
    created, joined = ask(None, r.Create("g_1", Table().game.settings, SEED, **FREE), "p0")

    assert (created.creator, created.cause, joined.seat) == ("p0", None, 0)
    assert canonical(joined.cause) == (
        b'{"arrived":1799999999995,"by":"player","command":{"type":"join"},"player":"p0"}'
    )


@pytest.mark.parametrize("game", [None, Table(joined=1).game])
def test_to_a_stranger_a_private_game_is_like_a_missing_one(game):
    for asked in (r.TakeSeat(invited=False, **FREE), Draw()):
        with refused("not_found"):
            ask(game, asked, "stranger")


def test_an_invitation_or_a_referees_role_opens_a_private_game():
    invited = r.TakeSeat(invited=True, **FREE)
    assert types(ask(Table(joined=1).game, invited, "guest")) == ["player_joined"]
    assert types(ask(Table().game, Pause(), "judge", by="referee")) == ["game_paused"]


@pytest.mark.parametrize(
    ("admission", "code"),
    [
        (r.Admission(limit_reached=20), "too_many_games"),
        (r.Admission(outside_league=True), "forbidden"),
    ],
)
def test_what_keeps_a_newcomer_out_does_not_refuse_one_who_is_seated(admission, code):
    game, asked = Table(joined=1).game, r.TakeSeat(True, join=Join(), admission=admission)

    with refused(code):
        ask(game, asked, "p1")
    assert ask(game, asked, "p0") == []


def test_a_quick_match_has_no_creator_and_refuses_even_its_own_players_once_it_has_begun():
    asked, game = r.TakeQuickSeat("g_1", Table().game.settings, SEED, **FREE), None
    for player in ("p0", "p1", "p2"):
        game = fold(ask(game, asked, player), game)

    assert (game.created.creator, game.status) == (None, "playing")
    with refused("wrong_phase"):
        ask(game, asked, "p0")


def test_only_a_player_of_the_last_game_asks_for_its_rematch():
    last = Table()
    last.resign(0)
    asked = r.AskForRematch(last.game, False, "g_next", SEED, **FREE)

    with refused("not_seated"):
        ask(None, asked, "stranger")
    rematch = fold(ask(None, asked, "p1"))
    assert types(ask(rematch, asked, "p2")) == ["player_joined"]
