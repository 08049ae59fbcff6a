"""Who may enter, appoint and reopen, decided from the facts that a command carries."""

import pytest

from domain.league import commands as league_commands
from domain.people.commands import Account, ListedName, NameList
from domain.refusal import StaleFacts
from domain.staff import Appoint
from domain.tournament import commands as c
from domain.tournament.decide import decide
from domain.tournament.events import TournamentEnded
from domain.tournament.evolve import fold
from domain.tournament.plan import Season
from tests.domain.league.club import HOST, Club
from tests.domain.table import refused
from tests.domain.tournament.hall import ORGANISER, Hall, cause, plan_of

SEASON = Season("l_test", 1)
FIXTURES = {"season": SEASON, "window_ms": 1000}


def account(player, has_login=True, bot=False):
    return Account(player, has_login, bot)


def by_name(hall, *names, accounts=(), league=None):
    listed = NameList(names, hall.t.people.seq)
    return c.AddByName(listed, tuple(f"e_{name.guest}" for name in names), accounts, league)


def fixtures(club, by=HOST, gone=""):
    ids = {player: f"e_{player}" for player in club.league.members}
    plan = plan_of(window_ms=1000)
    command = c.CreateFixtures("t_1", plan, "0", club.league, 1, ids, frozenset(gone))
    return fold(decide(None, cause(command, by), 0))


def test_every_event_records_who_caused_it_and_when():
    hall = Hall(3)
    (entered,) = hall.do(c.Enter(account("x"), "e3"), by="x", now=7)
    (withdrawn,) = hall.do(c.WithdrawPlayer("x"), by=None, now=9)

    assert [(event.by, event.at) for event in (entered, withdrawn)] == [("x", 7), (None, 9)]


def test_a_tournament_that_was_never_created_is_not_found():
    with refused("not_found"):
        decide(None, cause(c.EndTournament(), ORGANISER), 0)


@pytest.mark.parametrize(
    ("plan", "who", "code"),
    [
        ({"signup": "invited"}, account("a"), "forbidden"),
        ({"require_login": True}, account("a", has_login=False), "not_eligible"),
        ({"allow_bots": False}, account("a", bot=True), "not_eligible"),
        (FIXTURES, account("stranger"), "forbidden"),
    ],
)
def test_who_cannot_enter(plan, who, code):
    with refused(code):
        Hall(0, **plan).do(c.Enter(who, "e0", league=Club("a").league), by=who.player)


def test_a_member_is_entered_once():
    hall, league = Hall(0, season=SEASON), Club("a").league
    picked = by_name(hall, ListedName("", 0, "guest", "a"), league=league)
    hall.do(picked)
    with refused("already_entered"):
        hall.do(picked)


@pytest.mark.parametrize("facts", [{"person": "e0"}, {"candidates": ("a", "b")}], ids=str)
def test_a_name_that_is_in_already_or_that_people_share_is_refused(facts):
    hall = Hall(1)
    with refused("duplicate_name"):
        hall.do(by_name(hall, ListedName("Jan", 0, "guest", **facts)))


def test_a_members_name_enters_that_member_if_they_are_eligible():
    hall, jan = Hall(0, require_login=True, season=SEASON), ListedName("Jan", 0, "guest", "a")
    league = Club("a").league
    with refused("not_eligible"):
        hall.do(by_name(hall, jan, accounts=(account("a", has_login=False),), league=league))

    hall.do(by_name(hall, jan, accounts=(account("a"),), league=league))
    assert list(hall.t.people.of_player) == ["a"]


def test_names_are_looked_up_again_if_someone_has_entered_since():
    hall = Hall(1)
    command = by_name(hall, ListedName("Jan", 0, "guest"))
    hall.enter()

    with pytest.raises(StaleFacts):
        hall.do(command)


def test_a_seating_is_computed_again_only_if_its_field_has_changed():
    hall = Hall(4)
    command = hall.seating()
    hall.do(Appoint("x", "referee"))
    assert hall.decide(command)

    hall.enter()
    with pytest.raises(StaleFacts):
        hall.do(command)


def test_with_too_few_entrants_the_server_ends_the_tournament_but_an_organiser_is_told():
    hall = Hall(3)
    hall.play()
    hall.set_status("e0", "withdrawn")
    command = c.SeatRound(1, (), None, hall.t)

    with refused("too_few_entrants"):
        hall.do(command)
    assert hall.do(command, by=None) == [TournamentEnded()]


def test_fixtures_enter_the_divisions_members_who_can_come():
    t = fixtures(Club("abcd", "e"), gone="b")

    assert (list(t.people.of_player), t.plan.season) == (["a", "c", "d"], SEASON)
    with refused("too_few_entrants"):
        fixtures(Club("abc"), gone="b")
    with refused("forbidden"):
        fixtures(Club("abc"), by="a")


@pytest.mark.parametrize(("plan", "withdrawn"), [(FIXTURES, 1), ({"season": SEASON}, 0)])
def test_a_former_member_is_withdrawn_from_fixtures_only(plan, withdrawn):
    hall = Hall(3, **plan)

    assert hall.do(c.WithdrawFormerMember("p0", Club(["p0"]).league), by=None) == []
    assert len(hall.do(c.WithdrawFormerMember("p0", Club("").league), by=None)) == withdrawn


def test_a_leagues_organiser_cannot_remove_their_opponent_in_an_online_fixture():
    club, hall = Club(["p0", "p1", "p2"]), Hall(3, venue="online", **FIXTURES)
    club.do(Appoint("p0", "organiser"))
    hall.seat()
    remove = league_commands.RemoveMember("p1", (hall.t,))

    with refused("own_game"):
        club.do(remove, by="p0")
    assert club.do(remove)


def test_a_closed_season_lets_a_plan_change_but_not_reopen_the_tournament():
    club, hall = Club(""), Hall(3, rounds=1, season=SEASON)
    hall.play()
    club.close_season()

    assert hall.do(c.ChangePlan({"cap": 10}, club.league))
    with refused("wrong_phase"):
        hall.do(c.ChangePlan({"rounds": 2}, club.league))


@pytest.mark.parametrize(
    ("facts", "allowed"),
    [
        ({"league_organisers": ("x",)}, True),
        ({"by_operator": True, "gone": frozenset([ORGANISER])}, True),
        ({"by_operator": True}, False),
        ({"gone": frozenset([ORGANISER])}, False),
    ],
)
def test_who_may_appoint_in_place_of_the_organisers(facts, allowed):
    hall, command = Hall(0), Appoint("new", "organiser", **facts)
    if allowed:
        assert hall.do(command, by="x")
    else:
        with refused("forbidden"):
            hall.do(command, by="x")
