"""Ratings, held to openskill called directly."""

from collections import defaultdict
from random import Random

import pytest
from openskill.models import BradleyTerryFull

from domain.league.ratings import rate_tables
from domain.report import Report
from service.games.jobs import ReportGame
from service.leagues.ratings_cache import rated
from service.tournaments.jobs import ReportToLeague
from tests.domain.league.club import Club as InMemory
from tests.domain.league.club import finishing
from tests.service.leagues.club import rule
from tests.support.api import ok
from tests.support.postgres import sql


def by_openskill(*tables):
    """Each table is its players, winner first, or else their places."""
    model = BradleyTerryFull()
    ratings = defaultdict(model.rating)
    for table in tables:
        ranks = list(table.values()) if isinstance(table, dict) else None
        after = model.rate([[ratings[name]] for name in table], ranks=ranks)
        ratings |= {name: rating for name, (rating,) in zip(table, after, strict=True)}
    return {name: pytest.approx((r.mu, r.sigma), rel=1e-12) for name, r in ratings.items()}


def test_games_and_tables_are_rated_in_order_as_openskill_rates_them(new_club):
    club = new_club("abcd")
    club.match("abc")
    club.evening("dcba")
    club.tournament("abd").result("bda", places=[1, 1, 3])

    assert club.ratings() == by_openskill("abc", "dcba", {"b": 1, "d": 1, "a": 3})
    rows = club.items("ratings")
    assert [r["rating"] for r in rows] == sorted(r["mu"] - 3 * r["sigma"] for r in rows)[::-1]


def test_a_bot_account_is_marked_in_the_ratings_and_the_season_table(api, new_club):
    club = new_club("ab")
    club.players["r"] = api.player("r", bot=True)
    ok(club.post("members", club["r"]))
    club.evening("rab")

    for part in ("ratings", "table"):
        marks = {row["player"]["name"]: row["bot"] for row in club.items(part)}
        assert marks == {"r": True, "a": False, "b": False}


def test_a_players_history_has_their_rating_after_each_game(club):
    games = [club.match("abc"), club.match("bca")]

    history = club.items(f"ratings/{club['a'].id}")

    assert [(p["source"], p["place"], (p["mu"], p["sigma"])) for p in history] == [
        (games[0].id, 1, by_openskill("abc")["a"]),
        (games[1].id, 3, by_openskill("abc", "bca")["a"]),
    ]


def test_each_ruling_rates_all_later_games_again(club, operator):
    first, _ = club.match("abc"), club.match("bca")
    original = club.ratings()

    dispute = rule(first, operator, "amend", places=[3, 2, 1])
    assert club.ratings() == by_openskill("cba", "bca")
    rule(first, operator, "void", dispute)
    assert club.ratings() == by_openskill("bca")
    rule(first, operator, "dismiss", dispute)
    assert club.ratings() == original


def test_a_corrected_table_is_rated_where_it_was_first_entered(club):
    first, _ = club.evening("abc"), club.evening("bca")
    assert club.ratings() == by_openskill("abc", "bca")

    first.result("cab")
    assert club.ratings() == by_openskill("cab", "bca")


def test_a_result_that_is_passed_on_twice_is_rated_once(club, database):
    game, evening = club.match("abc"), club.evening("bca")

    for job in [ReportGame(game.id), ReportToLeague(evening.details()["id"])]:
        twice = "INSERT INTO jobs (kind, payload) VALUES ($1, $2), ($1, $2)"
        sql(database, twice, job.kind, job.encoded())

    assert club.ratings() == by_openskill("abc", "bca")


@pytest.mark.parametrize("settings", [{"practice": {}}, {"turn_seconds": None}, {"league": None}])
def test_practice_and_games_with_no_clock_or_outside_the_league_are_not_rated(club, settings):
    club.match(**settings)

    assert club.ratings() == {}


def test_a_game_with_a_house_bot_is_not_rated(club):
    game = club.game(joined=2, pause_seconds=3)
    ok(game.post("bots", 0))

    assert ok(game.send(1, "resign"))["view"]["status"] == "finished"
    assert club.ratings() == {}


def test_a_walkover_is_not_rated_and_costs_no_beer(club):
    club.tournament("abc").result("ab")

    assert (club.ratings(), club.debts()) == ({}, [])


def test_leaving_before_a_round_was_completed_changes_only_the_leavers_rating(club):
    club.match("cab")
    before = club.ratings()

    ok(club.game("abc").send(2, "resign"))

    assert club.ratings() == before | {"c": by_openskill("cab", {"a": 1, "b": 1, "c": 3})["c"]}


def test_a_rematch_is_rated_too(club):
    game = club.match("abc")
    *_, view = [ok(game.post("rematch", seat)) for seat in range(3)]

    ok(club.api.post(f"/v1/games/{view['id']}/commands", club["a"], {"type": "resign"}))

    assert len(club.items(f"ratings/{club['a'].id}")) == 2


def test_the_cache_gives_what_rating_afresh_gives_whichever_result_is_revised():
    club, ratings, luck = InMemory("abcde"), None, Random(1)
    for revision in range(60):
        table = finishing(luck.sample("abcde", 3)) if revision % 5 else Report({}, True, void=True)
        club.record_game(f"g_{luck.randrange(8)}", revision, table)

        afresh = rate_tables(club.league, club.league.tables.values(), {})
        ratings = rated(club.league, ratings)
        assert ratings.histories == afresh
