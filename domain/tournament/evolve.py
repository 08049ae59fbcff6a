"""From a tournament's events to its state."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from domain.staff import StaffChanged, with_role
from domain.tournament import events as e
from domain.tournament.state import Entrant, Round, Table, Tournament


def fold(events: Sequence[e.Event], state: Tournament | None = None) -> Tournament:
    """Applies the events to `state`. It copies the large maps once, not for each event."""
    if state is None:
        created = events[0]
        assert isinstance(created, e.TournamentCreated)
        state = Tournament(created, created.plan, 0, {created.organiser: "organiser"}, {}, {}, {})
    draft = _Draft(state)
    for event in events:
        draft.evolve(event)
    return replace(
        draft.state,
        seq=state.seq + len(events),
        entrants=draft.entrants,
        entrant_of=draft.entrant_of,
        tables=draft.tables,
        rounds=tuple(draft.rounds),
    )


class _Draft:
    """A mutable copy of the state, to which `fold` applies events."""

    def __init__(self, state: Tournament) -> None:
        self.state = state
        self.entrants = dict(state.entrants)
        self.entrant_of = dict(state.entrant_of)
        self.tables = dict(state.tables)
        self.rounds = list(state.rounds)

    def evolve(self, event: e.Event) -> None:
        state, entrants = self.state, self.entrants
        match event:
            case e.ResultRecorded():
                self._record(event)
            case e.EntrantAdded():
                entrants[event.entrant] = Entrant(
                    event.entrant, event.player, event.lot, entered_after=len(self.rounds)
                )
                self.entrant_of[event.player] = event.entrant
            case e.EntrantClaimed():
                entrants[event.entrant] = replace(entrants[event.entrant], player=event.player)
                self.entrant_of[event.player] = self.entrant_of.pop(event.guest)
            case e.EntrantStatusChanged():
                entrants[event.entrant] = replace(entrants[event.entrant], status=event.status)
            case e.RoundSeated():
                ids = tuple(seating.table for seating in event.tables)
                self.rounds.append(Round(event.number, event.final, event.at, ids, len(ids)))
                for number, seating in enumerate(event.tables, 1):
                    self._seat(event.number, number, seating)
            case e.TableReseated():
                table = self.tables[event.seating.table]
                self._unseat([table.id])
                self._seat(table.round, table.number, event.seating)
            case e.RoundCancelled():
                self._unseat(self.rounds.pop().tables)
            case e.ResultReported():
                table = self.tables[event.table]
                reports = dict(table.reports) | {event.entrant: event.report}
                self.tables[table.id] = replace(table, reports=tuple(reports.items()))
            case e.PenaltyGiven():
                self.state = replace(state, penalties=(*state.penalties, event))
            case e.PenaltyLifted():
                kept = tuple(given for given in state.penalties if given.penalty != event.penalty)
                self.state = replace(state, penalties=kept)
            case StaffChanged():
                self.state = replace(state, staff=with_role(state.staff, event.player, event.role))
            case e.PlanChanged():
                self.state = replace(state, plan=event.plan)
            case e.TournamentEnded():
                self.state = replace(state, ended=True)

    def _record(self, result: e.ResultRecorded) -> None:
        table = self.tables[result.table]
        self.tables[table.id] = replace(table, result=result, reports=())
        if table.result is None:
            self.rounds[-1] = replace(self.rounds[-1], pending=self.rounds[-1].pending - 1)

    def _seat(self, round_: int, number: int, seating: e.SeatedTable) -> None:
        id_ = seating.table
        self.tables[id_] = Table(id_, round_, number, seating.entrants, seating.game)
        for entrant in map(self.entrants.__getitem__, seating.entrants):
            self.entrants[entrant.id] = replace(entrant, tables=(*entrant.tables, id_))

    def _unseat(self, ids: Iterable[str]) -> None:
        tables = [self.tables.pop(id_) for id_ in ids]
        for table in tables:
            for entrant in map(self.entrants.__getitem__, table.entrants):
                others = tuple(id_ for id_ in entrant.tables if id_ != table.id)
                self.entrants[entrant.id] = replace(entrant, tables=others)
        games = tuple(table.game for table in tables if table.game)
        self.state = replace(self.state, called_off=self.state.called_off + games)
