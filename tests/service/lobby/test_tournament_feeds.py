import pytest

from tests.support.api import ok, refusal
from tests.support.tournaments import new_tournament


@pytest.fixture
def tournament(api):
    return new_tournament(api, 3)


def unless_known(api, path, etag):
    return api.request("GET", path, headers={"if-none-match": etag}, check=False)


def test_the_seating_is_sent_again_with_each_round_and_result(tournament, other_node):
    with other_node.stream(f"{tournament.path}/seating/stream") as seatings:
        assert next(seatings)["round"] is None
        [table] = tournament.seat()
        assert next(seatings)["round"]["tables"] == [table]
        ok(tournament.result(table))
        assert next(seatings)["round"] == tournament.get("rounds/1")


def test_the_seating_stream_shows_an_organiser_what_it_shows_anyone(api, tournament):
    with api.stream(f"{tournament.path}/seating/stream", tournament.organiser) as seatings:
        assert next(seatings)["tournament"] == tournament.get(by=None)


def test_the_standings_are_sent_again_only_when_they_change(tournament, other_node):
    [table] = tournament.seat()
    with other_node.stream(f"{tournament.path}/standings/stream", limit=2) as standings:
        assert next(standings)["items"] == tournament.standings()[:2]
        tournament.appoint("referee")
        ok(tournament.result(table))
        assert next(standings)["items"] == tournament.standings()[:2]


@pytest.mark.parametrize("part", ["seating", "standings"])
def test_a_stream_ends_with_its_token_and_the_others_lose_the_erased_name(api, tournament, part):
    tournament.seat()
    player, path = next(iter(tournament.players.values())), f"{tournament.path}/{part}/stream"
    with api.stream(path, player) as own, api.stream(path) as public:
        assert all(player.name in str(next(stream)) for stream in (own, public))
        ok(api.delete("/v1/players/me", player))
        list(own)
        assert any(player.name not in str(message) for message in public)


@pytest.mark.parametrize("part", ["seating", "standings"])
def test_an_unknown_tournament_has_no_stream(api, part):
    assert refusal(api.get(f"/v1/tournaments/t_none/{part}/stream")) == (404, "not_found")


def test_standings_keep_their_etag_on_every_node_until_they_change(api, other_node, tournament):
    [table], path = tournament.seat(), f"{tournament.path}/standings"
    etag = api.get(path).headers["etag"]
    for known in (etag, f"W/{etag}", f'"other", {etag}', "*"):
        reply = unless_known(other_node, path, known)
        assert (reply.status_code, reply.headers["etag"], reply.content) == (304, etag, b"")
    ok(tournament.result(table))
    reply = unless_known(other_node, path, etag)
    assert ok(reply)["items"] == tournament.standings()
    assert reply.headers["etag"] != etag


@pytest.mark.parametrize("part", ["table", "ratings"])
def test_a_leagues_standings_have_an_etag(api, stranger, part):
    path = f"/v1/leagues/{ok(api.post('/v1/leagues', stranger, {'name': 'League'}))['id']}/{part}"
    assert unless_known(api, path, api.get(path).headers["etag"]).status_code == 304
