"""The Python client is sent only changes and receipts, and its users cannot tell."""

import asyncio
from contextlib import aclosing
from itertools import chain
from random import Random

import pytest
from websockets.asyncio.client import ClientConnection

from fero_client import DECK, Client, Draw, Message, Play, Ready, Refused, Resign
from fero_client import game_stream as stream_module
from fero_client.bot import next_move
from fero_client.session import Session
from tests.clients.proxies import Line
from tests.clients.tables import bot, both_ways, player, table, three
from tests.support.postgres import lose_events

pytestmark = pytest.mark.usefixtures("no_hanging")


@pytest.fixture
def commands(monkeypatch):
    """The commands that are sent, however many attempts each takes."""
    sent, answer = [], Session.answer

    def noting(session, request, reply):
        sent.extend([request] if request.path.endswith("/commands") else [])
        return answer(session, request, reply)

    monkeypatch.setattr(Session, "answer", noting)
    return sent


@pytest.fixture
def patient(monkeypatch):
    """A busy machine must not make a stream late."""
    monkeypatch.setattr(stream_module, "LATE_SECONDS", 60)


def minimal(commands):
    return [command.minimal for command in commands]


async def collected(messages):
    return [message async for message in messages]


@pytest.mark.parametrize(("seed", "socket"), [(1, False), (2, True), (3, True)])
async def test_views_and_outcomes_equal_plain_ones_through_a_match(
    api, commands, patient, monkeypatch, seed, socket
):
    built, changed = [], stream_module.changed
    monkeypatch.setattr(stream_module, "changed", lambda *two: built.append(1) or changed(*two))

    async def take_part(client, game):
        session, messages, outcomes = client._session, [], []
        path = f"/v1/games/{game.id}/stream?after={game.view.seq}&plays=true&text=true"
        plain = session.follow(lambda: path, Message)
        async with aclosing(plain), aclosing(game.follow(plays=True, text=True)) as ours:
            await anext(plain), await anext(ours)
            await seated.wait()
            whole, view = asyncio.create_task(collected(plain)), game.view
            while view:
                if view.seq == game.view.seq and view.round and view.round.turn is not None:
                    outcomes += await move(session, game, view)
                elif view.seq == game.view.seq and (default := next_move(bot, view)):
                    await game._try(default, view)
                message = await anext(ours, None)
                messages += [message] if message else []
                view = message and message.view
            assert messages == await whole
        return outcomes

    async def move(session, game, view):
        """Makes a move at random. Returns its outcome, and the server's answer to a repeat."""
        if not view.you or view.round.turn != view.you.seat:
            return []
        random = Random(f"{seed} {view.seq}")
        plays = view.you.plays if random.random() < 0.9 else ()
        outcome = await game.send(
            next_move(lambda _: Play(random.choice(plays)) if plays else None, view)
        )
        [*_, sent] = [each for each in commands if each.token == session.token]
        again = sent._replace(path=f"{sent.path}?plays=true&text=true", minimal=False)
        return [(outcome, await session.answer(again, Message))] if sent.minimal else []

    async with Client(api.url, socket=socket) as client:
        players, seated = await three(client), asyncio.Barrier(4)
        practice = {
            "dealer": 0,
            "decks": [Random(seed + n).sample(DECK, len(DECK)) for n in (0, 9)],
        }
        first, *_ = await table(*players, public=True, practice=practice, rules={"rounds": 2})
        games = [(each, await each.game(first.id)) for each in (*players, client)]
        outcomes = list(chain(*await asyncio.gather(*(take_part(*each) for each in games))))

    assert games[0][1].view.status == "finished"
    assert [ours for ours, _ in outcomes] == [theirs for _, theirs in outcomes]
    assert len(outcomes) > 10
    assert len(built) > 3 * len(outcomes)


@both_ways
async def test_only_a_followed_move_goes_without_an_answer(api, commands, patient, socket):
    async with Client(api.url, socket=socket) as client:
        game, *_ = await table(*await three(client), rules={"rounds": 1})
        await game.send(Draw())
        async with aclosing(game.follow()) as messages:
            await anext(messages)
            drawn, idle, last = [await game.send(each) for each in (Draw(), Ready(), Resign())]
            assert await collected(messages) == [drawn, last]

    assert minimal(commands) == [False, True, False, False]
    assert (idle.events, idle.view, last.view.status) == ([], drawn.view, "finished")


async def test_a_move_whose_message_is_late_asks_again_and_the_next_does_not_wait(api, commands):
    async with Line.to(api.url) as line, Client(line.url) as client:
        game, *_ = await table(*await three(client))
        async with aclosing(game.follow()) as messages:
            await anext(messages)
            line.streaming.clear()
            outcomes = [await game.send(Draw()), await game.send(Draw())]
            line.streaming.set()

            assert [await anext(messages), await anext(messages)] == outcomes
    assert minimal(commands) == [True, False, False]
    assert commands[0].key == commands[1].key != commands[2].key


@both_ways
async def test_a_followed_move_has_one_effect_when_the_line_is_cut(api, socket):
    async with Line.to(api.url) as line, Client(line.url, socket=socket) as client:
        game, *_ = await table(*await three(client))
        async with aclosing(game.follow()) as messages:
            before = (await anext(messages)).view.seq
            line.lose_next(b"cards_drawn")

            drawn = await game.send(Draw())

            assert (await anext(messages)).events == drawn.events
        assert (line.cuts, (await game.refresh()).seq) == (1, before + 1)


async def test_moves_go_on_while_nobody_reads_the_stream(fero, commands, patient, monkeypatch):
    monkeypatch.setattr(stream_module, "READ_AHEAD", 2)
    game, *_ = await table(*await three(fero))
    async with aclosing(game.follow()) as messages:
        await anext(messages)
        outcomes = [await game.send(Draw()) for _ in range(5)]

        assert [await anext(messages) for _ in outcomes] == outcomes
    assert minimal(commands) == [True, True, False, False, False]


async def test_a_move_has_its_own_events_of_a_backlog_and_none_of_a_restart(fero, patient):
    game, other, _ = await table(*await three(fero))
    first = await game.send(Draw())
    second = await other.send(Draw(after=first.view.seq))
    backlog = Message(first.events + second.events, second.view)
    async with aclosing(game.follow()) as messages:
        await anext(messages)
        for restart, expected in (False, second), (True, None):
            with game._streams[0].watched() as watcher:
                watcher.take(Message(backlog.events, backlog.view, restart))
                assert await watcher.outcome(Draw(), second.view.seq) == expected


async def test_changes_go_on_from_the_view_of_a_restart(cluster, fero):
    game, *others = await table(*await three(fero))
    before = game.view.seq
    async with aclosing(game.follow()) as messages:
        await anext(messages)
        lost = await game.send(Draw())
        lose_events(cluster[0].urls.database, game.id, before)
        with pytest.raises(Refused):
            await others[0].send(Draw(after=lost.view.seq))
        restarted = False
        async for message in messages:
            restarted |= message.restart
            if restarted and message.view.seq > lost.view.seq:
                break
        drawn = await game.send(Draw())

        assert (await anext(messages)).view == drawn.view == await game.refresh()
        assert len(drawn.view.you.hand) == len(lost.view.you.hand)


async def test_many_requests_share_frames_that_stay_within_the_limit(fero, monkeypatch):
    me, sizes, send = await player(fero), [], ClientConnection.send

    def noting(socket, frame, **options):
        sizes.append(len(frame))
        return send(socket, frame, **options)

    monkeypatch.setattr(ClientConnection, "send", noting)
    asking = [me.request("POST", "/v1/games", dict, {"ž" * 2000: 1}) for _ in range(40)]
    refusals = await asyncio.gather(*asking, return_exceptions=True)

    assert {refusal.status for refusal in refusals} == {400}
    assert len(sizes) == 3
    assert max(sizes) < 64_000


async def test_what_the_socket_will_not_carry_comes_over_http(fero):
    """The socket refuses a download just as it does a record of megabytes."""
    game, *_ = await table(*await three(fero))
    await game.send(Resign())

    path = f"/v1/records?player={game.view.seats[0].player.id}"
    assert (await game._session.call("GET", path, dict))["game"] == game.id
