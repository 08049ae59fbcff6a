"""Drops the comments from the scripts that are served. They are a quarter of a first visit's."""

import re
from pathlib import Path

# A comment that shares its line with code could be part of a string. A licence starts with /*!.
_COMMENT = re.compile(rb"^ *(?://.*|/\*\*(?:[^*]|\*(?!/))*\*/)$", re.MULTILINE)


def without_comments(file: Path) -> bytes:
    """Returns a file's bytes. A script keeps its line numbers, for the sake of stack traces."""
    content = file.read_bytes()
    if file.suffix != ".js":
        return content
    return _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), content)
