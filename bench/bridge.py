"""A bridge on one socket: how soon it follows its users' feeds and games, and at what cost."""

import asyncio
import json
import time
from collections.abc import Iterable
from statistics import median
from typing import Any

import click
from websockets.asyncio.client import ClientConnection, connect

from bench import loads, servers

_SEATS = 4
_Message = dict[str, Any]


async def _ask(socket: ClientConnection, messages: Iterable[_Message]) -> list[Any]:
    """Sends all at once. Returns each one's answer or, for a follow, its feed's first message."""
    sent = list(messages)
    for id_, message in enumerate(sent):
        await socket.send(json.dumps({"id": id_, **message}))
    replies: dict[int, Any] = {}
    while len(replies) < len(sent):
        received = json.loads(await socket.recv())
        if "end" in received or received.get("status", 200) >= 400:
            raise click.ClickException(f"The server sent {received}.")
        if reply := received.get("answer") or received.get("message"):
            replies[received.get("id", received.get("feed"))] = reply
    return [replies[id_] for id_ in range(len(sent))]


def _post(path: str, token: str | None = None, **body: object) -> _Message:
    return {"type": "request", "method": "POST", "path": path, "token": token, "body": body}


async def _tables(socket: ClientConnection, count: int) -> list[tuple[str, list[str]]]:
    """Returns that many games in play, each with its players' tokens."""
    tables = []
    for _ in range(count):
        users = await _ask(socket, _SEATS * [_post("/v1/players", name="User")])
        host, *guests = tokens = [user["token"] for user in users]
        table = {"seats": _SEATS, "public": True, "pause_seconds": 0, "turn_seconds": None}
        [view] = await _ask(socket, [_post("/v1/games", host, **table)])
        await _ask(socket, [_post(f"/v1/games/{view['id']}/join", guest) for guest in guests])
        tables.append((view["id"], tokens))
    return tables


async def _move(socket: ClientConnection, game: str, token: str, taken: list[float]) -> None:
    """Draws every 20 ms, in turn or not, and notes the milliseconds that each draw took."""
    look = {"type": "request", "method": "GET", "path": f"/v1/games/{game}"}
    [view] = await _ask(socket, [look])
    while True:
        started, draw = time.perf_counter(), {"type": "draw", "after": view["seq"]}
        command = {"type": "command", "id": 0, "game": game, "token": token, "command": draw}
        await socket.send(json.dumps(command))
        view = json.loads(await socket.recv())["answer"].get("view", view)
        taken.append(1000 * (time.perf_counter() - started))
        await asyncio.sleep(0.02)


async def _measure(server: servers.Running, users: int) -> None:
    url = f"ws://127.0.0.1:{server.port}/v1/socket"
    async with (
        connect(url, proxy=None) as other,
        connect(url, proxy=None, max_queue=None) as bridge,
    ):
        (game, players), *tables = await _tables(other, users // _SEATS + 1)
        follows = [
            {"type": "follow", "path": path, "token": token}
            for id_, tokens in tables
            for token in tokens
            for path in ("/v1/players/me/stream", f"/v1/games/{id_}/stream")
        ]
        taken, before = list[float](), loads.memory_kb(server.pid)
        moving = asyncio.create_task(_move(other, game, players[0], taken))
        started = time.perf_counter()
        await _ask(bridge, follows)
        seconds, each = time.perf_counter() - started, loads.memory_kb(server.pid) - before
        moving.cancel()
    figures = f"{seconds:.1f} | {each / len(follows):.0f} | {median(taken):.1f} | {max(taken):.0f}"
    click.echo(f"| {users:,} | {len(follows):,} | {figures} |")


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--users", default=[500, 5000], multiple=True)
def main(users: list[int]) -> None:
    click.echo("| Users | Feeds | Seconds | KB a feed | Another table's move, ms | Its slowest |")
    for count in users:
        limits = "on" if count <= 500 else "off"  # one address may not register more at once
        with servers.data_folder() as data, servers.fero(data, FERO_RATE_LIMITS=limits) as server:
            asyncio.run(_measure(server, count))


if __name__ == "__main__":
    main()
