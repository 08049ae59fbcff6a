"""Times a league's files, history and statistics, and the moves of a game played meanwhile."""

import asyncio
import time
from contextlib import nullcontext
from pathlib import Path
from statistics import median

import click
import httpx

from bench.history import past
from bench.history.filling import filled
from bench.history.past import LEAGUE, REGULAR, Past
from bench.servers import data_folder, fero

_GAMES_FOR_A_YEAR = 120
_PARTS = (
    "export.json",
    "results.csv",
    "table.csv",
    "ratings.csv",
    "members.csv",
    "clubs",
    "statistics",
    "history",
)


class Weekly(Past):
    """A league with an evening every week, and twelve more members every year."""

    @property
    def members(self) -> int:
        return self.players

    @property
    def tournaments(self) -> int:
        return 2 * 52 * self.games // _GAMES_FOR_A_YEAR  # every other one is the league's


def as_player(player: str) -> dict[str, str]:
    return {"authorization": f"Bearer {past.token(player)}"}


async def keep_moving(http: httpx.AsyncClient, taken: list[float]) -> None:
    """Keeps making moves, and notes the milliseconds of each. A draw out of turn is a move too."""
    players = [past.player(n) for n in range(1, 4)]
    while True:
        table = {"seats": 3, "public": True, "pause_seconds": 0}
        game = (await http.post("/v1/games", json=table, headers=as_player(players[0]))).json()[
            "id"
        ]
        for player in players[1:]:
            await http.post(f"/v1/games/{game}/join", json={}, headers=as_player(player))
        for player in 3 * players:
            started, path = time.perf_counter(), f"/v1/games/{game}/commands"
            seq = (await http.get(f"/v1/games/{game}", headers=as_player(player))).json()["seq"]
            reply = await http.post(
                path, json={"type": "draw", "after": seq}, headers=as_player(player)
            )
            if reply.is_success:
                taken.append(1000 * (time.perf_counter() - started))


async def _measure(url: str, runs: int) -> None:
    async with httpx.AsyncClient(base_url=url, timeout=300, trust_env=False) as http:
        (await http.get(f"/v1/leagues/{LEAGUE}")).raise_for_status()
        click.echo("| Request | Seconds | MB | Moves | Median ms | Slowest ms |")
        for part in (None, *_PARTS):
            taken, seconds, size = list[float](), [], 0
            playing = asyncio.create_task(keep_moving(http, taken))
            await asyncio.sleep(0.5 if part else 3)
            for _ in range(runs if part else 0):
                started, path = time.perf_counter(), f"/v1/leagues/{LEAGUE}/{part}"
                async with http.stream("GET", path, headers=as_player(REGULAR)) as reply:
                    size = sum([len(x) async for x in reply.raise_for_status().aiter_raw()])
                seconds.append(time.perf_counter() - started)
            await asyncio.sleep(0.5)
            playing.cancel()
            figures = f"{median(seconds or [0]):.3f} | {size / 1e6:.2f} | {len(taken)}"
            click.echo(f"| {part} | {figures} | {median(taken):.1f} | {max(taken):.0f} |")


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--years", default=5, type=click.IntRange(min=2))
@click.option("--keep", type=click.Path(path_type=Path), help="Keep the database here, for reuse.")
@click.option("--runs", default=3, type=click.IntRange(min=1), help="Visits to each route.")
def main(years: int, keep: Path | None, runs: int) -> None:
    with nullcontext(keep.absolute()) if keep else data_folder() as root:
        root.mkdir(parents=True, exist_ok=True)
        data = root / f"{years}-years"
        filled(data, years * _GAMES_FOR_A_YEAR, Weekly)
        with fero(data) as server:
            asyncio.run(_measure(server.url, runs))


if __name__ == "__main__":
    main()
