"""A league and one of its tournaments are changed at the same moment, on two nodes."""

from functools import partial

import pytest

from domain.league.events import decode_event
from domain.league.evolve import fold
from domain.refusal import StaleFacts
from infra.database import open_database
from infra.log.event_log import read_rows
from service.competitions.facts import league_unchanged
from tests.service.leagues.club import Club, Event, rule
from tests.support.api import ok
from tests.support.waiting import at_once

TIMES = 15
EVENING = {"name": "Evening", "format": "swiss", "rounds": 1, "venue": "offline"}


@pytest.fixture
def clubs(api, database):
    return (Club(api, database, "abcd") for _ in range(TIMES))


def close_season(club, node):
    return partial(node.post, f"{club.path}/seasons", club.host)


@pytest.mark.parametrize("kind", ["tournament", "fixtures"])
def test_a_new_tournament_is_never_left_in_a_closed_season(clubs, api, other_node, kind):
    for club in clubs:
        create = {
            "tournament": partial(
                api.post, "/v1/tournaments", club.host, EVENING | {"league": club.id}
            ),
            "fixtures": partial(club.post, "fixtures", club.host, {"name": "Spring", "rounds": 1}),
        }[kind]

        created, closed = at_once(create, close_season(club, other_node))

        assert (closed.status_code, ok(created)["season"]) in [(201, 2), (422, 1)]


def test_a_tournament_is_not_reopened_as_its_season_closes(clubs, api, other_node):
    for club in clubs:
        t = club.evening("abcd")
        lengthen = partial(api.request, "PATCH", t.path, club.host, json={"rounds": 2})

        replies = at_once(lengthen, close_season(club, other_node))

        assert [reply.status_code for reply in replies] in [[200, 422], [422, 201]]


def test_a_member_who_leaves_as_fixtures_are_made_is_not_left_in_them(clubs, other_node):
    for club in clubs:
        plan = {"name": "Spring", "rounds": 1, "venue": "offline"}
        leave = partial(other_node.delete, f"{club.path}/members/{club['d'].id}", club["d"])

        created, left = at_once(partial(club.post, "fixtures", club.host, plan), leave)
        ok(left)
        club.settle()

        entrants = ok(club.api.get(f"{Event(club, ok(created)).path}/entrants"))["items"]
        assert [e["name"] for e in entrants if e["status"] == "active"] == ["a", "b", "c"]


def test_a_ruling_has_reached_its_league_by_the_time_that_it_is_answered(api, database, operator):
    club = Club(api, database)
    rule(club.match(), operator, "void")

    assert ok(api.get(f"{club.path}/ratings"))["items"] == []


async def test_a_newcomer_or_a_result_does_not_make_a_tournaments_command_start_again(
    api, database
):
    club = Club(api, database)
    async with open_database(database) as pool:
        league = fold([decode_event(row.body) for row in await read_rows(pool, club.id)])
        [guard] = league_unchanged(league)
        ok(club.post("members", api.player()))
        club.match()
        async with pool.transaction() as connection:
            await guard(connection)

        ok(club.post("seasons", club.host))
        with pytest.raises(StaleFacts):
            async with pool.transaction() as connection:
                await guard(connection)
