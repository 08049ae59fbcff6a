"""Random leagues over several seasons, on two nodes, held to a model of who played what."""

import subprocess
import sys
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

import click
import httpx

from bench import servers
from bench.seasons import trial
from bench.seasons.club import Club
from bench.seasons.site import Site
from infra.embedded import own_servers


@click.command(help=__doc__)
@click.option("--seed", default=1, help="Of the first league. Each takes the next.")
@click.option("--leagues", default=16)
@click.option("--steps", default=150, help="The fewest in a league.")
@click.option("--seasons", default=3, help="The fewest in a league.")
def main(seed: int, leagues: int, steps: int, seasons: int) -> None:
    with servers.data_folder() as data, own_servers(data, progress=print) as urls:
        settings = {"FERO_DATABASE_URL": urls.database, "FERO_REDIS_URL": urls.redis}

        @contextmanager
        def node() -> Iterator[httpx.Client]:
            with (
                servers.fero(data, 1, **settings) as server,
                httpx.Client(base_url=server.url, timeout=60) as client,
            ):
                yield client

        def fero(command: str) -> None:
            words = [servers.FERO, command, "--data", str(data)]
            subprocess.run(words, env=servers.environment(**settings), check=True)

        taken, sound = Counter[str](), []
        with node() as one, node() as other, Site([one, other], urls.database) as site:
            for number in range(seed, seed + leagues):
                club = Club(site, number)
                try:
                    taken += trial.run(club, steps, seasons)
                except Exception:
                    print(f"Seed {number} failed. {traceback.format_exc()}", flush=True)
                else:
                    print(f"Seed {number} held for {club.league.season} seasons.", flush=True)
                    sound.append(club)
            if sound:
                trial.check_upkeep(sound, fero, node())

    undone, models = taken.pop(trial.UNDONE, 0), [club.league for club in sound]
    print(", ".join(f"{step} {count}" for step, count in taken.most_common()))
    print(
        f"{len(sound)} of {leagues} leagues held: {taken.total()} steps, {undone} {trial.UNDONE},",
        f"{sum(x.season for x in models)} seasons, {sum(len(x.events) for x in models)} events,",
        f"{sum(len(x.results) for x in models)} tables and games.",
    )
    sys.exit(len(sound) < leagues)


if __name__ == "__main__":
    main()
