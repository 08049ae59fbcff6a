"""What a game tells its league, and how the league takes it in."""

from itertools import permutations

import pytest
from msgspec.structs import replace

from domain.game.view import Outcome
from domain.league.commands import RemoveMember
from domain.league.events import Score, ScoresRecorded
from domain.report import report_of
from domain.tournament.commands import ChangePlan, Wake
from domain.tournament.evolve import fold as fold_tournament
from domain.tournament.plan import Season
from domain.tournament.results import TIME_TO_REPORT
from tests.domain.league.club import Club, finishing
from tests.domain.table import Table
from tests.domain.tournament.hall import Hall
from tests.domain.tournament.test_properties import tournaments


def resigned(table, *seats):
    for seat in seats:
        table.resign(seat)
    return table.game


def after_a_round(table):
    """An upheld challenge ends a round."""
    seat = (table.game.round.turn + 1) % 3
    table.draw(seat)
    table.challenge(table.game.round.turn, seat)
    return table


class Evening(Hall):
    """One table of the league's, with real cards. `states` are all that it has been."""

    def __init__(self, players, **plan):
        self.states = []
        super().__init__(0, **{"rounds": 1, "season": Season("l_test", 1)} | plan)
        for player in players:
            self.enter(player)
        self.seat()

    def do(self, *arguments, **keywords):
        super().do(*arguments, **keywords)
        self.states.append(self.t)

    def finish(self, order, places=range(1, 6)):
        [table] = self.tables
        given = dict(zip(map(self.t.people.of_player.get, order), places, strict=False))
        self.result(table, *map(given.get, table.entrants))


def test_a_match_left_after_a_completed_round_rates_everyone():
    assert report_of(resigned(after_a_round(Table()), 1), None).rated == ("p0", "p1", "p2")


def test_leaving_before_a_round_was_completed_rates_only_the_leavers():
    assert report_of(resigned(Table(), 1), None).rated == ("p1",)
    assert report_of(resigned(Table(seats=4), 3, 0), None).rated == ("p0", "p3")


@pytest.mark.parametrize("settings", [{"practice": {}}, {"turn_seconds": None}])
def test_practice_and_games_with_no_clock_are_not_rated(settings):
    assert report_of(resigned(after_a_round(Table(**settings)), 1), None).rated == ()


def test_a_game_with_a_house_bot_is_not_rated():
    table = Table(joined=2)
    table.send(0, {"type": "add_bots"})

    assert report_of(resigned(table, 1), None).rated == ()


def test_a_voided_game_has_no_places_and_is_not_rated():
    report = report_of(resigned(after_a_round(Table()), 1), Outcome("void", "d", None, ()))

    assert (report.void, report.places, report.rated) == (True, {}, ())


@pytest.mark.parametrize("arrivals", list(permutations(range(3))))
def test_the_latest_revision_stands_in_whatever_order_and_however_often_they_come(arrivals):
    club, revisions = Club("abc"), [finishing(order) for order in ("abc", "bca", "cab")]
    for revision in arrivals:
        club.record_game("g_1", revision, revisions[revision])

    assert club.league.tables["g_1"].report == revisions[2]
    assert not any(club.record_game("g_1", n, revisions[n]) for n in arrivals)


def test_a_revision_keeps_the_games_place_in_the_order_of_rating():
    club = Club("abc")
    for game, revision in [("g_2", 0), ("g_1", 0), ("g_2", 1)]:
        club.record_game(game, revision, finishing("abc"))

    assert list(club.league.tables) == ["g_2", "g_1"]


def test_a_tournament_scores_by_rank_among_those_who_played_and_makes_members():
    club, evening = Club("a"), Evening("abcd")
    evening.finish("cab")
    club.record_tournament(evening.t)

    assert club.points() == {"c": "1", "a": "1/2", "b": "0", "d": "0"}


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ((1, 1, 3, 4), ["5/6", "5/6", "1/3", "0"]),
        ((1, 2, 2, 2), ["1", "1/3", "1/3", "1/3"]),
        ((1, 1, 1, 1), ["1/2"] * 4),
    ],
)
def test_entrants_whom_only_the_lot_parts_share_their_points(places, points):
    club, evening = Club("abcd"), Evening("abcd")
    evening.finish("abcd", places)
    club.record_tournament(evening.t)

    assert [club.points()[player] for player in "abcd"] == points


def test_whatever_lots_were_drawn_a_tournament_gives_the_same_points():
    def points(t):
        club = Club("")
        club.record_tournament(t)
        return club.points()

    for hall, _ in tournaments():
        created, *later = hall.events
        in_league = replace(created.plan, season=Season("l_test", 1))
        t = fold_tournament([replace(created, plan=in_league), *later])
        redrawn = {id_: replace(entrant, lot=-entrant.lot) for id_, entrant in t.entrants.items()}
        assert points(replace(t, people=replace(t.people, records=redrawn))) == points(t)


def test_a_final_after_the_fixtures_gives_no_points():
    club, fixtures = Club("abc"), Evening("abc", window_ms=1000, final=True)
    fixtures.finish("abc")
    fixtures.seat()
    fixtures.finish("cba")
    club.record_tournament(fixtures.t)

    assert club.points() == {"a": "1", "b": "1/2", "c": "0"}


def scored_by_lot():
    """A tie for first place, as scoring 1 recorded it. Gives the lot's winner and loser too."""
    club, evening = Club("abcd"), Evening("abcd")
    evening.finish("abcd", (1, 1, 3, 4))
    order = [evening.t.entrants[id_].player for id_ in evening.order]
    scores = tuple(Score(player, 3 - rank, 3) for rank, player in enumerate(order))
    club.apply([ScoresRecorded(evening.t.id, 1, evening.t.seq, scores)])
    return club, evening, order[:2]


def test_an_open_season_is_scored_again_by_the_present_scoring_once():
    club, evening, _ = scored_by_lot()
    club.record_tournament(evening.t)

    assert club.points() == {"a": "5/6", "b": "5/6", "c": "1/3", "d": "0"}
    assert not club.record_tournament(evening.t)


def test_a_closed_season_keeps_its_scoring_even_through_a_correction():
    club, evening, (winner, loser) = scored_by_lot()
    club.close_season()
    club.record_tournament(evening.t)
    assert club.points(1) == {winner: "1", loser: "2/3", "c": "1/3", "d": "0"}

    evening.finish("abdc", (1, 1, 3, 4))
    club.record_tournament(evening.t)
    assert club.points(1) == {winner: "1", loser: "2/3", "d": "1/3", "c": "0"}


def test_a_season_that_closed_with_shared_points_keeps_sharing_them():
    club, evening = Club("abcd"), Evening("abcd")
    evening.finish("abcd")
    club.record_tournament(evening.t)
    club.close_season()
    evening.finish("abcd", (1, 1, 3, 4))
    club.record_tournament(evening.t)

    assert club.points(1) == {"a": "5/6", "b": "5/6", "c": "1/3", "d": "0"}


def test_a_closed_season_keeps_the_points_that_a_final_after_its_fixtures_gave():
    club, fixtures = Club("abc"), Evening("abc", window_ms=1000, final=True)
    fixtures.finish("abc")
    club.apply([ScoresRecorded(fixtures.t.id, 1, fixtures.t.seq, ())])
    club.close_season()
    fixtures.seat()
    fixtures.finish("cba")
    club.record_tournament(fixtures.t)

    assert club.points(1) == {"a": "1", "b": "1", "c": "1"}


def test_a_disqualified_entrant_scores_nothing_and_the_rest_move_up():
    club, evening = Club(""), Evening("abcd")
    evening.finish("abcd")
    evening.set_status(evening.t.people.of_player["a"], "disqualified")
    club.record_tournament(evening.t)

    assert club.points() == {"b": "1", "c": "1/2", "d": "0", "a": "0"}


def test_an_unfinished_tournament_is_rated_but_gives_no_points_yet():
    club, evening = Club(""), Evening("abc", rounds=2)
    evening.finish("abc")
    club.record_tournament(evening.t)

    assert set(club.points().values()) == {"0"}
    assert [len(table.report.rated) for table in club.league.tables.values()] == [3]


def test_a_penalty_comes_off_a_members_fixtures():
    club, fixtures = Club("abc"), Evening("abc", window_ms=1000)
    fixtures.finish("abc")
    for player in "ac":
        fixtures.penalise(fixtures.t.people.of_player[player], 25)
    club.record_tournament(fixtures.t)

    assert club.points() == {"a": "3/4", "b": "1/2", "c": "-1/4"}


def test_a_penalty_costs_the_same_whichever_fixture_counts():
    club, fixtures = Club("abc", best_of=1), Evening("abc", window_ms=1000, rounds=2)
    fixtures.cancel()
    for order in ("abc", "bac"):
        fixtures.result(fixtures.seat(" ".join(map(fixtures.t.people.of_player.get, order)))[0])
    for player in "ab":
        fixtures.penalise(fixtures.t.people.of_player[player], 50)
    club.record_tournament(fixtures.t)

    assert club.points() == {"a": "1/2", "b": "1/2", "c": "0"}


def test_whoever_wins_the_final_wins_the_seasons_points_even_after_a_walkover():
    club, evening = Club("abcdef"), Evening("abcdef", final=True)
    ids = [evening.t.people.of_player[player] for player in "abcdef"]
    evening.cancel()
    walkover, played = evening.seat(" ".join(ids[:3]), " ".join(ids[3:]))
    evening.result(walkover, 1, None, None)
    evening.result(played)
    evening.result(evening.seat(" ".join([ids[0], *ids[3:]]))[0])
    club.record_tournament(evening.t)

    assert [club.points()[player] for player in "adef"] == ["1", "2/3", "1/3", "0"]


@pytest.mark.parametrize("arrivals", list(permutations([-3, -2, -1])))
def test_a_tournaments_latest_state_stands_in_whatever_order_its_states_come(arrivals):
    club, evening = Club("abc"), Evening("abc")
    evening.finish("abc")
    evening.finish("cba")
    for state in arrivals:
        club.record_tournament(evening.states[state])

    assert club.order() == ["cba"]
    assert not any(club.record_tournament(evening.states[n]) for n in arrivals)


@pytest.mark.parametrize("arrivals", [(-2, -1), (-1, -2)])
def test_a_tournament_that_is_given_another_round_takes_its_points_back(arrivals):
    club, evening = Club("abc"), Evening("abc")
    evening.finish("abc")
    evening.do(ChangePlan({"rounds": 2}))
    for state in arrivals:
        club.record_tournament(evening.states[state])

    assert set(club.points().values()) == {"0"}


def test_a_tournament_does_not_bring_back_a_member_who_has_left():
    club, evening = Club("abc"), Evening("abc")
    club.do(RemoveMember("a"), by="a")
    evening.finish("abc")
    club.record_tournament(evening.t)

    assert club.order() == ["bc"]


def test_fixtures_whose_window_closed_in_an_outage_can_still_be_reported():
    hall = Hall(3, window_ms=1000)
    hall.seat()
    lapses = 5000 + TIME_TO_REPORT

    assert hall.decide(Wake(), by=None, now=lapses - 1, outage_ended=5000) == []
    assert hall.decide(Wake(), by=None, now=lapses, outage_ended=5000)
    assert hall.decide(Wake(), by=None, now=1000, outage_ended=999)
