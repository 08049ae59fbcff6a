"""Reads the rulebook from its Markdown in docs/."""

import re
from collections.abc import Iterator
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from service.locales.catalogues import DEFAULT
from service.reference.schemas import Chapter, Grid, Paragraph, Rulebook, Span, Style

_IN_WHEEL = Path(__file__).parent / "docs"
_IN_CHECKOUT = Path(__file__).parents[2] / "docs"
_RULE_NUMBER = re.compile(r"\b([A-Z][0-9])\b")


def rulebook(language: str) -> Rulebook:
    """Returns the rules in the language with that code, or in English if it has none."""
    folder = _IN_WHEEL if _IN_WHEEL.exists() else _IN_CHECKOUT
    file = folder / f"rules.{language}.md"
    if not file.exists():
        file, language = folder / "rules.md", DEFAULT.code
    markdown = file.read_text(encoding="utf-8")
    chapters: list[Chapter] = []
    for node in SyntaxTreeNode(MarkdownIt().enable("table").parse(markdown)).children:
        match node.type:
            case "heading":
                chapters.append(Chapter(node.children[0].content, []))
            case "table":
                rows = [row for part in node.children for row in part.children]
                cells = [[list(_spans(cell)) for cell in row.children] for row in rows]
                chapters[-1].blocks.append(Grid(cells))
            case "paragraph":
                if not _is_contents(node):
                    chapters[-1].blocks.append(_paragraph(node))
            case other:
                raise ValueError(f"{file.name} has a {other}, which the API cannot carry.")
    return Rulebook(language, chapters)


def _is_contents(paragraph: SyntaxTreeNode) -> bool:
    """Whether it is the table of contents, which a client makes from the chapters instead."""
    return paragraph.children[0].content.startswith("[")


def _paragraph(node: SyntaxTreeNode) -> Paragraph:
    first, *rest = _spans(node)
    if first.cites and "strong" in first.styles:
        return Paragraph(first.cites, [Span(first.text, first.styles, None), *rest])
    return Paragraph(None, [first, *rest])


def _spans(node: SyntaxTreeNode, styles: tuple[Style, ...] = ()) -> Iterator[Span]:
    for child in node.children:
        match child.type:
            case "text":
                for text in filter(None, _RULE_NUMBER.split(child.content)):
                    yield Span(text, styles, text if _RULE_NUMBER.fullmatch(text) else None)
            case "softbreak":
                yield Span(" ", styles, None)
            case "code_inline":
                yield Span(child.content, (*styles, "code"), None)
            case "strong":
                yield from _spans(child, (*styles, "strong"))
            case "em":
                yield from _spans(child, (*styles, "em"))
            case _:
                yield from _spans(child, styles)
