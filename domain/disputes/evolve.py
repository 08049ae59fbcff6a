"""From the events of a game's disputes to their state."""

from collections.abc import Iterable

from msgspec.structs import replace

from domain.disputes.events import DisputeOpened, Event, RulingMade, StatementAdded
from domain.disputes.state import Disputes


def fold(events: Iterable[Event], state: Disputes | None = None) -> Disputes:
    state = state or Disputes()
    for event in events:
        match event:
            case DisputeOpened():
                state = replace(state, opened=(*state.opened, event))
            case StatementAdded():
                state = replace(state, statements=(*state.statements, event))
            case RulingMade():
                state = replace(state, rulings=(*state.rulings, event))
        state = replace(state, seq=event.seq, at=event.at)
    return state
