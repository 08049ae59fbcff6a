"""What the staff may take back or put right, and what they may not."""

import pytest

from domain.report import Report
from domain.staff import Appoint
from domain.tournament.commands import EnterResult, ReportResult
from tests.domain.table import refused
from tests.domain.tournament.hall import Hall

WALKOVER = Report({"e0": 1, "e1": 1}, played=False)


@pytest.fixture
def walkover():
    hall = Hall(4, venue="online")
    hall.game_ends(*hall.seat("e0 e1 e2 e3"), WALKOVER)
    return hall


def test_a_corrected_walkover_is_not_rated_and_outlasts_a_dismissal_but_not_a_voiding(walkover):
    (corrected,) = walkover.result(*walkover.tables)
    assert (len(corrected.report.places), corrected.report.rated) == (4, ())

    assert walkover.game_ends(*walkover.tables, WALKOVER, revision=1) == []
    walkover.game_ends(*walkover.tables, Report({}, False, void=True), revision=2)
    assert walkover.tables[0].result.report.void


def test_an_organiser_who_stayed_away_cannot_undo_the_walkover(walkover):
    walkover.do(Appoint("p3", "organiser"))
    with refused("own_game"):
        walkover.cancel(by="p3")
    with refused("own_game"):
        walkover.do(EnterResult(walkover.tables[0].id, {"e3": 1}, ("e0", "e1", "e2")), by="p3")
    assert walkover.cancel()


def test_a_result_that_has_only_been_reported_is_not_swapped_or_cancelled_away():
    hall = Hall(6, size=3)
    table, _ = hall.seat("e0 e1 e2", "e3 e4 e5")
    hall.do(ReportResult(table.id, {"e0": 1, "e1": 2, "e2": 3}), by="p0")

    with refused("wrong_phase"):
        hall.swap("e0", "e3")
    with refused("wrong_phase"):
        hall.cancel()
