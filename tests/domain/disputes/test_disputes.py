import pytest

from domain.cause import Cause
from domain.disputes.commands import AddStatement, MakeRuling, OpenDispute
from domain.disputes.decide import MOST_DISPUTES, MOST_RULINGS, MOST_STATEMENTS, decide
from domain.disputes.evolve import fold
from domain.disputes.state import Disputes, is_known_to, outcome
from domain.game.events import Beer
from tests.domain.table import Table, refused


class Case:
    """A table and its disputes."""

    def __init__(self, table):
        self.table, self.state = table, Disputes()

    def open(self, author="p0", dispute="first", event=1):
        return self._submit(OpenDispute, author, dispute, event)

    def add_statement(self, author, dispute="first"):
        return self._submit(AddStatement, author, dispute)

    def rule(self, verdict, places=None, dispute="first", author="referee"):
        return self._submit(MakeRuling, author, dispute, verdict, places, "Because.")

    def who_knows(self, said):
        return [seat for seat in range(3) if is_known_to(said, self.table.game, f"p{seat}")]

    @property
    def outcome(self):
        return outcome(self.state.rulings)

    def _submit(self, kind, author, dispute, *details):
        command, now = kind(self.table.game, dispute, "text_1", *details), self.table.now
        [event] = decide(self.state, Cause(command, "player", now, author), now)
        self.state = fold([event], self.state)
        return event


@pytest.fixture
def running():
    return Case(Table())


@pytest.fixture
def finished(running):
    running.table.resign(0)
    running.open()
    return running


def test_only_its_players_dispute_a_game(finished):
    with refused("not_seated"):
        finished.open("stranger")
    with refused("not_seated"):
        finished.add_statement("stranger")


def test_a_dispute_needs_a_deal_and_an_event_that_has_happened(running):
    with refused("wrong_phase"):
        Case(Table(joined=2)).open()
    with refused("no_such_event"):
        running.open(event=running.table.game.seq + 1)
    assert running.open(event=running.table.game.seq).event == running.table.game.seq


def test_the_others_learn_of_a_dispute_when_the_game_is_over(running):
    opened = running.open()
    assert running.who_knows(opened) == [0]
    with refused("not_found"):
        running.add_statement("p1")
    running.table.resign(0)
    assert running.who_knows(opened) == [0, 1, 2]


def test_a_pause_discloses_for_good_what_was_said_before_it_ended(running):
    opened = running.open()
    running.table.referee("pause")
    during = running.add_statement("p1")
    running.table.referee("resume")
    after = running.add_statement("p2")
    assert [running.who_knows(said) for said in (opened, during)] == [[0, 1, 2]] * 2
    assert running.who_knows(after) == [2]


def test_a_reader_who_saw_the_pause_is_not_shown_what_is_said_once_play_has_gone_on(running):
    running.table.referee("pause")
    as_read, during = running.table.game, running.open(dispute="during")
    running.table.referee("resume")
    assert is_known_to(during, as_read, "p1")
    assert not is_known_to(running.open(), as_read, "p1")


def test_limits_are_per_player_so_that_they_tell_nothing_of_the_others(running):
    for number in range(MOST_DISPUTES):
        running.open(dispute=str(number))
    for _ in range(MOST_STATEMENTS):
        running.add_statement("p0", "0")
    with refused("limit_reached"):
        running.open()
    with refused("limit_reached"):
        running.add_statement("p0", "1")
    assert running.open("p1").player == running.add_statement("p1").player == "p1"


def test_rulings_are_numbered_up_to_a_limit(finished):
    numbers = [finished.rule("dismiss").number for _ in range(MOST_RULINGS)]
    assert numbers == list(range(1, MOST_RULINGS + 1))
    with refused("limit_reached"):
        finished.rule("dismiss")


def test_nobody_rules_on_their_own_game(finished):
    with refused("own_game"):
        finished.rule("dismiss", author="p1")


def test_a_dismissal_closes_the_dispute_and_changes_nothing(finished):
    assert finished.state.is_open("first")
    finished.rule("dismiss")
    assert (finished.state.is_open("first"), finished.outcome) == (False, None)


def test_amended_places_move_the_beer(finished):
    finished.rule("amend", (1, 3, 2))
    assert (finished.outcome.places, finished.outcome.beers) == ((1, 3, 2), (Beer(1, 0),))


@pytest.mark.parametrize(
    ("verdict", "places"),
    [
        ("amend", None),
        ("amend", ()),
        ("amend", (1, 2)),
        ("amend", (1, 1, 2)),
        ("amend", (2, 3, 4)),
        ("void", (1, 2, 3)),
        ("dismiss", (1, 2, 3)),
    ],
)
def test_places_go_with_an_amendment_and_must_be_possible(finished, verdict, places):
    with refused("bad_places"):
        finished.rule(verdict, places)


def test_a_running_game_has_no_places_to_amend(running):
    running.open()
    with refused("wrong_phase"):
        running.rule("amend", (1, 2, 3))


def test_a_later_ruling_replaces_one_on_the_same_dispute_only(finished):
    finished.open("p1", "second")
    finished.rule("amend", (1, 1, 3))
    finished.rule("void", dispute="second")
    assert (finished.outcome.verdict, finished.outcome.beers) == ("void", ())
    finished.rule("dismiss", dispute="second")
    assert finished.outcome.places == (1, 1, 3)
    finished.rule("dismiss")
    assert finished.outcome is None


def test_time_never_runs_backwards_in_a_dispute(finished):
    finished.table.now -= 1
    assert finished.rule("dismiss").at == finished.state.opened[0].at
