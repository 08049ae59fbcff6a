"""Times the download of whole matches' records, a move made meanwhile, and `fero verify`."""

import asyncio
import gzip
import os
import subprocess
import time
from contextlib import nullcontext
from pathlib import Path
from statistics import mean

import click
import httpx

from bench.history.filling import filled
from bench.history.past import OPERATOR, Past, token
from bench.loads import memory_kb
from bench.servers import FERO, Running, data_folder, environment, fero
from bench.stalls.bystander import Meanwhile, beside

Figures = dict[str, float]

_SAMPLE_SECONDS = 0.05
_QUIET_SECONDS = 3


class WholeMatches(Past):
    """Every game is played to its end."""

    @property
    def played_out(self) -> int:
        return 1


def _peak_megabytes(pid: int) -> float:
    return memory_kb(pid, "VmHWM") / 1024


async def _download(http: httpx.AsyncClient, file: Path) -> None:
    headers = {"authorization": f"Bearer {token(OPERATOR)}", "accept-encoding": "gzip"}
    async with http.stream(
        "GET", "/v1/records", params={"status": "finished"}, headers=headers
    ) as reply:
        with file.open("wb") as saved:
            async for part in reply.raise_for_status().aiter_raw():
                saved.write(part)


async def _serving(server: Running, file: Path, at_once: int) -> tuple[float, Figures]:
    """Returns the seconds that a download took, and what it did to the server."""
    async with httpx.AsyncClient(base_url=server.url, timeout=300, trust_env=False) as http:
        (await http.get("/healthz")).raise_for_status()

        async def download_all() -> None:
            files = [file, *[Path(os.devnull)] * (at_once - 1)]
            await asyncio.gather(*(_download(http, each) for each in files))

        _, quiet = await beside(server.url, asyncio.sleep(_QUIET_SECONDS))
        memory = _peak_megabytes(server.pid)
        _, meanwhile = await beside(server.url, download_all())
    return meanwhile.seconds / at_once, {
        "Server's peak memory before, MB": memory,
        "Server's peak memory after, MB": _peak_megabytes(server.pid),
        **_of_moves("before", quiet),
        **_of_moves("meanwhile", meanwhile),
    }


def _of_moves(when: str, timed: Meanwhile) -> Figures:
    return {
        f"Another table's move {when}, median ms": timed.move(0.5),
        f"The same {when}, p99": timed.move(0.99),
    }


def _verifying(file: Path, records: int) -> Figures:
    memory, started, command = 0.0, time.perf_counter(), [FERO, "verify", str(file)]
    with subprocess.Popen(command, env=environment(), stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            memory = max(memory, _peak_megabytes(process.pid))
            time.sleep(_SAMPLE_SECONDS)
    if process.returncode:
        raise SystemExit("The download did not verify.")
    return {
        "`fero verify`, records a second": records / (time.perf_counter() - started),
        "`fero verify`, peak memory, MB": memory,
    }


def _measure(root: Path, games: int, at_once: int) -> Figures:
    data, file = root / f"{games}-matches", root / "records.ndjson.gz"
    filled(data, games, WholeMatches)
    with fero(data) as server:
        seconds, serving = asyncio.run(_serving(server, file, at_once))
    with gzip.open(file) as lines:
        sizes = [len(line) for line in lines]
    return {
        "Records": len(sizes),
        "KB a record": mean(sizes) / 1e3,
        "KB a record, gzipped": file.stat().st_size / len(sizes) / 1e3,
        "Records a second": len(sizes) / seconds,
        **serving,
        **_verifying(file, len(sizes)),
    }


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--games", default=300, type=click.IntRange(min=300), help="And then ten times that.")
@click.option("--at-once", default=1, type=click.IntRange(min=1), help="Downloads side by side.")
@click.option("--keep", type=click.Path(path_type=Path), help="Keep the databases here, for reuse.")
def main(games: int, at_once: int, keep: Path | None) -> None:
    with nullcontext(keep.absolute()) if keep else data_folder() as root:
        root.mkdir(parents=True, exist_ok=True)
        usual, large = (_measure(root, size, at_once) for size in (games, 10 * games))
    click.echo("| | Usual | Ten times |\n|---|---|---|")
    for name in usual:
        click.echo(f"| {name} | {usual[name]:,.1f} | {large[name]:,.1f} |".replace(".0 |", " |"))


if __name__ == "__main__":
    main()
