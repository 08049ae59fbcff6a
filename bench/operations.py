"""The API's operations, for the benchmarks and tests that go through them all."""

import re
from typing import Any, NamedTuple

from service.app import create_app
from service.http.request import FILE
from service.http.sse import SSE
from service.http.websocket import MESSAGES
from service.reference.openapi.document import documented_routes


class Operation(NamedTuple):
    name: str
    method: str
    path: str
    tag: str
    status: int
    body: Any
    """The type of its JSON body, if it takes one."""
    takes_file: bool
    streams: bool
    socket: bool

    @property
    def path_ids(self) -> list[str]:
        return re.findall(r"{(\w+)}", self.path)


OPERATIONS = [
    Operation(
        name=handler.handler_name,
        method=method,
        path=path,
        tag=handler.resolve_tags()[0],
        status=handler.status_code,
        body=handler.parsed_data_field and handler.parsed_data_field.annotation,
        takes_file=FILE in handler.opt,
        streams=handler.media_type == SSE,
        socket=MESSAGES in handler.opt,
    )
    for method, path, handler in documented_routes(create_app())
]
