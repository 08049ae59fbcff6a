from contextlib import ExitStack

import pytest

from domain.game.events import RoundCounted
from service.games.feeds import EVENTS_PER_MESSAGE
from service.http.application import LONGEST_URL
from tests.service.positions import events_in, stored_events, types
from tests.support.api import ok, refusal
from tests.support.postgres import sql


def test_a_stream_opens_with_the_current_view_and_no_events(game):
    view = game.view(1)
    with game.stream(1) as messages:
        assert next(messages) == {"id": str(view["seq"]), "events": [], "view": view}


def test_each_viewer_on_each_node_gets_every_command_whole_until_the_end(table, api, other_node):
    game = table(joined=2, public=True)
    viewers = [(api, 0), (other_node, 0), (other_node, 1), (other_node, None)]
    with ExitStack() as stack:
        streams = [stack.enter_context(game.on(node).stream(seat)) for node, seat in viewers]
        [start] = {int(next(stream)["id"]) for stream in streams}
        ends = {ok(game.join(2))["seq"]}
        for seat, command in [
            (0, {"type": "play", "cards": ["hearts-9"]}),
            (0, {"type": "play", "cards": ["hearts-10"], "call": True}),
            (1, {"type": "challenge", "seat": 0}),
            (2, {"type": "resign"}),
        ]:
            ends.add(ok(game.post("commands", seat, game.fresh(command)))["view"]["seq"])
        received = [list(stream) for stream in streams]
    for (_, seat), messages in zip(viewers, received, strict=True):
        assert events_in(messages) == game.events(seat, after=start)
        for message in messages:
            assert int(message["id"]) == message["events"][-1]["seq"] in ends
            assert message["view"] == game.view(seat, at=message["id"])


@pytest.mark.parametrize("by", ["header", "query"])
def test_a_stream_resumes_at_any_event_with_no_gap_or_repeat(game, other_node, by):
    ok(game.send(1, "draw"))
    seq = ok(game.send(0, "challenge", seat=1))["view"]["seq"]
    with ExitStack() as stack:
        streams = []
        for after in range(seq + 1):
            resume = (
                {"headers": {"last-event-id": str(after)}} if by == "header" else {"after": after}
            )
            streams.append(stack.enter_context(game.on(other_node).stream(**resume)))
        ok(game.send(2, "draw"))
        ok(game.send(2, "resign"))
        events = game.events()
        for after, stream in enumerate(streams):
            assert events_in(stream) == events[after:]


def test_the_header_of_a_reconnecting_browser_overrides_its_old_url(game):
    with game.stream(after=0, headers={"last-event-id": "3"}) as messages:
        assert next(messages)["events"] == game.events(after=3)


def test_a_stream_cannot_resume_in_the_future(api, game):
    assert refusal(api.get(f"{game.path}/stream", game.players[0], after=99)) == (409, "stale")


def test_a_long_backlog_comes_in_several_messages(long_game, other_node):
    with long_game.on(other_node).stream(after=0) as stream:
        messages = list(stream)
    assert len(messages) > 1
    assert [event["seq"] for event in events_in(messages)] == list(
        range(1, long_game.view()["seq"] + 1)
    )
    for message in messages:
        assert message["view"] == long_game.view(at=message["events"][-1]["seq"])


def test_a_backlog_is_not_cut_inside_a_command(long_game, database):
    events = stored_events(database, long_game)
    counted = next(event.seq for event in events if isinstance(event, RoundCounted))
    with long_game.stream(after=counted - EVENTS_PER_MESSAGE) as messages:
        assert types(next(messages)["events"][-2:]) == ["round_counted", "round_dealt"]


def test_a_game_that_is_over_gives_one_message_and_tells_browsers_not_to_return(api, game):
    view = ok(game.send(0, "resign"))["view"]
    with game.stream() as messages:
        assert [message["view"] for message in messages] == [view]
    assert api.get(f"{game.path}/stream", game.players[0]).text.startswith("retry: 86400000\n")


def test_leaving_a_private_game_ends_ones_stream(table):
    game = table(joined=2)
    with game.stream(1) as messages:
        next(messages)
        ok(game.post("leave", 1))
        assert types(events_in(messages)) == ["seat_vacated"]


def test_a_ticket_opens_a_stream_as_its_player_on_any_node(game, other_node):
    ticket = ok(game.post("tickets", 1))["ticket"]
    with game.on(other_node).stream(None, ticket=ticket) as messages:
        assert next(messages)["view"] == game.view(1)


def test_a_ticket_is_good_for_one_games_stream_and_nothing_else(api, game, table):
    ticket = ok(game.post("tickets", 0))["ticket"]
    as_token = {"authorization": f"Bearer {ticket}"}
    assert refusal(api.get(f"{table().path}/stream", ticket=ticket)) == (401, "unauthorized")
    assert refusal(api.request("GET", game.path, headers=as_token)) == (401, "unauthorized")
    assert refusal(api.get(game.path, ticket=ticket)) == (400, "malformed")


def test_a_token_is_no_ticket(api, game):
    reply = api.get(f"{game.path}/stream", ticket=game.players[0].token)
    assert refusal(reply) == (401, "unauthorized")


def test_a_ticket_expires_after_a_minute_but_its_stream_goes_on(api, game, database):
    ticket = ok(game.post("tickets", 0))["ticket"]
    with game.stream(None, ticket=ticket) as messages:
        next(messages)
        aging = "UPDATE tickets SET expires_at = expires_at - interval '1 min' WHERE resource = $1"
        sql(database, aging, game.id)
        assert refusal(api.get(f"{game.path}/stream", ticket=ticket)) == (401, "unauthorized")
        ok(game.send(0, "draw"))
        assert types(next(messages)["events"]) == ["cards_drawn"]


def test_an_empty_last_event_id_is_ignored(game):
    with game.stream(headers={"last-event-id": ""}, after=0) as messages:
        assert next(messages)["events"][0]["seq"] == 1


def test_a_url_past_the_limit_is_refused_before_it_is_parsed(api, game):
    padding = "x" * LONGEST_URL
    for reply in (
        api.get("/v1/games", pad=padding),
        api.refused_socket(f"{game.path}/socket", pad=padding),
    ):
        assert (refusal(reply), reply.json()["params"]["reason"]) == (
            (400, "malformed"),
            "long_url",
        )
