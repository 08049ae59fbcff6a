"""The Python client against real servers. What differs over the socket is tried both ways."""

import asyncio
import json
from contextlib import aclosing
from itertools import cycle
from urllib.parse import urlsplit

import httpx
import pytest

from fero_client import (
    Accept,
    Challenge,
    Client,
    Draw,
    Play,
    Ready,
    Refused,
    Resign,
    UnknownEvent,
    Unreachable,
    events,
    game_stream,
    play_tournament,
    records,
    serve,
)
from fero_client import socket as socket_module
from tests.clients.proxies import Line, newer_server
from tests.clients.tables import SHORT, bot, both_ways, player, table, three, until
from tests.support.postgres import lose_events

pytestmark = pytest.mark.usefixtures("no_hanging")


async def resigned(client):
    game = await client.create_game(**SHORT)
    await game.add_bots()
    await game.send(Resign())
    return game


@both_ways
async def test_a_command_whose_reply_is_lost_has_one_effect(api, socket):
    async with Line.to(api.url) as line, Client(line.url, socket=socket) as client:
        game, *_ = await table(*(players := await three(client)))
        before = game.view
        line.lose_next(b"cards_drawn")

        drawn = await game.send(Draw())

        assert line.cuts == 1
        assert drawn.events[0].seq == before.seq + 1
        assert (await players[game.view.you.seat].api.get_game(game.id)).seq == drawn.view.seq
        with pytest.raises(Refused) as refusal:
            await game.send(Draw(after=before.seq))
        assert (refusal.value.status, refusal.value.code) == (409, "stale")


@both_ways
async def test_a_stream_gives_each_event_once_across_cuts_and_ends_with_the_game(api, fero, socket):
    games = await table(*await three(fero), public=True)
    async with Line.to(api.url) as line, Client(line.url, socket=socket) as spectator:
        seen = []
        async for message in (await spectator.game(games[0].id)).follow(after=0):
            seen += message.events
            if line.cuts < 2:
                line.cut()
                await games[line.cuts - 1].send(Draw(after=message.view.seq))
            elif message.view.status == "playing":
                await games[0].send(Resign())

        assert seen == [event async for event in spectator.api.list_events(games[0].id)]
        assert isinstance(seen[-1], events.GameFinished)
        assert spectator.evidence.hashes(games[0].id) == [(e.seq, e.hash) for e in seen]


@pytest.mark.parametrize("played_on", [False, True], ids=["log is shorter", "log differs"])
async def test_a_follower_starts_again_when_the_server_has_lost_what_it_saw(
    cluster, fero, played_on
):
    game, *others = await table(*await three(fero))
    before = game.view.seq
    [*_, drawn] = (await game.send(Draw())).events
    lose_events(cluster[0].urls.database, game.id, before)
    if played_on:
        await until(others[0], lambda view: view.seq > drawn.seq)

    async with aclosing(game.follow(after=drawn.seq if played_on else 1000)) as messages:
        message = await anext(messages)

    assert (message.restart, message.events[0].seq, game.view) == (True, 1, message.view)
    await until(game, lambda view: view.seq > drawn.seq)
    await game.send(Resign())
    with pytest.raises(records.Unsound, match=f"Event {drawn.seq} does not have"):
        await game.verify()


async def test_a_later_process_reveals_the_secret_and_verifies_the_game(api, fero, tmp_path):
    async with Client(api.url, keep=tmp_path / "fero.db") as earlier:
        await earlier.register("Věra")
        view = (await earlier.create_game(**SHORT)).view
    await fero.with_token(earlier.token).api.add_bots(view.id)

    async with Client(api.url, earlier.token, keep=tmp_path / "fero.db") as later:
        game = await later.game(view.id)
        assert game.view.reveal.seats == (0,)
        await until(game, lambda view: view.round)
        await game.send(Resign())

    async with Client(api.url, earlier.token, keep=tmp_path / "fero.db") as last:
        game = await last.game(view.id)
        verified = await game.verify()
        with pytest.raises(records.Unsound, match="signed by a key that you did not give"):
            await game.verify(keys=["00" * 32])
    assert (verified.own_seat, verified.covered_seats, game.place) == (0, [0], 3)
    assert (tmp_path / "fero.db").stat().st_mode & 0o077 == 0


async def test_every_way_to_a_seat_has_a_part_in_the_deal_unless_told_otherwise(fero):
    me = await player(fero)
    rematch = await (await resigned(me)).rematch()
    matched = await me.quick_match(seats=5, mode="strict", rules={"rounds": 77})
    await matched.add_bots()
    without = await me.create_game(**SHORT, entropy_hash=None)
    await without.add_bots()

    for game, seat in (rematch, 0), (matched, 0), (without, None):
        await game.send(Resign())
        await until(game, lambda view: view.result)
        assert (await game.verify()).own_seat == seat


async def test_careless_bots_finish_a_match_with_a_break_and_wait_for_no_clock(fero, caplog):
    def never_looks_whose_turn_it_is(view):
        return Play(list(view.you.plays[0])) if view.you.plays else Draw()

    mistakes = cycle([Challenge(99), Accept(), Ready(), Play(("joker",)), Play(())])

    def insists(view):
        return bot(view) or next(mistakes)

    def closes(view):
        plays = sorted(view.you.plays, key=lambda cards: cards[-1].endswith("ober"))
        return Play(plays[0]) if plays else None

    settings = {"break_seconds": 60, "closing_seconds": 600, "rules": {"rounds": 2}}
    games = await table(*await three(fero), **settings)
    bots = never_looks_whose_turn_it_is, insists, closes

    views = await asyncio.gather(*(g.play(b) for g, b in zip(games, bots, strict=True)))

    assert {view.status for view in views} == {"finished"}
    verified = await games[0].verify()
    assert verified.game.rounds_dealt == 2
    assert "out_of_turn" not in [event.get("fault") for event in verified.record.events]
    assert not [e for e in verified.events if e.cause and e.cause.by == "clock"]
    assert "Challenge(seat=99" in caplog.text


async def test_a_serving_bot_answers_invitations_and_agrees_to_a_rematch(fero):
    host, robot = await player(fero), await player(fero, "Robot")
    robot_id = (await robot.api.get_me()).id
    declined, game = [await host.create_game(**SHORT | {"seats": seats}) for seats in (4, 3)]
    await game.add_bots(count=1)
    for each in declined, game:
        await host.api.invite_player(each.id, player=robot_id)

    async def of_three(invitation):
        return invitation.game.settings.seats == 3

    serving = asyncio.create_task(serve(robot, bot, accept=of_three))
    await game.play(bot)
    rematch = await game.rematch()
    await until(rematch, lambda view: view.round)
    serving.cancel()

    assert game.place
    assert robot_id in [seat.player.id for seat in rematch.view.seats]
    assert len((await declined.refresh()).seats) == 1
    assert (await robot.api.list_invitations()).items == []


async def test_a_bot_with_no_seat_is_told_so(fero):
    game = await (await player(fero)).create_game(**SHORT, public=True)

    with pytest.raises(ValueError, match="needs a seat"):
        await (await fero.game(game.id)).play(bot)


async def test_an_error_in_a_serving_bot_is_raised_as_it_is(fero):
    robot = await player(fero)
    await (await robot.create_game(**SHORT)).add_bots()

    with pytest.raises(TypeError, match="A bot returns a move"):
        await serve(robot, lambda view: "draw")


async def test_bots_play_a_tournament_on_one_connection_that_is_cut(api):
    async with Line.to(api.url) as line, Client(line.url, socket=True) as organiser:
        await organiser.register("Hostinský")
        plan = {"format": "swiss", "rounds": 1, "auto_advance": True, "pause_seconds": 0}
        cup = (await organiser.api.create_tournament(name="Cup", rules={"rounds": 1}, **plan)).id
        bots = [await player(organiser, f"Bot {number}") for number in range(3)]
        await bots[0].api.add_entrant(cup)
        playing = asyncio.gather(*(play_tournament(each, bot, cup) for each in bots))
        async with aclosing(organiser.standings(cup)) as feed:
            while len((await anext(feed)).items) < 3:
                pass
        line.lose_next(b"cards_played")
        await organiser.api.seat_round(cup)
        await playing

        rows = [row async for row in organiser.api.get_standings(cup, limit=2)]
        async with aclosing(organiser.standings(cup, after=2)) as feed:
            assert (await anext(feed)).items == rows[2:]
        with pytest.raises(Refused, match="limit"):
            await anext(organiser.seating(cup, limit=0))

    assert (line.cuts, line.connections) == (1, 2)
    assert [row.results[0].place is not None for row in rows] == [True] * 3


@both_ways
async def test_the_feed_tells_of_a_game_that_ended_while_the_line_was_down(api, fero, socket):
    me = await player(fero)
    async with Line.to(api.url) as line, Client(line.url, me.token, socket=socket) as client:
        async with aclosing(client.feed()) as feed:
            position = (await anext(feed)).position
            line.up.clear()
            line.cut()
            game = await resigned(me)
            line.up.set()
            notices = []
            while len(notices) < 2:
                notices += (await anext(feed)).notices
        async with aclosing(client.feed(after=position)) as feed:
            assert (await anext(feed)).notices == notices

    assert [(n.type, n.game) for n in notices] == [
        ("game_started", game.id),
        ("game_ended", game.id),
    ]


async def test_a_feed_that_is_not_read_is_dropped_and_then_resumes(fero, monkeypatch):
    monkeypatch.setattr(socket_module, "MOST_UNREAD", 2)
    monkeypatch.setattr(game_stream, "READ_AHEAD", 1)
    games = await table(*await three(fero))
    async with aclosing(games[0].follow()) as messages:
        first = seq = (await anext(messages)).view.seq
        for game in games * 3:
            seq = (await game.send(Draw(after=seq))).view.seq
        read = []
        while not read or read[-1].view.seq < seq:
            read.append(await anext(messages))

    assert [event.seq for m in read for event in m.events] == list(range(first + 1, seq + 1))
    assert len(read) < 9


async def test_a_browser_can_follow_at_the_addresses_with_tickets(fero):
    me = await player(fero)
    game = await me.create_game(**SHORT)
    async with httpx.AsyncClient() as browser:
        for url in await game.stream_url(), await me.feed_url():
            async with browser.stream("GET", url) as stream:
                assert me.token not in url
                assert game.id in await anext(stream.aiter_text())


async def test_saved_records_go_on_from_where_the_file_stops(fero, tmp_path):
    me, file = await player(fero), tmp_path / "mine.ndjson"
    ids = [(await resigned(me)).id for _ in range(3)]
    assert await me.save_records(file, player="me") == 3
    whole = file.read_bytes()

    for length, added in (5, 3), (whole.index(b"\n"), 2), (len(whole) - 9, 1), (len(whole), 0):
        file.write_bytes(whole[:length])
        assert await me.save_records(file, player="me") == added
        assert file.read_bytes() == whole

    assert [records.verify(record, None).record.game for record in records.read(file)] == ids
    assert [record.game async for record in me.records(player="me", after=ids[0])] == ids[1:]
    file.write_text("My diary")
    with pytest.raises(ValueError, match="is not a download of records"):
        await me.save_records(file)
    assert file.read_text() == "My diary"


async def test_a_newer_server_breaks_nothing(api):
    async with newer_server(api.url) as url, Client(url, socket=True) as client:
        first, second, third = games = await table(*await three(client))
        await second.send(Draw())
        [challenge, *_] = (await third.send(Challenge(second.view.you.seat))).events
        assert (challenge.fault, first.view.status) == ("spilt_beer", "overtime")
        assert first.view.rules.ranking == "by_thirst"
        assert first.view.rules.starting_cards == 9

        me = await player(client)
        game = await me.create_game(**SHORT)
        await game.add_bots()
        view = await game.play(bot)
        assert (view.status, view.seats[1].level) == ("finished", "grandmaster")

        async with aclosing(games[0].follow(after=0)) as messages:
            seen = (await anext(messages)).events
        [unknown] = [event for event in seen if isinstance(event, UnknownEvent)]
        assert (unknown.fields["type"], unknown.fields["count"]) == ("cards_conjured", 1)
        assert (unknown.seq, unknown.hash) in client.evidence.hashes(first.id)
        async with aclosing(me.feed(after=0)) as feed:
            assert (await anext(feed)).notices[0].type == "beer_poured"
        with pytest.raises(Refused) as refusal:
            await me.game("g_none")
        assert refusal.value.code == "gone_fishing"


@both_ways
async def test_a_refusal_is_in_each_users_language(api, socket):
    async with Client(api.url, socket=socket) as client:
        details = []
        for language in "en", "cs":
            with pytest.raises(Refused) as refusal:
                await client.with_token("wrong", language).api.get_me()
            details.append(str(refusal.value))
        assert (refusal.value.code, len(set(details))) == ("unauthorized", 2)

        with pytest.raises(Refused, match="64") as refusal:
            await client.register("x" * 100_000)
        assert refusal.value.code == "too_large"
        assert (await client.api.get_rules()).chapters


async def approve(user, **request):
    return (await user.api.approve_app(**request)).redirect_to


async def test_a_web_app_signs_a_user_in_and_out(fero):
    user, sign_in = await player(fero), fero.sign_in("Klub", ["play"])
    pending, other = [await sign_in.begin("https://club.example/back?a=1") for _ in range(2)]
    back = await approve(user, query=urlsplit(pending.url).query)
    denial = await user.api.deny_app(query=urlsplit(other.url).query)

    for attempt, code in (
        ((other, back), "invalid_request"),
        ((pending, back.replace("iss=http", "iss=ftp")), "invalid_request"),
        ((other, denial.redirect_to), "access_denied"),
    ):
        with pytest.raises(Refused) as refusal:
            await sign_in.finish(*attempt)
        assert refusal.value.code == code
    app = fero.with_token(await sign_in.finish(pending, back))

    me = await app.api.get_me()
    assert (me.id, "play" in me.scopes) == ((await user.api.get_me()).id, True)
    await sign_in.revoke(app.token)
    with pytest.raises(Refused, match="token"):
        await app.api.get_me()


async def test_a_desktop_program_signs_in_on_a_loopback_port(api, fero):
    user = await player(fero)

    def browse(url):
        headers = {"authorization": f"Bearer {user.token}"}
        body = json.dumps({"query": urlsplit(url).query})
        answer = api.http.post("/v1/consents/approval", content=body, headers=headers).json()
        back = httpx.URL(answer["redirect_to"])
        api.http.get(back.copy_with(path="/favicon.ico", query=None))
        assert "close this tab" in api.http.get(back).text

    token = await fero.sign_in("Desk").in_browser(browse)

    assert (await fero.with_token(token).api.get_me()).scopes == ["profile"]


async def test_a_client_moves_on_from_a_node_that_is_down(api):
    async with Line.to(api.url) as line:
        pass
    for socket in False, True:
        async with Client([line.url, api.url], socket=socket) as client:
            assert await client.register("Věra")
        async with Client(line.url, socket=socket) as client:
            with pytest.raises(Unreachable, match="No server answers"):
                await client.register("Věra")
        with pytest.raises(RuntimeError, match="has been closed"):
            await client.register("Věra")
