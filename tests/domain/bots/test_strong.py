import pytest

from bench.bots import play_matches
from domain.bots import strong
from domain.game.commands import Call, Draw, Stand
from domain.game.view import player_view, spectator_view
from tests.domain.table import Table

OTHERS = "bells-7 bells-8 bells-9", "acorns-7 acorns-8 acorns-9"


def choice(table, seat=0):
    public = spectator_view(table.game, {s.player: s.player for s in table.game.seats})
    return strong.choose(player_view(public, table.game, seat))


def lead(hand, top, others=OTHERS):
    return choice(Table.dealt(hand, *others, top=top))


def test_it_comes_first_in_most_matches_against_random_play():
    score = play_matches(range(120), seats=4, level="regular", against="random")
    assert score.wins >= 60
    assert score.faults == score.others_faults == 0


def test_it_sheds_its_dearest_card():
    assert lead("hearts-king hearts-8 hearts-10", top="hearts-9").cards == ("hearts-8",)


def test_it_closes_with_the_red_ober_on_top_and_fero_underneath():
    play = lead("hearts-ober leaves-ober bells-ober fero", top="hearts-9")
    assert (len(play.cards), play.cards[0], play.cards[-1]) == (4, "fero", "hearts-ober")


def test_it_keeps_an_ober_to_close_with():
    assert lead("leaves-ober hearts-king", top="hearts-9").cards == ("hearts-king",)


def test_it_lets_the_red_ober_go_when_an_opponent_may_close():
    hand, others = "hearts-ober hearts-king leaves-10", ("bells-7", OTHERS[1])
    play = lead(hand, top="hearts-9", others=others)
    assert (play.cards, play.suit) == (("hearts-ober",), "leaves")


def test_a_rychlik_ends_in_a_suit_that_it_can_follow():
    play = lead("hearts-10 leaves-10 bells-10 leaves-9", top="hearts-9")
    assert play.cards == ("hearts-10", "bells-10", "leaves-10")


def test_an_unter_names_the_rank_that_it_most_wants_rid_of():
    assert lead("bells-unter leaves-ace bells-king", top="hearts-9").rank == "ace"


def test_fero_gives_away_a_bad_hand_but_not_a_good_one():
    short = OTHERS[0], "acorns-7 acorns-8"
    assert lead("fero hearts-8 hearts-ace", "leaves-9", (OTHERS[0], "acorns-7")).cards == ("fero",)
    assert isinstance(lead("fero bells-king", "leaves-9", short), Draw)


def test_it_answers_a_seven_but_saves_the_green_king_from_a_mere_stop():
    assert lead("leaves-king hearts-10", top="hearts-7").cards == ("leaves-king",)
    assert isinstance(lead("leaves-king hearts-10", top="hearts-ace"), Stand)


@pytest.mark.parametrize(("drawn", "lays"), [("bells-ace", True), ("acorns-ace", False)])
def test_when_deciding_it_lays_or_calls(drawn, lays):
    hands = "hearts-10", "leaves-10 leaves-9 leaves-7", "bells-10 bells-9 bells-7"
    table = Table.dealt(*hands, top="hearts-9", stock=drawn)
    for seat, hand in enumerate(hands):
        table.play(seat, hand.split()[0])
    table.draw(0)
    assert choice(table).cards == (drawn,) if lays else isinstance(choice(table), Call)


def test_it_waits_for_its_turn_and_for_the_referee():
    table = Table.dealt("hearts-10 hearts-king", *OTHERS, top="hearts-9")
    assert choice(table, seat=1) is None
    table.referee("pause")
    assert choice(table) is None
