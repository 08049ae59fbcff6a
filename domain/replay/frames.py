"""The frames of a replay, as any seat saw them or with all cards open."""

from collections.abc import Container, Iterator, Mapping, Sequence

from domain.game.cards import Cards
from domain.game.events import CardsDrawn, Event
from domain.game.evolve import evolve
from domain.game.house_bots import HOUSE_BOTS
from domain.game.showing import show
from domain.game.shown import ShownEvent
from domain.game.state import Game
from domain.game.view import View, player_view, spectator_view
from domain.value import Value


class OpenCards(Value, frozen=True):
    """Every seat's hand, the stock from its top, and the pile from its bottom."""

    hands: tuple[Cards, ...]
    stock: Cards
    pile: Cards


class Frame(Value, frozen=True):
    """An event and the table just after it. `cards` is null unless you asked for open cards."""

    event: ShownEvent
    view: View
    cards: OpenCards | None


class Side(Value, frozen=True):
    """A player's side, or with None a spectator's."""

    player: str | None
    open_cards: bool


def frame(
    game: Game,
    event: Event,
    hash_: bytes,
    side: Side,
    names: Mapping[str, str],
    bots: Container[str] = HOUSE_BOTS,
) -> Frame:
    seat, round_ = game.seat_of(side.player), game.round
    public = spectator_view(game, names, bots=bots)
    shown_to = event.seat if side.open_cards and isinstance(event, CardsDrawn) else seat
    return Frame(
        event=show(event, hash_, shown_to, game),
        view=public if seat is None else player_view(public, game, seat),
        cards=OpenCards(round_.hands, round_.stock, round_.pile)
        if side.open_cards and round_
        else None,
    )


def steps(events: Sequence[Event]) -> Iterator[tuple[int, Event, Game]]:
    """Yields each event with its round and the game after it. Round 0 precedes the first deal."""
    game = None
    for event in events:
        game = evolve(game, event)
        yield game.rounds_dealt, event, game
