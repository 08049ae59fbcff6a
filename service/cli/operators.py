"""`fero operator`."""

from pathlib import Path

import click

from domain.refusal import Invalid
from infra.database import Database
from infra.ids import is_id
from infra.stores import operators
from infra.stores.players import Players
from service.cli.storage import data_option, with_database
from service.cli.terminal import say
from service.http.text import checked_name
from service.locales.catalogues import DEFAULT
from service.locales.refusals import detail


@click.group()
def operator() -> None:
    """Say who runs this server. Operators referee every game but their own."""


@operator.command()
@click.argument("name")
@data_option
def create(name: str, data: Path) -> None:
    """Make a new player an operator, and print their token."""
    try:
        name = checked_name(name)
    except Invalid as error:
        raise click.ClickException(detail(error, DEFAULT)) from error

    async def register(database: Database) -> tuple[str, str]:
        player, token = await Players(database).register(name)
        await operators.appoint(database, player, operator=True)
        return player, token

    player, token = with_database(data, register)
    say(f"{name} ({player}) is an operator. Their token, which is shown this once:", err=True)
    say(token)


@operator.command()
@click.argument("player")
@data_option
def add(player: str, data: Path) -> None:
    """Make the player with this id an operator."""
    _appoint(player, data, operator=True)


@operator.command()
@click.argument("player")
@data_option
def remove(player: str, data: Path) -> None:
    """Make the operator with this id an ordinary player."""
    _appoint(player, data, operator=False)


@operator.command("list")
@data_option
def list_(data: Path) -> None:
    """List the operators."""
    for player, name in with_database(data, operators.names).items():
        say(f"{player}  {name}")


def _appoint(player: str, data: Path, operator: bool) -> None:
    if not is_id(player) or not with_database(
        data, lambda d: operators.appoint(d, player, operator)
    ):
        raise click.ClickException(f"No player has the id {player}.")
    say(f"{player} is {'now' if operator else 'not'} an operator.")
