"""From a league's events to its state."""

from collections.abc import Sequence

from msgspec.structs import replace

from domain.league import events as e
from domain.league.state import League
from domain.staff import Staff, StaffChanged, with_role


def fold(events: Sequence[e.Event], state: League | None = None) -> League:
    """Applies the events to `state`. It copies the large maps once, not for each event."""
    if state is None:
        first = events[0]
        assert isinstance(first, e.LeagueCreated)
        staff: Staff = {first.organiser: "organiser"}
        state = League(first, 0, staff, {}, (), (), frozenset(), {}, {}, {}, (first.scoring,))
    members, scores, tables = dict(state.members), dict(state.scores), dict(state.tables)
    for event in events:
        match event:
            case e.TableRecorded():
                first_arrival = tables.get(event.source, event).at
                tables[event.source] = replace(event, at=first_arrival)
            case e.ScoresRecorded():
                kept = scores[event.tournament].scores if event.tournament in scores else ()
                if dropped := set(event.dropped):
                    kept = tuple(score for score in kept if score not in dropped)
                scores[event.tournament] = replace(event, scores=kept + event.scores, dropped=())
            case e.MemberPlaced():
                members[event.player] = event.division
            case e.MemberLeft():
                del members[event.player]
                state = replace(state, former_members=state.former_members | {event.player})
            case e.MemberClaimed():
                state = replace(state, claimed_by={**state.claimed_by, event.guest: event.player})
                members = {
                    state.current_id(player): division for player, division in members.items()
                }
            case e.SeasonOpened():
                state = replace(
                    state,
                    past_seasons=(*state.past_seasons, members),
                    past_moves=(*state.past_moves, event.moves),
                    scorings=(*state.scorings, event.scoring),
                )
                members = members | event.moves
            case StaffChanged():
                state = replace(state, staff=with_role(state.staff, event.player, event.role))
    return replace(
        state, seq=state.seq + len(events), members=members, scores=scores, tables=tables
    )
