"""The cut and the deal (D1 to D7)."""

from domain.game.cards import DECK, FERO, RANK, RANKS, SUIT, Card, Cards, as_hand
from domain.game.decision import Decision
from domain.game.events import CardsCut, Cut, RoundDealt
from domain.game.pile import Demand, demand_of, penalty_of, reverses, without_fero
from domain.game.seed import shuffle
from domain.game.state import Game


def start_match(decision: Decision) -> None:
    practice = decision.game.settings.practice
    if practice and practice.dealer is not None:
        deal(decision, practice.dealer)
    else:
        cut = _cut(decision.game)
        decision.record(cut)
        deal(decision, cut.dealer)


def deal(decision: Decision, dealer: int) -> None:
    game = decision.game
    number = game.rounds_dealt + 1
    hands, rest = _hands(game, dealer, _deck(game, number))
    top, stock = rest[0], rest[1:]
    shown = without_fero(stock)[-1] if top == FERO or RANK[top] == "unter" else None  # D4, D5
    turn, break_ms = game.next_seat(dealer), game.settings.break_ms
    unready = game.people() if break_ms and game.round else ()  # T6
    decision.record(
        RoundDealt(
            number=number,
            dealer=dealer,
            hands=passed_on(game, hands, clockwise=True) if top == FERO else hands,
            passed_hands=hands if top == FERO else None,
            top=top,
            shown=shown,
            stock=stock,
            demand=Demand(SUIT[shown], RANK[shown]) if shown else demand_of(top),
            penalty=penalty_of((top,), game.rules),
            clockwise=not reverses((top,)),
            turn=turn,
            deadline=decision.after(break_ms) if unready else decision.deadline(turn),
            unready=unready,
        )
    )


def passed_on(game: Game, hands: tuple[Cards, ...], clockwise: bool) -> tuple[Cards, ...]:
    """Returns the hands after each is passed to the next seat (D4, C7)."""
    return tuple(
        () if seat.left else hands[game.next_seat(number, not clockwise)]
        for number, seat in enumerate(game.seats)
    )


def _cut(game: Game) -> CardsCut:
    """Cuts for the first dealer (D1)."""
    cutting = game.remaining()
    cuts: list[tuple[Cut, ...]] = []
    while len(cutting) > 1:
        deck = shuffle(game, without_fero(DECK), f"cut/{len(cuts) + 1}")
        cuts.append(tuple(map(Cut, cutting, deck)))
        highest = max((RANK[cut.card] for cut in cuts[-1]), key=RANKS.index)
        cutting = [cut.seat for cut in cuts[-1] if RANK[cut.card] == highest]
    return CardsCut(tuple(cuts), dealer=cutting[0])


def _deck(game: Game, number: int) -> Cards:
    practice = game.settings.practice
    if practice and number <= len(practice.decks):
        return practice.decks[number - 1]
    return shuffle(game, DECK, f"deal/{number}")


def _hands(game: Game, dealer: int, deck: Cards) -> tuple[tuple[Cards, ...], Cards]:
    """Returns the dealt hands, and the rest of the deck (D2)."""
    hands: list[list[Card]] = [[] for _ in game.seats]
    order = game.clockwise_after(dealer)
    cards = iter(deck)
    for lap in range(max(seat.starting_cards for seat in game.seats)):
        for seat in order:
            if lap < game.seats[seat].starting_cards:
                hands[seat].append(next(cards))
    return tuple(map(as_hand, hands)), tuple(cards)
