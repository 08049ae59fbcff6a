"""What may be done now. Refusals, faults, hints, bots and verdicts all ask here."""

from functools import cache, lru_cache
from itertools import permutations

from msgspec.structs import replace

from domain.game.cards import DECK, FERO, GREEN_KING, RANK, SUIT, Card, Cards, as_hand
from domain.game.faults import Fault
from domain.game.pile import Demand, Penalty, stops, without_fero
from domain.game.rules import Rules
from domain.game.state import Game, Round
from domain.value import Value


class Legal(Value, frozen=True):
    """What you can do now without a fault or a refusal. `cards` may each be laid alone."""

    cards: Cards = ()
    draw: bool = False
    stand: bool = False
    call: bool = False
    accept: bool = False
    ready: bool = False


_NOTHING, _ONLY_CALL = Legal(), Legal(call=True)

_COMPANIONS = {
    lead: frozenset(card for card in DECK if RANK[card] in (RANK[lead], None)) - {lead}
    for lead in DECK
}
"""The cards that a rychlík may lay along with each: the others of its rank, and Fero."""


def legal(game: Game, seat: int) -> Legal:
    round_ = game.round
    if round_ is None or round_.over or game.paused or game.seats[seat].left:
        return _NOTHING
    if round_.closer is not None:
        return Legal(accept=may_accept(round_, seat))
    allowed = _legal_in_play(game, round_, seat)
    return replace(allowed, ready=True) if seat in round_.unready else allowed


def _legal_in_play(game: Game, round_: Round, seat: int) -> Legal:
    if fault_of_timing(round_, seat):
        return _ONLY_CALL if may_call(round_, seat) else _NOTHING
    layable = _layable(round_.demand, round_.penalty, game.rules)
    return Legal(
        cards=tuple([card for card in round_.hands[seat] if card in layable]),
        draw=not fault_of_draw(round_, seat),
        stand=is_stopped(round_, seat),
        call=may_call(round_, seat),
    )


def legal_plays(game: Game, seat: int) -> tuple[Cards, ...]:
    """Returns every play that the seat can make without a fault, each in the order to lay it.

    Each order of a rychlík is a play of its own. Fero comes first, where he will lie (P5).
    """
    return plays_led_by(legal(game, seat).cards, game, seat)


def plays_led_by(leads: Cards, game: Game, seat: int) -> tuple[Cards, ...]:
    """Returns `legal_plays`, given the cards that the seat may lay alone."""
    if not leads or not has_rychlik(game, seat):
        return tuple([(lead,) for lead in leads])
    hand = frozenset(game.current_round.hands[seat])
    plays: list[Cards] = []
    for lead in leads:
        plays += _rychliks(lead, hand & _COMPANIONS[lead])
    return tuple(plays)


@cache
def _rychliks(lead: Card, companions: frozenset[Card]) -> tuple[Cards, ...]:
    """Returns the card alone and with others of its rank, and each of those over Fero (P4, P5)."""
    others = without_fero(as_hand(companions))
    beneath: list[Cards] = [(), (FERO,)] if FERO in companions else [()]
    return tuple(
        (*fero, lead, *rest)
        for count in range(len(others) + 1)
        for rest in permutations(others, count)
        for fero in beneath
    )


def fault_of_play(game: Game, seat: int, cards: Cards) -> Fault | None:
    """Returns the first of F1's faults that applies."""
    round_ = game.current_round
    if fault := fault_of_timing(round_, seat):
        return fault
    if len(cards) > 1:
        if not has_rychlik(game, seat):
            return "no_rychlik"
        cards = without_fero(cards)
        if len({RANK[card] for card in cards}) > 1:
            return "mixed_ranks"
    if cards[0] in _layable(round_.demand, round_.penalty, game.rules):
        return None
    return "ignored_penalty" if round_.penalty else "does_not_fit"


def fault_of_draw(round_: Round, seat: int) -> Fault | None:
    if fault := fault_of_timing(round_, seat):
        return fault
    if round_.deciding:
        return "drew_twice"
    return "ignored_penalty" if stops(round_.penalty) else None


def fault_of_timing(round_: Round, seat: int) -> Fault | None:
    if seat == round_.turn:
        return None
    return "did_not_wait" if round_.deciding else "out_of_turn"


@lru_cache(maxsize=1024)
def _layable(demand: Demand, penalty: Penalty | None, rules: Rules) -> frozenset[Card]:
    """Returns the cards of the pack that answer the penalty or, if there is none, that fit."""
    if penalty:
        return frozenset(card for card in DECK if answers(card, penalty, rules))
    return frozenset(card for card in DECK if fits(card, demand))


def fits(card: Card, demand: Demand) -> bool:
    """Whether the card meets the demand (P2)."""
    rank = RANK[card]
    if card == FERO or rank == "unter" or rank == demand.rank:
        return True
    return demand.suit is not None and (rank == "ober" or SUIT[card] == demand.suit)


def answers(card: Card, penalty: Penalty, rules: Rules) -> bool:
    """Whether the card may be laid in answer to the penalty (C3, C4, H3)."""
    answerable = penalty.rank != "8" or rules.eight_answers_eight
    return card == GREEN_KING or (answerable and RANK[card] == penalty.rank)


def has_rychlik(game: Game, seat: int) -> bool:
    return game.seats[seat].starting_cards >= game.rules.rychlik_from


def closes(hand: Cards, cards: Cards) -> bool:
    """Whether laying these cards closes the round (S1)."""
    return len(cards) == len(hand) and RANK[cards[-1]] == "ober"


def is_stopped(round_: Round, seat: int) -> bool:
    return seat == round_.turn and stops(round_.penalty)


def owes_call(round_: Round, seat: int) -> bool:
    return round_.calls[seat] in ("owed", "missed")


def may_call(round_: Round, seat: int) -> bool:
    return len(round_.hands[seat]) == 1 and round_.calls[seat] != "called"


def may_accept(round_: Round, seat: int) -> bool:
    return seat != round_.closer and seat not in round_.accepted


def challenges_left(game: Game, seat: int) -> int:
    """Returns how many more challenges the seat may make in this round (F6)."""
    return game.rules.dismissals_per_round - game.current_round.dismissed[seat]
