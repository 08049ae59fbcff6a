import pytest

from infra.stores.shares import MOST_PER_PLAYER
from tests.support.api import ok, refusal

PARTS = ["replay", "frames", "timeline", "record"]


@pytest.fixture(scope="module")
def played(table):
    """Opens games that are over: event 7 does not fit, and the draw at 8 plays it out."""

    def play(**settings):
        game = table(**settings)
        ok(game.send(0, "draw"))
        ok(game.send(1, "play", "leaves-9"))
        ok(game.send(2, "draw"))
        ok(game.send(0, "resign"))
        return game

    return play


@pytest.fixture(scope="module")
def over(played):
    return played()


def revoke(game, seat, share):
    return game.api.request("DELETE", f"{game.path}/shares/{share['id']}", game.player(seat))


def test_any_event_can_be_seen_again_as_any_seat_saw_it(over, other_node):
    for seat in range(3):
        for event in over.events(seat)[3:]:
            frame = ok(over.on(other_node).get("replay", 1, at=event["seq"], seat=seat))
            seen = over.view(seat, at=event["seq"]) | {"invite": None}
            assert frame == {"event": event, "view": seen, "cards": None}


def test_a_game_for_a_forfeit_is_not_replayed_as_one_for_beer(played):
    game = played(forfeit="Rum")
    assert ok(game.get("replay"))["view"] == game.view() | {"invite": None}
    assert {frame["view"]["forfeit"] for frame in ok(game.get("frames"))["items"]} == {"Rum"}
    ending = ok(game.get("timeline"))["items"][-1]["text"]
    assert ending.endswith("Regular 0 owes Regular 1 the forfeit.")


def test_a_referee_who_looks_sees_what_is_played_for(table, operator):
    assert ok(table(forfeit="Rum").post("look", operator))["view"]["forfeit"] == "Rum"


def test_a_replay_is_by_default_the_end_from_your_own_side(over):
    view = ok(over.get("replay", 2))["view"]
    assert (view["status"], view["you"]["seat"]) == ("finished", 2)


def test_open_cards_show_every_hand(over):
    hands = ok(over.get("replay", at=8, open=True))["cards"]["hands"]
    assert hands == [over.view(seat, at=8)["you"]["hand"] for seat in range(3)]


def test_the_rounds_frames_make_up_the_whole_game(over):
    before, first = (ok(over.get("frames", round=number, seat=1, open=True)) for number in (0, 1))
    assert (before["next"], first["next"]) == ("1", None)
    frames = before["items"] + first["items"]
    assert [frame["event"]["hash"] for frame in frames] == [e["hash"] for e in over.events()]
    assert frames[7] == ok(over.get("replay", at=8, seat=1, open=True))


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("cs", "cs"),
        ("CS-cz,en;q=0.9", "cs"),
        ("de, en;q=0.5, cs;q=0.8", "cs"),
        ("cs;q=0.3, en-GB", "en"),
        ("cs;q=0", "en"),
        ("de", "en"),
        (";;q=,", "en"),
    ],
)
def test_the_timeline_is_in_the_language_that_is_asked_for(api, over, accepted, language):
    headers = {"accept-language": accepted}
    told = ok(api.request("GET", f"{over.path}/timeline", over.player(0), headers=headers))
    text = {"en": "Regular 1 lays the 9 of leaves.", "cs": "Regular 1 vykládá zelenou devítku."}
    assert (told["language"], told["items"][6]["text"]) == (language, text[language])


def test_the_timeline_shows_a_fault_that_nobody_noticed(over):
    entries, events = ok(over.get("timeline"))["items"], over.events()
    assert [entry["at"] for entry in entries] == [event["at"] for event in events]
    [fault] = entries[6]["faults"]
    assert (fault["fault"], fault["ending"]) == ("does_not_fit", "played_out")
    assert fault["closed"] == {"seq": 8, "at": events[7]["at"]}


def test_the_record_holds_the_hashes_that_players_saw_and_a_listed_key(api, over):
    record = ok(over.get("record"))
    assert [event["hash"] for event in record["events"]] == [e["hash"] for e in over.events()]
    assert record["players"] == {player.id: player.name for player in over.players[:3]}
    vouched = {key["public_key"] for key in ok(api.get("/v1/keys"))["items"] if key["vouched"]}
    assert record["seal"]["public_key"] in vouched


@pytest.mark.parametrize("part", PARTS)
def test_a_game_abandoned_before_the_deal_is_replayed_too(table, part):
    game = table(joined=1, public=True)
    ok(game.post("leave", 0))
    query = {"round": 0} if part == "frames" else {}
    assert game.get(part, **query).status_code == 200


@pytest.mark.parametrize("part", PARTS)
def test_a_replay_is_for_whoever_may_see_the_game(played, over, stranger, operator, part):
    assert played(public=True).get(part, None).status_code == 200
    assert over.get(part, operator).status_code == 200
    for outsider in (None, stranger):
        assert refusal(over.get(part, outsider)) == (404, "not_found")


def test_nobody_gets_a_replay_during_play(table, stranger, operator):
    game = table(seats=4, practice=None, public=True)
    ok(game.send(3, "resign"))
    ok(game.post("pause", operator))
    for part in PARTS:
        query = {"open": True} if part in ("replay", "frames") else {}
        for viewer in (0, 3, None, stranger, operator):
            assert refusal(game.get(part, viewer, **query)) == (422, "wrong_phase")
    assert refusal(game.post("shares", 0)) == (422, "wrong_phase")


def test_a_referee_gets_a_running_game_up_to_their_look_and_no_record(game, operator):
    look = ok(game.post("look", operator))
    seq = look["view"]["seq"]
    assert look["cards"]["hands"] == [game.view(seat)["you"]["hand"] for seat in range(3)]
    assert game.events(1)[-1]["type"] == "referee_looked"
    ok(game.send(0, "draw"))

    assert ok(game.get("replay", operator, open=True)) == look
    assert ok(game.get("frames", operator, open=True))["items"][-1] == look
    assert ok(game.get("timeline", operator))["items"][-1]["seq"] == seq
    assert refusal(game.get("replay", operator, at=seq + 1)) == (404, "not_found")
    assert refusal(game.get("record", operator)) == (422, "wrong_phase")
    assert game.view(operator)["you"] is None
    for part in PARTS:
        assert refusal(game.get(part, 0)) == (422, "wrong_phase")


def test_a_link_opens_one_games_replay_until_any_player_revokes_it(played, over, other_node):
    game = played()
    share = ok(game.post("shares", 0))
    assert other_node.request("GET", share["path"]).status_code == 200
    for part in PARTS:
        assert game.get(part, None, share=share["code"]).status_code == 200
        assert refusal(over.get(part, None, share=share["code"])) == (404, "not_found")
    assert [listed["id"] for listed in ok(game.get("shares", 1))["items"]] == [share["id"]]

    assert refusal(revoke(over, 1, share)) == (404, "not_found")
    assert ok(revoke(game, 1, share))["revoked"]
    for part in PARTS:
        reply = game.on(other_node).get(part, None, share=share["code"])
        assert refusal(reply) == (404, "not_found")
    assert ok(game.get("shares"))["items"] == []


def test_only_its_players_manage_a_games_links(played, stranger, operator):
    game = played(public=True)
    share = ok(game.post("shares", 0))
    for outsider in (stranger, operator):
        replies = game.post("shares", outsider), game.get("shares", outsider)
        for reply in (*replies, revoke(game, outsider, share)):
            assert refusal(reply) == (403, "not_seated")


def test_a_repeated_request_gives_the_same_link_and_does_not_revive_it(played):
    game = played()
    share = ok(game.post("shares", 0, key="link"))
    ok(revoke(game, 0, share))
    assert ok(game.post("shares", 0, key="link")) == share
    assert refusal(game.get("record", None, share=share["code"])) == (404, "not_found")


def test_a_key_makes_no_second_link_under_another_token(api, played):
    game = played()
    ok(game.post("shares", 0, key="link"))
    reply = game.post("shares", api.token(game.players[0], "play"), key="link")
    assert (refusal(reply), len(ok(game.get("shares"))["items"])) == ((422, "key_reused"), 1)


def test_revoking_a_link_makes_room_for_another(played):
    game = played()
    shares = [ok(game.post("shares", 0)) for _ in range(MOST_PER_PLAYER)]
    assert refusal(game.post("shares", 0)) == (422, "limit_reached")
    ok(revoke(game, 0, shares[0]))
    assert game.post("shares", 0).status_code == 201


@pytest.mark.parametrize(
    ("part", "query", "status"),
    [
        ("replay", {"at": 0}, 400),
        ("replay", {"at": "last"}, 400),
        ("replay", {"at": 10**30}, 400),
        ("replay", {"at": 99}, 404),
        ("replay", {"seat": -1}, 400),
        ("replay", {"seat": 3}, 404),
        ("replay", {"open": "maybe"}, 400),
        ("frames", {"round": -1}, 400),
        ("frames", {"round": 2}, 404),
    ],
)
def test_a_bad_query_is_refused(over, part, query, status):
    assert refusal(over.get(part, **query))[0] == status


@pytest.mark.parametrize("code", ["", "\0", "ž" * 300])
def test_a_wrong_code_opens_nothing(over, code):
    assert refusal(over.get("record", None, share=code)) == (404, "not_found")
