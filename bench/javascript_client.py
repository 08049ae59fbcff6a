"""Bots play through the JavaScript client, over REST and SSE and over one socket."""

import subprocess

import click

from bench import servers


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--tables", default=[1, 10, 100], multiple=True, help="May be repeated.")
@click.option("--seconds", default=4.0)
def main(tables: tuple[int, ...], seconds: float) -> None:
    click.echo("| Tables of four | Over | Moves/s | The client's processor time a move, µs |")
    click.echo("|---|---|---|---|")
    script = "node", "--experimental-websocket", "--no-warnings", servers.BENCH / "library.js"
    with servers.data_folder() as data, servers.fero(data) as server:
        for count in tables:
            for name, over in ("REST and SSE", "http"), ("One socket", "socket"):
                arguments = server.url, over, str(count), str(seconds)
                rate, cost = map(float, subprocess.check_output([*script, *arguments]).split())
                click.echo(f"| {count} | {name} | {rate:,.0f} | {cost:,.0f} |")


if __name__ == "__main__":
    main()
