"""A league as it stands: the fold of its events."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from domain.league import events as e
from domain.staff import Staff, StaffChanged, with_role
from domain.value import Value

Divisions = Mapping[str, int]
"""Each member's, in the order in which they joined."""


class League(Value, frozen=True):
    created: e.LeagueCreated
    seq: int
    staff: Staff
    members: Divisions
    past_seasons: tuple[Divisions, ...]
    past_moves: tuple[Divisions, ...]
    former_members: frozenset[str]
    claimed_by: Mapping[str, str]
    """The account that has taken over from each guest."""
    scores: Mapping[str, e.ScoresRecorded]
    """By tournament, with all of its scores."""
    tables: Mapping[str, e.TableRecorded]
    """In the order of first arrival, which is the order of rating."""

    @property
    def id(self) -> str:
        return self.created.league

    @property
    def charter(self) -> e.Charter:
        return self.created.charter

    @property
    def season(self) -> int:
        return len(self.past_seasons) + 1

    def moves_after(self, season: int) -> Divisions:
        return {self.who(player): to for player, to in self.past_moves[season - 1].items()}

    def includes(self, player: str | None) -> bool:
        return player in self.members or player in self.staff

    def who(self, player: str) -> str:
        return self.claimed_by.get(player, player)


def fold(events: Sequence[e.Event], state: League | None = None) -> League:
    """Copies the large maps once for all the events."""
    if state is None:
        first = events[0]
        assert isinstance(first, e.LeagueCreated)
        state = League(
            first, 0, {first.organiser: "organiser"}, {}, (), (), frozenset(), {}, {}, {}
        )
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
                members = {state.who(player): division for player, division in members.items()}
            case e.SeasonOpened():
                state = replace(
                    state,
                    past_seasons=(*state.past_seasons, members),
                    past_moves=(*state.past_moves, event.moves),
                )
                members = members | event.moves
            case StaffChanged():
                state = replace(state, staff=with_role(state.staff, event.player, event.role))
    return replace(
        state, seq=state.seq + len(events), members=members, scores=scores, tables=tables
    )
