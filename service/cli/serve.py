"""`fero serve`."""

import signal
from pathlib import Path

import click

from service.cli.storage import data_option


@click.command(context_settings={"show_default": True})
@click.option("--host", default="127.0.0.1", help="The address to listen on.")
@click.option("--port", default=8000, type=click.IntRange(0, 65_535), help="0 takes any free port.")
@data_option
@click.option("--workers", default=1, type=click.IntRange(1, 20), help="Serving processes.")
@click.option("--reuse-key", is_flag=True, help="Go back to a signing key that was retired.")
def serve(host: str, port: int, data: Path, workers: int, reuse_key: bool) -> None:
    """Serve games until Ctrl-C.

    FERO_DATABASE_URL and FERO_REDIS_URL name outside servers. Without them, Fero runs its own.
    """
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # until `run`, there is nothing to clean up
    from service.server.serve import run  # slow to import, and --help has no use for it

    run(host, port, data, workers, reuse_key)
