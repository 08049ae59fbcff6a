"""Over random positions: a mask is the rules' own legality, and an observation keeps secrets."""

import copy
import re
from functools import cache
from itertools import permutations
from random import Random

from msgspec.structs import replace

from domain.cause import Cause
from domain.game.cards import DECK, FERO, RANK, RANKS, SUITS
from domain.game.commands import Call, Draw, Play, Stand
from domain.game.decide import decide
from domain.game.view import player_view, spectator_view
from domain.instants import DAY
from domain.refusal import Refusal
from fero_client.env import ACTIONS, FEATURES, env
from fero_client.env.actions import Turn
from fero_client.env.observations import observation_space, observe
from tests.domain.game.random_play import house_rules
from tests.domain.game.test_secrecy import rearranged
from tests.domain.table import Table
from tests.support.programs import ROOT


@cache
def environments():
    """Copies of environments in mid-episode, each at the start of a turn."""
    copies = []
    for seed in range(12):
        dice = Random(seed)
        table = env(3 + seed % 3, opponents=["beginner"][: seed % 2], rules=house_rules(dice))
        table.reset(seed=seed)
        for _ in table.agent_iter(500):
            observation, _, terminated, _, _ = table.last()
            if terminated:
                break
            rare = table._turn.view.round.penalty and FERO in table._turn.you.hand
            if not table._turn.picked and (rare or dice.random() < 0.1):
                copies.append(at(table, table._table.game))
            actions = observation["action_mask"].nonzero()[0]
            table.step(actions[0] if dice.random() < 0.5 else dice.choice(actions.tolist()))
    return copies


def at(table, game):
    """Returns a copy of the environment, with that game on its table."""
    twin = copy.copy(table)
    twin._table, twin.terminations = copy.copy(table._table), dict(table.terminations)
    twin._table.game, twin._table.events = game, []
    twin._select(twin._table)
    return twin


def turn_of(game, seat):
    public = spectator_view(game, {seat.player: "" for seat in game.seats})
    return Turn(player_view(public, game, seat, plays=True))


def reachable(turn, actions=()):
    """Yields each move that the masks lead to, with its actions."""
    allowed = observe(turn)["action_mask"].nonzero()[0].tolist()
    assert allowed, "a dead end"
    for action in allowed:
        branch = copy.copy(turn)
        if move := branch.take(action):
            yield move, [*actions, action]
        else:
            yield from reachable(branch, (*actions, action))


def outcome(game, move):
    """Returns what the move does at a strict table, if it is accepted there and is a turn."""
    seat, now = game.round.turn, game.at + DAY
    strict = replace(game, settings=replace(game.settings, mode="strict"))
    try:
        events = decide(strict, Cause(move, "player", now, game.seats[seat].player), now)
    except Refusal:
        return None
    event = next(event for event in events if hasattr(event, "seat"))
    return None if isinstance(move, Call) and event.turn is None else replace(event, cause=None)


def candidates(hand):
    """Yields any one or two cards, and more of a rank with Fero anywhere, under every name."""
    yield from (Draw(), Stand(), Call())
    plays = {*permutations(hand, 1), *permutations(hand, 2)}
    for rank in RANKS:
        alike = [card for card in hand if RANK[card] == rank or card == FERO]
        plays.update(cards for count in (3, 4, 5) for cards in permutations(alike, count))
    for cards in plays:
        named = {RANK[card] for card in cards} & {"ober", "unter"}
        for number in range(len(RANKS) if named else 1):
            yield Play(cards, SUITS[number % len(SUITS)], RANKS[number])


def test_the_masks_lead_to_every_legal_move_by_one_way_and_to_no_other():
    used, longest, smuggled = set(), 0, 0
    for table in environments():
        game, turn = table._table.game, table._turn
        moves = list(reachable(turn))
        reached = [outcome(game, move) for move, _ in moves]

        assert len(set(reached)) == len(reached)
        assert set(reached) == {outcome(game, move) for move in candidates(turn.you.hand)} - {None}
        for move, actions in moves:
            assert turn.actions_for(move) == actions
            used.update(actions)
            longest = max(longest, len(actions))
            smuggled += bool(game.round.penalty) and ACTIONS[actions[0]] == FERO

    assert used == set(range(len(ACTIONS)))
    assert longest >= 4
    assert smuggled


def test_rearranging_the_cards_that_an_agent_cannot_see_changes_nothing_for_it():
    dice, space, changed = Random(0), observation_space(), 0
    for table in environments():
        game = table._table.game
        for agent in table.agents:
            seat = table.view(agent).you.seat
            twin = at(table, rearranged(game, game.round.hands[seat], dice))
            observation = table.observe(agent)

            assert space.contains(observation)
            assert as_bytes(twin.observe(agent)) == as_bytes(observation)
            assert observation["action_mask"].any() == (agent == table.agent_selection)
            changed += twin._table.game != game
    assert changed > 500


def test_the_others_do_not_see_a_card_that_is_picked_and_not_yet_laid():
    begun = 0
    for original in environments():
        table = at(original, original._table.game)
        for _, (first, *rest) in reachable(table._turn):
            if rest:
                table.step(first)
                begun += 1
                for agent in table.agents:
                    same = as_bytes(table.observe(agent)) == as_bytes(original.observe(agent))
                    assert same == (agent != table.agent_selection)
                break
    assert begun > 50


def as_bytes(observation):
    return observation["observation"].tobytes() + observation["action_mask"].tobytes()


def test_the_manual_lists_the_features_in_their_order():
    page = (ROOT / "docs" / "environment.md").read_text("utf-8")
    table = page.partition("| Feature |")[2].partition("\n\n")[0]

    assert re.findall(r"`(\w+)`", table) == list(FEATURES)
    assert f"same {observation_space()['observation'].shape[0]} numbers" in page


def features(turn):
    """Returns the features that are not all zeros, each as its values or as what it marks."""
    values = observe(turn)["observation"]
    labels = dict.fromkeys(("hand", "picked", "top"), DECK) | {"suit": SUITS, "rank": RANKS}
    return {
        name: {labels[name][n]: values[part][n] for n in values[part].nonzero()[0]}
        if name in labels
        else values[part].tolist()
        for name, part in FEATURES.items()
        if values[part].any()
    }


def test_an_observation_reads_as_the_table_does_with_seats_in_the_order_of_play():
    table = Table.dealt(
        "acorns-9 bells-king",
        "bells-10 bells-9 bells-ace",
        "leaves-7 bells-7 fero hearts-king",
        "acorns-7 hearts-10 leaves-10 leaves-9 leaves-8",
        top="acorns-10",
        rules={"rounds": 3, "stops_stack": True},
    )
    table.play(0, "acorns-9")
    table.play(3, "acorns-7")
    turn = turn_of(table.game, 2)
    for card in ("fero", "bells-7"):
        turn.take(ACTIONS.index(card))

    assert features(turn) == {
        "hand": {"leaves-7": 1, "bells-7": 1, "fero": 1, "hearts-king": 1},
        "picked": {"fero": 1, "bells-7": 2},
        "top": {"acorns-7": 1},
        "suit": {"acorns": 1},
        "rank": {"7": 1},
        "penalty": [1, 0, 0],
        "to_draw": [2],
        "stock": [18],
        "rychlik": [1],
        "turn": [1, 0, 0, 0, 0],
        "cards": [4, 3, 1, 4, 0],
        "starting_cards": [4, 3, 2, 5, 0],
        "rounds_left": [3],
        "stops_stack": [1],
    }
    assert {ACTIONS[action] for action in turn.allowed} == {"leaves-7", "lay"}
