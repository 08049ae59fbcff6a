"""From a tournament's events to its state."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from domain.competition import Cancelled, InviteRenewed, Renamed, Reopened
from domain.people import events as people_events
from domain.people.evolve import PeopleDraft, first_labels
from domain.people.state import People, member_id
from domain.staff import Staff, StaffChanged, with_role
from domain.tournament import events as e
from domain.tournament.state import Entrant, Round, Table, Tournament

_Revising = (
    e.TournamentCreated
    | e.PlanChanged
    | e.RoundSeated
    | e.RoundCancelled
    | e.TournamentEnded
    | Renamed
    | Cancelled
    | Reopened
)


def fold(events: Sequence[e.Event], state: Tournament | None = None) -> Tournament:
    """Applies the events to `state`. It copies the large maps once, not for each event."""
    if state is None:
        created = events[0]
        assert isinstance(created, e.TournamentCreated)
        staff: Staff = {created.organiser: "organiser"}
        state = Tournament(created, created.plan, 0, staff, People(), {})
    draft = _Draft(state)
    for event in events:
        draft.seq += 1
        draft.follow_dates(event)
        draft.evolve(event)
    return replace(
        draft.state,
        seq=draft.seq,
        at=max([state.at, *(event.at for event in events)]),
        people=draft.people.finished(),
        tables=draft.tables,
        rounds=tuple(draft.rounds),
        replaced=draft.replaced,
    )


class _Draft:
    """A mutable copy of the state, to which `fold` applies events."""

    def __init__(self, state: Tournament) -> None:
        self.state = state
        self.seq = state.seq
        self.people = PeopleDraft(state.people)
        self.entrants = self.people.records
        self.tables = dict(state.tables)
        self.rounds = list(state.rounds)
        self.replaced = dict(state.replaced)

    def follow_dates(self, event: e.Event) -> None:
        """Tracks the automatic start. Undoing something after its time does not set it off."""
        plan = self.state.plan
        match event:
            case e.StartReached():
                self.state = replace(self.state, start="reached")
            case e.StartMissed():
                self.state = replace(self.state, start="missed")
            case e.PlanChanged(new) if not new.starts_as(plan):
                self.state = replace(self.state, start="awaited")
            case e.RoundCancelled() | Reopened() if plan.starts_at and plan.starts_at <= event.at:
                self.state = replace(self.state, start="passed")
        if isinstance(event, _Revising):
            self.state = replace(self.state, revision=(self.seq, event.at))

    def evolve(self, event: e.Event) -> None:
        state, entrants, seq = self.state, self.entrants, self.seq
        match event:
            case InviteRenewed():
                self.state = replace(state, invites_replaced=state.invites_replaced + 1)
            case e.ResultRecorded():
                self._set_result(event.table, event)
            case e.ResultDeleted():
                self._set_result(event.table, None)
            case e.EntrantAdded():
                self.people.add(self._entrant(event))
            case e.EntrantClaimed():
                self.people.evolve(people_events.PersonLinked(event.entrant, event.player), seq)
                if state.plan.league:
                    self.people.change(event.entrant, seq, member=member_id(event.player))
            case e.EntrantStatusChanged():
                if "removed" in (event.status, entrants[event.entrant].status):
                    self.people.change(event.entrant, seq)
                entrants[event.entrant] = replace(entrants[event.entrant], status=event.status)
            case e.RoundSeated():
                ids = tuple(seating.table for seating in event.tables)
                self.rounds.append(Round(event.number, event.final, event.at, ids, len(ids), seq))
                for number, seating in enumerate(event.tables, 1):
                    self._seat(event.number, number, seating)
            case e.TableReseated():
                table = self.tables[event.seating.table]
                self._unseat([table.id])
                self._seat(table.round, table.number, event.seating, event.players)
            case e.RoundCancelled():
                self._unseat(self.rounds.pop().tables)
            case e.ResultReported():
                table = self.tables[event.table]
                reports = dict(table.reports) | {event.entrant: event.report}
                self.tables[table.id] = replace(table, reports=tuple(reports.items()), seq=seq)
            case e.PenaltyGiven():
                self.state = replace(state, penalties=(*state.penalties, event))
            case e.PenaltyLifted():
                kept = tuple(given for given in state.penalties if given.penalty != event.penalty)
                self.state = replace(state, penalties=kept)
            case StaffChanged():
                self.state = replace(state, staff=with_role(state.staff, event.player, event.role))
            case e.PlanChanged():
                self.state = replace(state, plan=event.plan, plan_seq=seq)
            case Renamed() | e.ExternalIdChanged(entrant=None):
                self.state = replace(state, plan_seq=seq)
            case e.TournamentEnded():
                self.state = replace(state, ended=True)
            case Cancelled():
                self.state = replace(state, cancelled=True, plan_seq=seq)
            case Reopened():
                ended = state.ended and state.cancelled
                self.state = replace(state, cancelled=False, ended=ended, plan_seq=seq)
            case _ if isinstance(event, people_events.Event):
                self.people.evolve(event, seq)

    def _entrant(self, added: e.EntrantAdded) -> Entrant:
        member = (added.member or member_id(added.player)) if self.state.plan.league else None
        return Entrant(
            added.entrant,
            added.player,
            labels=() if member else first_labels(added.player, added),
            first_player=added.player,
            seq=self.seq,
            lot=added.lot,
            member=member,
            entered_after=len(self.rounds),
        )

    def _set_result(self, id_: str, result: e.ResultRecorded | None) -> None:
        table = self.tables[id_]
        self.tables[id_] = replace(table, result=result, reports=(), seq=self.seq)
        for entrant in map(self.entrants.__getitem__, result.report.places if result else ()):
            if entrant.status == "removed" and (entrant.merged_into or entrant.absorbed):
                # The record has played now, so it must stay in the field if the merge is undone.
                self.entrants[entrant.id] = replace(entrant, status="withdrawn")
        if table.result:
            self.replaced[id_] = (*self.replaced.get(id_, ()), table)
        round_ = self.rounds[table.round - 1]
        pending = round_.pending + (result is None) - (table.result is None)
        self.rounds[table.round - 1] = replace(round_, pending=pending)
        if table.round < len(self.rounds):
            self.rounds[-1] = replace(self.rounds[-1], outdated=True)

    def _seat(
        self, round_: int, number: int, seating: e.SeatedTable, players: tuple[str, ...] = ()
    ) -> None:
        id_, entrants = seating.table, [self.entrants[x] for x in seating.entrants]
        if seating.game and not players:
            players = tuple(entrant.player for entrant in entrants)
        self.tables[id_] = Table(
            id_, round_, number, seating.entrants, seating.game, players=players, seq=self.seq
        )
        for entrant in entrants:
            self.entrants[entrant.id] = replace(entrant, tables=(*entrant.tables, id_))

    def _unseat(self, ids: Iterable[str]) -> None:
        tables = [self.tables.pop(id_) for id_ in ids]
        for table in tables:
            for entrant in map(self.entrants.__getitem__, table.entrants):
                others = tuple(id_ for id_ in entrant.tables if id_ != table.id)
                self.entrants[entrant.id] = replace(entrant, tables=others)
        games = tuple(table.game for table in tables if table.game)
        self.state = replace(self.state, called_off=self.state.called_off + games)
