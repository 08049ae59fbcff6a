"""The server's time, and the rulebook as data that a client can show without handling markup."""

from datetime import datetime
from typing import Literal

from domain.value import Value

Style = Literal["strong", "em", "code"]


class ServerTime(Value, frozen=True):
    now: datetime


class Span(Value, frozen=True):
    """A run of text. With `cites`, it is the number of that rule."""

    text: str
    styles: tuple[Style, ...]
    cites: str | None


class Paragraph(Value, frozen=True, tag_field="type", tag="paragraph"):
    """`rule` is the number of the rule that it states, such as P4."""

    rule: str | None
    spans: list[Span]


class Grid(Value, frozen=True, tag_field="type", tag="table"):
    """Rows of cells. The first row holds the headings."""

    rows: list[list[list[Span]]]


Block = Paragraph | Grid


class Chapter(Value, frozen=True):
    title: str
    blocks: list[Block]


class Rulebook(Value, frozen=True):
    """The first chapter is the introduction, and has the title of the whole."""

    language: str
    chapters: list[Chapter]
