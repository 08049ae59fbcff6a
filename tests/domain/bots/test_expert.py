from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from bench.bots import play_matches
from domain.bots import expert, strong
from domain.bots.house import next_bot_action
from domain.bots.memory import remember
from domain.bots.odds import PACK, count_cards
from domain.bots.stakes import weigh_stakes
from domain.game.commands import Play
from domain.game.rules import HouseRules
from domain.game.state import Seat
from tests.domain.game.random_matches import outcome, steps
from tests.domain.game.test_secrecy import rearranged, view
from tests.domain.table import Table

THREE = "bells-7 bells-8 bells-9"
MANY = "acorns-7 acorns-8 acorns-10 acorns-ace leaves-8 leaves-10"


def choice(game, seat=0):
    return expert.choose(view(game, seat), remember(game))


def position(*hands, top="hearts-9", starting_cards=(5, 5, 5), points=(0, 0, 0), **settings):
    """Seat 0 is on turn, in a match that stands like this."""
    game = Table.dealt(*hands, top=top, **settings).game
    standings = zip(game.seats, starting_cards, points, strict=True)
    return replace(game, seats=tuple(Seat(s.player, n, points=p) for s, n, p in standings))


def turns(every):
    """Games from the random matches, with the seat on turn."""
    games = [step.game for step in steps(every) if step.game.round]
    return [(game, game.round.turn) for game in games if game.round.turn is not None]


def test_its_choice_is_the_same_wherever_the_unseen_cards_are():
    rng, plays = Random(0), 0
    for game, seat in turns(every=11):
        action = choice(game, seat)
        assert choice(rearranged(game, game.round.hands[seat], rng), seat) == action
        plays += isinstance(action, Play)
    assert plays > 300


def test_it_makes_no_fault_in_whatever_position_others_leave():
    for game, seat in turns(every=13):
        if not game.round.unready:
            later = game.at + 10_000
            events = outcome(game, later, seat, msgspec.to_builtins(choice(game, seat)))
            assert not any(getattr(event, "fault", None) for event in events)


@pytest.mark.parametrize(
    ("seats", "rules"),
    [
        (3, HouseRules(starting_cards=3, eight_answers_eight=True, ranking="after_loss")),
        (5, HouseRules(starting_cards=6, rounds=4, stops_stack=True, false_challenge="draw")),
    ],
)
def test_it_plays_whole_matches_under_house_rules(seats, rules):
    score = play_matches(range(4), seats, "expert", "regular", rules)
    assert score.faults == score.others_faults == 0


def test_it_comes_first_in_most_matches_against_random_play():
    assert play_matches(range(30), seats=4, level="expert", against="random").wins > 15


def test_it_closes_on_the_leader_but_not_to_end_a_match_that_it_is_losing():
    hands = "leaves-ober", THREE, MANY
    assert choice(position(*hands, starting_cards=(3, 1, 4))).cards == ("leaves-ober",)
    assert choice(position(*hands, starting_cards=(4, 3, 1))).cards == ("leaves-ober",)
    assert not isinstance(choice(position(*hands, starting_cards=(3, 4, 1))), Play)


def test_the_house_plays_an_expert_as_one_until_its_patience_ends():
    game = position("leaves-ober", THREE, MANY, starting_cards=(3, 4, 1))
    game = replace(game, seats=(Seat("house_bot_expert_1", 3), *game.seats[1:]))
    regulars = strong.choose(view(game, 0))
    assert next_bot_action(game).action == choice(game) != regulars
    late = replace(game, round=replace(game.round, plays_and_draws=expert.PATIENCE))
    assert next_bot_action(late).action == regulars


def test_it_finds_the_close_among_more_plays_than_it_weighs():
    hand = "hearts-ober leaves-ober acorns-ober bells-ober fero"
    play = choice(position(hand, THREE, MANY))
    assert (len(play.cards), play.cards[-1]) == (5, "hearts-ober")


@pytest.mark.parametrize(
    ("starting_cards", "points", "leader"),
    [((4, 5, 3), (0, 90, 0), 1), ((4, 4, 4), (50, 90, 10), 2)],
)
def test_its_rival_is_the_leader_by_cards_and_then_by_points(starting_cards, points, leader):
    game = position("hearts-10", THREE, MANY, starting_cards=starting_cards, points=points)
    seen = view(game, 0)
    rivalry = weigh_stakes(seen, seen.you, seen.round, remember(game)).rivalry
    assert rivalry[leader] > 0 > rivalry[3 - leader]


def test_its_card_counting_never_rules_out_the_truth_and_uses_a_reshuffle():
    certainties = 0
    for game, seat in turns(every=11):
        seen, round_ = view(game, seat), game.round
        stock, opposing = count_cards(seen.you, seen.round, remember(game))
        held = PACK - {*round_.pile, *round_.stock, *seen.you.hand}
        assert all(stock.chance({card}) > 0 for card in round_.stock)
        assert all(opposing.chance({card}) > 0 for card in held)
        assert opposing.chance(PACK) == pytest.approx(1 if held else 0)
        assert opposing.chance({*round_.pile, *seen.you.hand}) == 0
        certainties += bool(round_.stock) and any(stock.chance({card}) == 0 for card in held)
    assert certainties > 50
