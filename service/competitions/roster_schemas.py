"""The query and the reply of a roster's import."""

import re
from typing import Annotated, Literal

from litestar.params import QueryParameter

from domain.refusal import Refusal
from domain.value import Value
from service.competitions.schemas import ClaimLink, NamedId
from service.spreadsheets.roster import Choices, RosterColumn

_PAIR = re.compile(r"([0-9]{1,7}):([\w-]{1,40})", re.ASCII)


def _title(description: str) -> QueryParameter:
    return QueryParameter(max_length=100, description=description)


class RosterQuery(Value, frozen=True):
    preview: Annotated[
        bool, QueryParameter(description="Show what would be imported, and stop.")
    ] = False
    sheet: Annotated[str | None, _title("Its title, or its number.")] = None
    column: Annotated[
        list[str] | None,
        QueryParameter(max_items=3, description="Of the names: a header or number. Joins several."),
    ] = None
    club: Annotated[str | None, _title("A header, a number, or 0 for none.")] = None
    include: Annotated[
        list[int] | None, QueryParameter(description="Rows to enter that would be skipped.")
    ] = None
    exclude: Annotated[list[int] | None, QueryParameter(description="Rows to leave out.")] = None
    new: Annotated[
        list[int] | None,
        QueryParameter(description="Rows that are new people in any case."),
    ] = None
    same: Annotated[
        list[str] | None, QueryParameter(description="A row and whom it means, as in `4:m_abc`.")
    ] = None
    likely: Annotated[
        Literal["new", "same"] | None,
        QueryParameter(description="Settles the other `likely` rows: as new, or as the candidate."),
    ] = None

    def choices(self) -> Choices:
        include, exclude = frozenset(self.include or ()), frozenset(self.exclude or ())
        return Choices(self.sheet, tuple(self.column or ()), self.club, include, exclude)

    def same_as(self) -> dict[int, str]:
        pairs = [_PAIR.fullmatch(pair) for pair in self.same or ()]
        if not all(pairs):
            raise Refusal("malformed", "same")
        return {int(pair[1]): pair[2] for pair in pairs if pair}


class RosterRow(Value, frozen=True):
    """In a preview, a row is `new`, `known` as a `person`, or `likely` one of the `candidates`.

    An import needs every `likely` row settled, and turns the others into `added`, with an `id`.
    Someone who was in already is `entered`, and is left as they are.
    """

    id: str | None
    name: str
    row: int
    claim: ClaimLink | None
    club: str | None
    status: Literal["new", "known", "likely", "entered", "added"]
    person: NamedId | None = None
    candidates: tuple[NamedId, ...] = ()


class SkippedRow(Value, frozen=True):
    """`detail` words the `reason`, in the language of Accept-Language."""

    row: int
    text: str
    reason: str
    detail: str
    can_be_included: bool


class ImportedRoster(Value, frozen=True):
    """`columns` are the headers over the names. The rest says what there is to choose from."""

    items: list[RosterRow]
    next: str | None
    skipped: list[SkippedRow]
    columns: list[str]
    encoding: str
    sheets: list[str]
    sheet: str | None
    all_columns: list[RosterColumn]
    name_columns: list[int]
    club_column: int | None
