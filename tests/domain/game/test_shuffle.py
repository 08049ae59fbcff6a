"""The shuffle is fair, depends on everyone's entropy, and never changes."""

from collections import Counter
from itertools import permutations, product

from domain.game.cards import DECK
from domain.game.seed import commitment, shuffle
from domain.shuffle import _below, shuffled
from tests.domain.table import Table, secret

KEY = bytes(range(32))


def chi_squared(counts, cells):
    expected = counts.total() / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


def first_deck(*secrets, seed=0):
    """The deck if each seat commits to the secret of that number, or with None to none."""
    table = Table(joined=0, seed=seed)
    sent = {seat: secret(number) for seat, number in enumerate(secrets) if number is not None}
    for seat in range(3):
        table.join(seat, entropy_hash=sent[seat][1] if seat in sent else None)
    for seat, (entropy, _) in sent.items():
        table.reveal(seat, entropy)
    return shuffle(table.game, DECK, "deal/1")


def test_every_order_of_four_cards_is_as_likely():
    orders = Counter(shuffled("abcd", KEY, str(number)) for number in range(6000))

    assert chi_squared(orders, list(permutations("abcd"))) < 49.7  # 23 degrees, p = 0.001


def test_every_card_is_as_likely_in_every_position():
    decks = (shuffled(DECK, KEY, str(number)) for number in range(2000))
    places = Counter(place for deck in decks for place in enumerate(deck))

    assert chi_squared(places, list(product(range(33), DECK))) < 1206  # p = 0.001


def test_a_word_that_would_favour_low_indices_is_skipped():
    """Too rare to meet through `shuffled`: 4 words in 2**32, for a whole deck."""
    assert _below(33, iter([2**32 - 4, 7])) == 7
    assert _below(33, iter([2**32 - 5, 7])) == 32


def test_the_seed_and_each_players_entropy_change_the_deck():
    decks = [
        first_deck(None, None, None),
        first_deck(None, None, None, seed=1),
        first_deck(1, None, None),
        first_deck(None, 1, None),
        first_deck(None, None, 1),
        first_deck(1, 2, None),
        first_deck(2, 1, None),
    ]

    assert len(set(decks)) == len(decks)


def test_each_round_is_shuffled_afresh():
    table = Table(seats=4, practice={"dealer": 3})
    first = table.game.round.stock

    table.resign(0)

    assert table.game.round.stock[-len(first) :] != first


def test_the_commitment_is_public_before_anyone_joins():
    table = Table(joined=0)

    assert table.shown()[0]["commitment"] == commitment(table.game.seed)


def test_a_known_key_gives_a_known_order():
    """Stored games are verified against this shuffle, so it may never change."""
    assert shuffled(range(10), KEY, "deal/1") == (3, 4, 6, 1, 0, 7, 2, 8, 9, 5)


def test_a_known_seed_and_entropy_give_a_known_deal_under_version_1():
    table = Table(joined=0, seed=0, version=1)
    for seat, entropy in enumerate(["c0ffee", None, "42"]):
        table.join(seat, entropy=entropy)

    assert (table.round["dealer"], table.round["top"]) == (2, "leaves-9")
    assert table.hand(0) == {"acorns-9", "acorns-ober", "fero", "hearts-unter", "leaves-ober"}
