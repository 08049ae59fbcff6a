"""Logs as JSON lines. They hold ids and codes, and never a token, a card or a user's text."""

import itertools
import logging
import re
import secrets
import traceback
from asyncio import CancelledError
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

from msgspec import json

request_id = ContextVar[bytes]("request_id", default=b"")

_is_safe = re.compile(rb"[\w.-]{1,64}").fullmatch
_NO_ERRORS = (
    "Invalid UTF-8 sequence",
    "Cancel %s running task",
    "ASGI callable returned without completing response",  # how a download is cut short
)
_PROCESS = secrets.token_hex(4).encode()
_requests = itertools.count(1)


def new_request_id() -> bytes:
    return b"%b-%d" % (_PROCESS, next(_requests))


def begin_request(given: bytes | None) -> bytes:
    """Sets and returns the id of the current request. A proxy's id is kept, to join the logs."""
    id_ = given if given and _is_safe(given) else new_request_id()
    request_id.set(id_)
    return id_


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, Any] = {
            "at": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": _message(record),
            **getattr(record, "fields", {}),
        }
        if id_ := request_id.get():
            line["request_id"] = id_.decode()
        if record.exc_info and record.exc_info[1]:
            line["error"] = _described(record.exc_info[1])
        return json.encode(line).decode()


def configure(requests: bool) -> None:
    """Sends all logs to standard error as JSON lines, unless logging is set up already.

    Libraries stay at warnings: below that they log URLs, and a ticket is part of one.
    """
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    handler.addFilter(_is_worth_logging)
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("service").setLevel(logging.INFO if requests else logging.WARNING)
    logging.captureWarnings(True)
    for name in ("uvicorn.access", "uvicorn.error"):  # its own command gives these handlers
        logging.getLogger(name).addFilter(_drop_queries)


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """Leaves out what uvicorn calls errors: those of `_NO_ERRORS`, and what it cancels to stop."""
    if str(record.msg).startswith(_NO_ERRORS):
        return False
    return not (record.exc_info and isinstance(record.exc_info[1], CancelledError))


def _drop_queries(record: logging.LogRecord) -> bool:
    """Cuts the query from a logged URL, since it may hold a ticket or a shared link's code."""
    if isinstance(record.args, tuple):
        record.args = tuple(a.partition("?")[0] if isinstance(a, str) else a for a in record.args)
    return True


def _message(record: logging.LogRecord) -> str:
    """Returns the first line only. asyncio's is cut before it quotes a callback's arguments."""
    first_line = record.getMessage().partition("\n")[0]
    return first_line.partition("(")[0] if record.name == "asyncio" else first_line


def _described(error: BaseException, *effects: BaseException) -> dict[str, Any]:
    """Returns the error's type and place. Its message is left out: it may quote a hand.

    Causes can form a cycle, as Litestar raises a dependency's error from the group that holds it.
    """
    frames = traceback.extract_tb(error.__traceback__)
    causes = error.exceptions if isinstance(error, BaseExceptionGroup) else [error.__cause__]
    return {
        "type": type(error).__qualname__,
        "traceback": [f"{frame.filename}:{frame.lineno} in {frame.name}" for frame in frames],
        "causes": [_described(c, error, *effects) for c in causes if c and c not in effects],
    }
