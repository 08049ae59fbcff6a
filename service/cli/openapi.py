"""`fero openapi`."""

from typing import BinaryIO

import click
from msgspec import json


@click.command()
@click.argument("file", type=click.File("wb"), default="-")
def openapi(file: BinaryIO) -> None:
    """Write the OpenAPI document to FILE, or print it. It needs no server.

    After a change to the API: fero openapi docs/openapi.json
    """
    from service.app import ENDPOINTS  # slow to import, and --help has no use for it
    from service.http.openapi.document import document

    text = json.format(json.encode(document(ENDPOINTS))) + b"\n"
    file.write(text)  # only now is it opened, so a failure above leaves it as it was
