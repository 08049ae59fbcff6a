"""Logs as JSON lines. They hold ids and codes, and never a token, a card or a user's text."""

import itertools
import logging
import re
import secrets
import traceback
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

from msgspec import json

request_id = ContextVar[bytes]("request_id", default=b"")

_is_safe = re.compile(rb"[\w.-]{1,64}").fullmatch
_PROCESS = secrets.token_hex(4).encode()
_requests = itertools.count(1)


def begin_request(given: bytes | None) -> bytes:
    """A proxy's id is kept, so that its log and ours can be joined."""
    id_ = given if given and _is_safe(given) else b"%b-%d" % (_PROCESS, next(_requests))
    request_id.set(id_)
    return id_


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, Any] = {
            "at": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage().partition("\n")[0],  # asyncio goes on to quote objects
            **getattr(record, "fields", {}),
        }
        if id_ := request_id.get():
            line["request_id"] = id_.decode()
        if record.exc_info and record.exc_info[1]:
            line["error"] = _described(record.exc_info[1])
        return json.encode(line).decode()


def configuration(requests: bool) -> dict[str, Any]:
    """Libraries stay at warnings: below that they log URLs, and a ticket is part of one."""
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"json": {"()": f"{__name__}.JsonLines"}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {"service": {"level": "INFO" if requests else "WARNING"}},
    }


def _described(error: BaseException) -> dict[str, Any]:
    """Without its message, which may quote a row or a hand."""
    frames = traceback.extract_tb(error.__traceback__)
    causes = error.exceptions if isinstance(error, BaseExceptionGroup) else [error.__cause__]
    return {
        "type": type(error).__qualname__,
        "traceback": [f"{frame.filename}:{frame.lineno} in {frame.name}" for frame in frames],
        "causes": [_described(cause) for cause in causes if cause],
    }
