from itertools import combinations, product
from random import Random

import pytest
from openskill.models import BradleyTerryFull

from domain.chain import canonical
from domain.league.events import TableRecorded, decode_event
from domain.league.evolve import fold
from domain.league.ratings import Rated, rate_tables
from domain.report import Report
from tests.domain.league.club import Club, finishing


def histories_of(league):
    return rate_tables(league, league.tables.values(), {})


def histories_after(*tables):
    club = Club("abcde")
    for number, table in enumerate(tables):
        club.record_game(f"g_{number}", 0, table)
    return histories_of(club.league)


def ratings_after(*tables):
    return {player: past[-1].rating for player, past in histories_after(*tables).items()}


def finishes(players):
    """Every way to place them, with every pattern of ties."""
    for merits in product(range(len(players)), repeat=len(players)):
        if merits == tuple(sorted(merits).index(merit) for merit in merits):
            yield {player: merit + 1 for player, merit in zip(players, merits, strict=True)}


def test_two_who_share_first_place_rate_above_the_third():
    ratings = ratings_after(Report({"a": 1, "b": 1, "c": 3, "d": 4}, True, rated=tuple("abcd")))

    assert ratings["a"] == ratings["b"] > ratings["c"] > ratings["d"]


@pytest.mark.parametrize("draws_before", [0, 2])
@pytest.mark.parametrize(("players", "ways"), [("abc", 13), ("abcd", 75), ("abcde", 541)])
def test_among_equals_a_better_place_rates_higher_and_a_shared_place_the_same(
    players, ways, draws_before
):
    """Leavers take the lowest places, and count as tied for last."""
    before = [Report(dict.fromkeys(players, 1), True, rated=tuple(players))] * draws_before
    size, every_finish = len(players), list(finishes(players))
    assert len(every_finish) == ways
    for places, leavers in product(every_finish, range(size - 1)):
        left = tuple(player for player in players if places[player] > size - leavers)
        if len(left) == leavers:
            ratings = ratings_after(*before, Report(places, True, left, tuple(players)))
            counted = places | dict.fromkeys(left, size)
            for one, other in combinations(sorted(players, key=counted.get), 2):
                if counted[one] == counted[other]:
                    assert ratings[one] == ratings[other], (places, left)
                else:
                    assert ratings[one] > ratings[other], (places, left)


def test_a_tie_with_a_stronger_player_is_a_gain_for_the_weaker():
    before = [finishing("acd")] * 3 + [finishing("cdb")] * 3
    tie = Report({"a": 1, "b": 1, "e": 1}, True, rated=tuple("abe"))

    histories = histories_after(*before, tie)

    assert histories["a"][-1].mu < histories["a"][-2].mu
    assert histories["b"][-1].mu > histories["b"][-2].mu


def test_ratings_from_the_stored_log_are_the_live_ones_to_the_last_bit():
    club, luck = Club("abcdefg"), Random(1)
    for game in range(200):
        table = luck.sample("abcdefg", 5)
        places = dict(zip(table, luck.sample([1, 2, 2, 2, 5], 5), strict=True))
        club.record_game(f"g_{game}", 0, Report(places, True, rated=tuple(table)))
    stored = fold([decode_event(canonical(event)) for event in club.events])

    assert histories_of(stored) == histories_of(club.league)


def test_a_long_history_with_ties_is_rated_as_openskill_rates_it():
    luck, model, tables = Random(2), BradleyTerryFull(), []
    theirs = {player: model.rating() for player in "abcdefg"}
    for _ in range(300):
        players = luck.sample("abcdefg", luck.randint(3, 5))
        merits = [luck.randrange(4) + (player > "c") for player in players]
        places = [sorted(merits).index(merit) + 1 for merit in merits]
        tables.append(Report(dict(zip(players, places, strict=True)), True, rated=tuple(players)))
        after = model.rate([[theirs[player]] for player in players], ranks=places)
        theirs |= {player: new for player, (new,) in zip(players, after, strict=True)}

    for player, (*_, ours) in histories_after(*tables).items():
        expected = theirs[player].mu, theirs[player].sigma, theirs[player].ordinal()
        assert (ours.mu, ours.sigma, ours.rating) == pytest.approx(expected, rel=1e-12)


def test_only_the_players_whom_a_report_rates_get_a_new_rating():
    early_leaver = Report({"a": 1, "b": 1, "c": 3}, True, left=("c",), rated=("c",))
    unrated = Report({"a": 1, "b": 2, "d": 3}, True)

    assert list(histories_after(early_leaver, unrated)) == ["c"]


def test_leaving_never_raises_a_rating_even_where_losing_would():
    master = Rated("g_0", 0, 1, mu=60, sigma=1, rating=57)
    novice = Rated("g_0", 0, 3, mu=25, sigma=12, rating=-11)
    before = {"a": [master], "b": [master], "c": [novice]}

    def novice_after(left):
        report = Report({"a": 1, "b": 2, "c": 3}, True, left, tuple("abc"))
        table = TableRecorded("g_1", 0, report, at=1)
        return rate_tables(Club("abc").league, [table], before)["c"][-1].rating

    assert novice_after(left=()) > novice.rating == novice_after(left=("c",))
    assert before["c"] == [novice]
