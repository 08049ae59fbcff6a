"""The table in a few lines of text, as one seat sees it."""

from domain.game.view import RoundView
from fero_client.env.actions import Turn


def render(turn: Turn) -> str:
    view, round_ = turn.view, turn.view.round
    lines = [_pile(round_) if round_ else "The match is over."]
    for seat in view.seats:
        marker = ">" if round_ and round_.turn == seat.seat else " "
        if view.result:
            state = f"place {view.result.places[seat.seat]}"
        else:
            state = "left" if seat.left else f"holds {seat.cards}, is dealt {seat.starting_cards}"
        lines.append(f"{marker} {seat.player.name}: {state}")
    if round_:
        lines.append(f"Hand: {' '.join(turn.you.hand) or 'empty'}")
    if turn.picked:
        lines.append(f"Picked: {' '.join(turn.picked)}")
    return "\n".join(lines)


def _pile(round_: RoundView) -> str:
    if penalty := round_.penalty:
        asked = f"answer or draw {penalty.cards}" if penalty.cards else "answer or stand"
    else:
        asked = "follow " + " or ".join(filter(None, (round_.demand.suit, round_.demand.rank)))
    direction = "clockwise" if round_.clockwise else "anticlockwise"
    return f"Round {round_.number}, {direction}. Stock {round_.stock}. Top {round_.top}: {asked}."
