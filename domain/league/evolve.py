"""From a league's events to its state."""

from collections.abc import Sequence

from msgspec.structs import replace

from domain.competition import Cancelled, Renamed, Reopened
from domain.league import events as e
from domain.league.state import ClosedSeason, Divisions, League
from domain.people import events as people_events
from domain.people.evolve import PeopleDraft, first_labels
from domain.people.state import Person, member_id
from domain.staff import StaffChanged, with_role
from domain.value import Stamped


def fold(events: Sequence[e.Event], state: League | None = None) -> League:
    """Applies the events to `state`. It copies the large maps once, not for each event."""
    if state is None:
        first = events[0]
        assert isinstance(first, e.LeagueCreated)
        state = League(first, first.charter, {first.organiser: "organiser"}, (first.scoring,))
    scores, tables, draft = dict(state.scores), dict(state.tables), None
    for seq, event in enumerate(events, state.seq + 1):
        match event:
            case e.TableRecorded():
                first_arrival = tables.get(event.source, event).at
                tables[event.source] = replace(event, at=first_arrival)
            case e.ScoresRecorded():
                kept = scores[event.tournament].scores if event.tournament in scores else ()
                if dropped := set(event.dropped):
                    kept = tuple(score for score in kept if score not in dropped)
                scores[event.tournament] = replace(event, scores=kept + event.scores, dropped=())
            case _:
                draft = draft or _Draft(state)
                draft.evolve(event, seq)
    after = draft.finished() if draft else state
    at = max([state.at, *(event.at for event in events)])
    return replace(after, seq=state.seq + len(events), at=at, scores=scores, tables=tables)


class _Draft:
    """A mutable copy of all but the results, to which `fold` applies events."""

    def __init__(self, state: League) -> None:
        self.state = state
        self.people = PeopleDraft(state.people)
        self.placed = dict(state.placed)
        self.former = dict(state.former_members)
        self.aliases = dict(state.aliases)

    def finished(self) -> League:
        league = replace(
            self.state,
            people=self.people.finished(),
            placed=self.placed,
            former_members=self.former,
            aliases=self.aliases,
            members=self._divisions(),
        )
        return replace(league, members=league.merged(league.members)) if league.merges else league

    def evolve(self, event: e.Event, seq: int) -> None:
        state = self.state
        match event:
            case e.MemberAdded():
                self._add(event.member, event.player, event, seq)
                self.placed |= {event.member: event.division} if event.division else {}
            case e.MemberPlaced():
                if (id_ := self._id(event.member)) not in self.people.records:
                    self._add(id_, event.member, event, seq)
                if id_ in self.former:
                    del self.former[id_], self.placed[id_]
                self.placed[id_] = event.division
            case e.MemberLeft():
                self.former[self._id(event.member)] = event.at
            case e.MemberRestored():
                self.former.pop(event.member, None)
                self.placed[event.member] = event.division
            case e.MemberClaimed():
                id_ = self.aliases[member_id(event.player)] = self._id(event.guest)
                self.people.evolve(people_events.PersonLinked(id_, event.player), seq)
            case e.SeasonOpened():
                moves = {self._id(member): to for member, to in event.moves.items()}
                closed = ClosedSeason(self._divisions(), moves, state.settings)
                seasons = (*state.closed_seasons, closed)
                self.state = replace(
                    state, closed_seasons=seasons, scorings=(*state.scorings, event.scoring)
                )
                self.placed |= moves
            case e.SeasonReopened():
                self.state = replace(
                    state, closed_seasons=state.closed_seasons[:-1], scorings=state.scorings[:-1]
                )
                self.placed |= event.moves
            case StaffChanged():
                self.state = replace(state, staff=with_role(state.staff, event.player, event.role))
            case e.SettingsChanged():
                self.state = replace(state, settings=event.settings, settings_seq=seq)
            case Renamed():
                self.state = replace(state, settings_seq=seq)
            case Cancelled() | Reopened():
                self.state = replace(state, cancelled=isinstance(event, Cancelled))
            case _ if isinstance(event, people_events.Event):
                self.people.evolve(event, seq)

    def _add(self, id_: str, player: str, event: Stamped, seq: int) -> None:
        self.people.add(Person(id_, player, first_labels(player, event), player, event.by, seq=seq))

    def _id(self, named: str) -> str:
        return self.aliases.get(member_id(named), member_id(named))

    def _divisions(self) -> Divisions:
        return {id_: division for id_, division in self.placed.items() if id_ not in self.former}
