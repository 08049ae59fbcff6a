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
    from service.app import create_app  # slow to import, and --help has no use for it
    from service.reference.openapi.document import openapi_document

    text = json.format(json.encode(openapi_document(create_app()))) + b"\n"
    file.write(text)  # only now is it opened, so a failure above leaves it as it was
