"""An entrant's status and a table, as the API shows them."""

from collections.abc import Mapping

from domain.instants import optional_datetime
from domain.report import Report
from domain.tournament.events import EntrantStatus
from domain.tournament.results import was_walkover
from domain.tournament.scoring import UNIT
from domain.tournament.standings import table_points
from domain.tournament.state import Entrant, Table, Tournament
from service.competitions.directory import Named
from service.tournaments import replies as r


def shown_status(entrant: Entrant) -> EntrantStatus:
    """Only the reply to undoing their merge shows someone who was removed."""
    return "withdrawn" if entrant.status == "removed" else entrant.status


def table_view(tournament: Tournament, named: Mapping[str, Named], table: Table) -> r.TableView:
    return r.TableView(
        id=table.id,
        round=table.round,
        number=table.number,
        game=table.game,
        entrants=table.entrants,
        players=[tournament.people.survivor(id_).player for id_ in table.entrants],
        names=[named[id_].shown for id_ in table.entrants],
        result=table_result(tournament, table),
        reports=[
            r.ReportedResult(who, said.places, _absent(table, said)) for who, said in table.reports
        ],
        excused=[]
        if table.result
        else [x for x in table.entrants if not tournament.expects(table, x)],
        seq=table.seq,
    )


def table_result(tournament: Tournament, table: Table) -> r.TableResult | None:
    if (result := table.result) is None:
        return None
    points = table_points(tournament, table)
    return r.TableResult(
        places=result.report.places,
        points={id_: points.get(id_, 0) / UNIT for id_ in table.entrants},
        absent=_absent(table, result.report),
        left=result.report.left,
        void=result.report.void,
        source=result.source,
        by=result.by,
        own_table=result.own_table,
        walkover=was_walkover(table),
        revision=result.revision,
        played_at=optional_datetime(result.played_at),
        brings_debts=result.brings_debts,
    )


def _absent(table: Table, report: Report) -> list[str]:
    return [] if report.void else [id_ for id_ in table.entrants if id_ not in report.places]
