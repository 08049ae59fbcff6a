"""Many tables, many streams, and a long time. Needs Node.js 20 or newer, and Linux."""

import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager

import click

from bench import loads, servers

_over_socket = click.option("--socket", is_flag=True, help="Over WebSocket, not REST and SSE.")


@contextmanager
def _fresh() -> Iterator[servers.Running]:
    with servers.data_folder() as data, servers.fero(data) as server:
        yield server


@click.group(help=__doc__, context_settings={"show_default": True})
def main() -> None:
    pass


@main.command()
@click.option("--tables", default=1000)
@click.option("--seconds", default=20)
@_over_socket
def paced(tables: int, seconds: int, socket: bool) -> None:
    """Latency, with each table making a move a second."""
    with _fresh() as server:
        click.echo(
            loads.run(loads.FERO, server, tables=tables, seconds=seconds, pace=1000, socket=+socket)
        )


@main.command()
@click.option("--spectators", default=2000)
def watched(spectators: int) -> None:
    """Latency until the last spectator of one game has a move, at five moves a second."""
    with _fresh() as server:
        click.echo(loads.run(loads.FERO, server, spectators=spectators, pace=200, seconds=15))


@main.command()
@click.option("--tables", default=300)
@click.option("--connections", default=9000)
def flood(tables: int, connections: int) -> None:
    """How soon commands are answered or shed, when far more come than can be served."""
    with _fresh() as server:
        each = connections // tables
        click.echo(loads.run(loads.FERO, server, tables=tables, flood=each, warmup=5))
        click.echo(f"{loads.memory_kb(server.pid) / 1024:.0f} MB")


@main.command()
@click.option("--streams", default=10_000)
@_over_socket
def idle(streams: int, socket: bool) -> None:
    """Memory for each open stream, with its share of its game and its player."""
    with _fresh() as server:
        loads.run(loads.FERO, server, tables=5, warmup=0, seconds=1, socket=+socket)
        before = loads.memory_kb(server.pid)
        command = loads.command(
            loads.FERO, server, tables=streams // 4, idle=1, seconds=5, socket=+socket
        )
        with subprocess.Popen(command, stdout=subprocess.PIPE) as load:
            assert load.stdout is not None
            if not load.stdout.readline():
                raise click.ClickException("The streams did not open.")
            time.sleep(2)
            click.echo(f"{(loads.memory_kb(server.pid) - before) / streams:.1f} KB a stream")


@main.command()
@click.option("--minutes", default=20)
@click.option("--tables", default=100)
@click.option("--pace", default=0, help="Milliseconds between a table's moves.")
def soak(minutes: int, tables: int, pace: int) -> None:
    """Memory minute by minute."""
    with _fresh() as server:
        command = loads.command(loads.FERO, server, tables=tables, seconds=60 * minutes, pace=pace)
        with subprocess.Popen(command) as load:
            for minute in range(1, minutes + 1):
                time.sleep(60)
                if load.poll():
                    raise click.ClickException("The load failed.")
                click.echo(f"Minute {minute}: {loads.memory_kb(server.pid) / 1024:.1f} MB")


if __name__ == "__main__":
    main()
