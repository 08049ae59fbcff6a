"""Prints lines with control characters escaped, since they may hold what users wrote."""

import click


def say(line: str, err: bool = False) -> None:
    click.echo(printable(line), err=err)


def printable(text: str) -> str:
    if text.isprintable():
        return text
    spaced = (" " if character.isspace() else character for character in text)
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in spaced)
