"""The apostrophe that keeps a spreadsheet from running text as a formula."""

import re

# A spreadsheet set to another language splits a line at other separators, quotes or no quotes,
# so a cell may also begin in the middle of our text.
_CELL_START = r"(?:^|(?<=[,;\t\r\n]))"
# Text that has such an apostrophe of its own gets another, so that `restored` is exact.
_FORMULA = r"""(?=['" \xa0]*[-=+@\uff0d\uff1d\uff0b\uff20\t\r\n])"""

_UNESCAPED = re.compile(_CELL_START + _FORMULA)
_DEFUSED = re.compile(_CELL_START + "'" + _FORMULA)


def defused(text: str) -> str:
    return _UNESCAPED.sub("'", text)


def restored(text: str) -> str:
    return _DEFUSED.sub("", text)
