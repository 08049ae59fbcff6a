"""A later release scores and rates differently, and only what begins after it follows."""

from fractions import Fraction

import pytest
from msgspec import ValidationError
from msgspec.structs import replace

from domain.chain import canonical
from domain.league import events as league_events
from domain.league.evolve import fold
from domain.league.versions import RATING_MODELS, SEASON_SCORINGS, RatingModel
from domain.report import Report
from domain.results import Tally, mean_points
from domain.staff import StaffChanged
from domain.tournament import events as tournament_events
from domain.tournament import evolve
from domain.tournament.scoring import SCORINGS, Scoring
from tests.domain.league.club import Club, finishing
from tests.domain.league.test_ratings import histories_of
from tests.domain.league.test_reports import Evening
from tests.domain.tournament.hall import KNOCKOUT, ORGANISER, Hall
from tests.domain.tournament.reckoning import published
from tests.domain.tournament.test_properties import tournaments

WINNER_TAKES_MOST = Scoring(
    places={3: (600, 60, 0), 4: (600, 120, 60, 0), 5: (600, 180, 120, 60, 0)},
    leavers_score=True,
    final_scores=True,
    order=("first_places", "points"),
    go_on=1,
)


@pytest.fixture
def upgrade(monkeypatch):
    def add_versions():
        season = replace(
            SEASON_SCORINGS[1], tournaments=99, order=("all_points",), most_moving=Fraction(1, 4)
        )
        monkeypatch.setitem(SCORINGS, 99, WINNER_TAKES_MOST)
        monkeypatch.setitem(SEASON_SCORINGS, 99, season)
        monkeypatch.setitem(RATING_MODELS, 99, RatingModel(1500, 350, 200, 5, 0.01, caution=2))

    return add_versions


def stored(events, module):
    return [module.decode_event(canonical(event)) for event in events]


def points(hall):
    return [(entrant, str(points)) for entrant, points, *_ in published(hall.t)]


def test_the_newest_season_scoring_names_the_newest_tournament_scoring():
    assert SEASON_SCORINGS[max(SEASON_SCORINGS)].tournaments == max(SCORINGS)


def test_stored_tournaments_keep_their_standings(upgrade):
    played = [(hall.events, published(hall.t)) for hall, _ in tournaments()]
    upgrade()

    for events, standings in played:
        assert published(evolve.fold(stored(events, tournament_events))) == standings


def test_only_a_new_tournament_scores_places_leavers_and_its_final_anew(upgrade):
    running = Hall(4, rounds=1, final=True, venue="online")
    upgrade()
    new = Hall(4, rounds=1, final=True, venue="online")
    for hall in (running, new):
        places = {"e0": 1, "e1": 2, "e2": 3, "e3": 4}
        hall.game_ends(hall.seat()[0], Report(places, True, left=("e2", "e3")))
        hall.game_ends(hall.seat()[0], finishing(["e3", "e2", "e0", "e1"]))

    assert points(running) == [("e3", "0"), ("e2", "0"), ("e0", "1"), ("e1", "2/3")]
    assert points(new) == [("e0", "11/10"), ("e3", "1"), ("e2", "3/10"), ("e1", "1/5")]


def test_a_running_knockout_sends_as_many_on_as_it_did(upgrade):
    running = Hall(16, **KNOCKOUT)
    upgrade()
    new = Hall(16, **KNOCKOUT)
    for hall in (running, new):
        hall.play()
        hall.seat()

    assert (len(running.seated), len(new.seated)) == (8, 4)


def test_a_season_keeps_its_points_and_the_next_takes_the_new_ones(upgrade):
    club = Club("abcd")
    club.apply([StaffChanged(ORGANISER, "organiser")])

    def play_a_tie(id_):
        evening = Evening("abcd", id_=id_, league=club.league)
        evening.finish("abcd", (1, 1, 3, 4))
        club.record_tournament(evening.t)
        return [x for _, x in points(evening)], list(club.points().values())

    upgrade()
    shared = ["5/6", "5/6", "1/3", "0"]
    assert play_a_tie("t_1") == (shared, shared)
    club.close_season()
    assert play_a_tie("t_2") == (["3/5", "3/5", "1/10", "0"], ["1", "2/3", "1/3", "0"])
    club.league = fold(stored(club.events, league_events))
    assert list(club.points(1).values()) == shared


def test_a_season_keeps_its_order_and_its_movers(upgrade):
    running = Club("abcd", "efgh", best_of=1)
    upgrade()
    new = Club("abcd", "efgh", best_of=1)
    for club in (running, new):
        club.score(a=1, b="2/3")
        club.score(b="2/3", e=0, f=0)
        club.close_season()

    assert (running.order(1), running.order(2)) == (["abcd", "efgh"], ["abef", "cdgh"])
    assert (new.order(1), new.order(2)) == (["bacd", "efgh"], ["abce", "dfgh"])


def test_a_league_keeps_its_ratings_for_good_and_a_new_one_takes_the_new_model(upgrade):
    def played_in(club):
        club.close_season()
        club.record_game("g_1", 0, finishing("abc"))
        return histories_of(fold(stored(club.events, league_events)))

    running, before = Club("abc"), played_in(Club("abc"))
    upgrade()

    assert played_in(running) == before
    (second,) = played_in(Club("abc"))["b"]
    assert (second.mu, second.rating) == (1500, 1500 - 2 * second.sigma)


def test_statistics_stay_as_they_were(upgrade):
    upgrade()

    assert mean_points([Tally(3, 2, 1, False, 2, games=1)]) == 0.5


def test_an_event_that_names_an_unknown_version_is_not_decoded(upgrade, monkeypatch):
    upgrade()
    created = Club("").events[0]
    events = [
        (tournament_events, Hall(0).events[0]),
        (league_events, replace(created, scoring=2)),
        (league_events, replace(created, rating_model=1)),
        (league_events, league_events.SeasonOpened(2, {}, 99)),
        (league_events, league_events.ScoresRecorded("t_1", 1, 1, (), scoring=99)),
    ]
    monkeypatch.undo()

    for module, event in events:
        with pytest.raises(ValidationError, match="Unknown version 99"):
            stored([event], module)
