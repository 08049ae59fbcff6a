"""`fero player`."""

from pathlib import Path

import click

from infra.stores import accounts
from service.cli.storage import data_option, with_database
from service.cli.terminal import printable, say

_who = click.argument("who", type=printable)  # bytes that are not text cannot go to Postgres


@click.group()
def player() -> None:
    """Look after players' accounts. WHO is an id or a login."""


@player.command("reset-password")
@_who
@data_option
def reset_password(who: str, data: Path) -> None:
    """Print a new random password, and revoke the player's tokens."""
    account, password = with_database(data, lambda database: accounts.reset_password(database, who))
    say(f"The new password of {account.login}:", err=True)
    say(password)


@player.command()
@_who
@click.option("--lift", is_flag=True, help="Lift the ban.")
@data_option
def ban(who: str, lift: bool, data: Path) -> None:
    """Refuse all of the player's requests, and end their streams."""
    account = with_database(data, lambda database: accounts.ban(database, who, banned=not lift))
    say(f"{account.name} ({account.id}) is {'not ' if lift else ''}banned.")
