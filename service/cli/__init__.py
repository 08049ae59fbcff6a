"""The `fero` command."""

from typing import Any

import click

from infra.errors import SetupError
from service.cli.serve import serve


class _Commands(click.Group):
    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except SetupError as error:
            raise click.ClickException(" ".join(str(error).split())) from error


@click.group(cls=_Commands, commands=[serve])
@click.version_option(package_name="fero-server")
def main() -> None:
    """Fero, the Czech pub card game, as a server."""
