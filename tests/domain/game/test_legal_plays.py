"""`legal_plays` lists what a strict table accepts, and nothing else."""

from itertools import permutations

from msgspec.structs import replace

from domain.game.cards import DECK
from domain.game.legality import legal_plays
from domain.instants import DAY
from tests.domain.game.random_matches import outcome, steps
from tests.domain.table import Table


def test_a_rychlik_comes_in_every_order_that_leads_with_a_card_that_fits():
    hand = "hearts-10 bells-10 leaves-7 fero"
    table = Table.dealt(hand, "acorns-7", "acorns-8", top="hearts-9")

    assert {" ".join(cards) for cards in legal_plays(table.game, 0)} == {
        "hearts-10",
        "hearts-10 bells-10",
        "fero",
        "fero hearts-10",
        "fero hearts-10 bells-10",
    }
    assert legal_plays(table.game, 1) == ()


def test_the_plays_are_those_that_a_strict_table_accepts():
    listed = []
    for game, now, *_ in steps(every=25):
        for seat, hand in enumerate(game.round.hands):
            if len(hand) <= (5 if seat == game.round.turn else 2):
                plays = legal_plays(game, seat)
                assert sorted(plays) == sorted(laid_if_strict(game, now + DAY, seat))
                listed += plays

    assert any(len(cards) > 2 and cards[0] == "fero" for cards in listed)
    assert any(len(cards) > 2 and cards[0] != "fero" for cards in listed)


def test_a_hand_of_the_whole_pack_has_447_plays():
    game = Table.dealt(
        "leaves-7 leaves-8 leaves-9 fero", "acorns-7", "bells-7", top="hearts-9"
    ).game
    hands = tuple(card for card in DECK if card != "hearts-9"), (), ()
    plays = legal_plays(replace(game, round=replace(game.round, hands=hands)), 0)

    assert len(plays) == len(set(plays)) == 447


def laid_if_strict(game, now, seat):
    """Tries every order of every part of the hand, and returns what reached the pile."""
    settings, round_ = replace(game.settings, mode="strict"), replace(game.round, unready=())
    strict, hand = replace(game, settings=settings, round=round_), round_.hands[seat]
    tried = (
        outcome(strict, now, seat, {"type": "play", "cards": cards, "suit": "bells", "rank": "9"})
        for count in range(1, len(hand) + 1)
        for cards in permutations(hand, count)
    )
    return {events[0].cards for events in tried if isinstance(events, list)}
