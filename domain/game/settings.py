"""What a table agrees on before it plays."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from domain.game.cards import DECK, Card, Rank, Suit
from domain.game.rules import HouseRules
from domain.instants import DAY, SECOND
from domain.refusal import Invalid
from domain.value import Input

Mode = Literal["pub", "strict"]

FEWEST_PLAYERS = 3
MOST_PLAYERS = 5
USUAL_BREAK = 10 * SECOND
MOST_DEALT = len(DECK) - 3
"""Leaves a card to turn up, and two in the stock for D5."""
MOST_ARRANGED = 25

Seats = Annotated[int, Meta(ge=FEWEST_PLAYERS, le=MOST_PLAYERS)]
Deck = Annotated[tuple[Card, ...], Meta(min_length=len(DECK), max_length=len(DECK))]


class ScriptedTurn(Input, frozen=True, omit_defaults=True):
    """What the house bot in `seat` does on its turn in that `round`, with `on` on top of the pile.

    It lays `cards`, even if that is a fault. With none it draws, stands, or keeps the card drawn.
    """

    round: Annotated[int, Meta(ge=1, le=MOST_ARRANGED)]
    seat: Annotated[int, Meta(ge=0, lt=MOST_PLAYERS)]
    on: Card
    cards: Annotated[tuple[Card, ...], Meta(max_length=5)] = ()
    suit: Suit | None = None
    rank: Rank | None = None


class Practice(Input, frozen=True):
    """A position to start from. Round n uses the nth deck, top first; later ones are shuffled.

    In a round that has turns in the `script`, house bots always call and never challenge.
    """

    dealer: Annotated[int, Meta(ge=0, lt=MOST_PLAYERS)] | None = None
    starting_cards: tuple[Annotated[int, Meta(ge=1, le=MOST_DEALT)], ...] | None = None
    decks: Annotated[tuple[Deck, ...], Meta(max_length=MOST_ARRANGED)] = ()
    script: Annotated[tuple[ScriptedTurn, ...], Meta(max_length=200)] | UnsetType = UNSET

    def __post_init__(self) -> None:
        for number, deck in enumerate(self.decks, 1):
            if missing := [card for card in DECK if card not in deck]:
                raise Invalid("incomplete_deck", deck=number, card=missing[0])
        if sum(self.starting_cards or ()) > MOST_DEALT:
            raise Invalid("too_many_dealt", most=MOST_DEALT)

    def check_for(self, seats: int) -> None:
        if self.dealer is not None and self.dealer >= seats:
            raise Invalid("no_such_dealer", last=seats - 1)
        if self.starting_cards is not None and len(self.starting_cards) != seats:
            raise Invalid("starting_cards_per_seat", seats=seats)
        if any(turn.seat >= seats for turn in self.script or ()):
            raise Invalid("no_such_scripted_seat", last=seats - 1)


class Settings(Input, frozen=True):
    """A node that meets a setting or a house rule that it does not know refuses the game."""

    seats: Seats
    mode: Mode
    public: bool
    turn_ms: Annotated[int, Meta(ge=0, le=DAY)] | None
    closing_ms: Annotated[int, Meta(ge=0, le=DAY)]
    pause_ms: Annotated[int, Meta(ge=0, le=DAY)]
    practice: Practice | None
    break_ms: Annotated[int, Meta(ge=0, le=DAY)] | None = None
    """With None, a new game gets the usual break. A stored game that has None has no break."""
    rules: HouseRules = HouseRules()

    def __post_init__(self) -> None:
        if self.practice:
            self.practice.check_for(self.seats)

    def with_break(self) -> "Settings":
        """Returns these with the usual break, unless one was chosen. Without a pause it is 0."""
        if self.break_ms is not None:
            return self
        return replace(self, break_ms=USUAL_BREAK if self.pause_ms else 0)

    def starting_cards(self, seat: int) -> int:
        """Returns what the seat begins with, unless it carries cards from the last match."""
        arranged = self.practice and self.practice.starting_cards
        return arranged[seat] if arranged else self.rules.starting_cards
