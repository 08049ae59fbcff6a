"""The `fero` command, with a module for each subcommand or pair of them."""

import io
import sys
from pkgutil import resolve_name
from typing import Any

import click

from domain.refusal import Refusal
from domain.replay.verify import Unsound
from infra.errors import DatabaseAway, SetupError
from service.cli.terminal import printable
from service.locales.refusals import in_english

_COMMANDS = {
    "serve": "serve:serve",
    "demo": "demo:demo",
    "verify": "verify:verify",
    "replay": "replay:replay",
    "operator": "operators:operator",
    "player": "players:player",
    "migrate": "migrate:migrate",
    "backup": "backups:backup",
    "restore": "backups:restore",
    "audit": "audit:audit",
    "rebuild": "rebuild:rebuild",
    "reset-clock": "clock:reset_clock",
    "openapi": "openapi:openapi",
}


class _Fero(click.Group):
    """Imports only the command that is run, so that `fero verify` starts at once."""

    def list_commands(self, context: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, context: click.Context, name: str) -> click.Command | None:
        return resolve_name(f"{__name__}.{_COMMANDS[name]}") if name in _COMMANDS else None

    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except (Refusal, SetupError, Unsound) as error:
            raise click.ClickException(printable(" ".join(in_english(error).split()))) from error
        except DatabaseAway as error:
            raise click.ClickException(f"Postgres stopped answering: {error}") from error
        except BrokenPipeError:
            raise  # click ends quietly
        except OSError as error:
            raise click.ClickException(printable(str(error))) from error


@click.group(cls=_Fero)
@click.version_option(package_name="fero-server")
def main() -> None:
    """Fero, the Czech pub card game, as a server."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name may not fit the terminal's charset
        sys.stdout.reconfigure(errors="backslashreplace")
