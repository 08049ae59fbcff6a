"""What can be asked about the people of a league, or of a tournament that has no league.

`after` is the `seq` of the records as the caller saw them. `read_at` is that of the people when
the facts in the command were looked up.
"""

from domain.value import Value


class Account(Value, frozen=True):
    """The facts about a player that decide whether they are eligible."""

    player: str
    has_login: bool
    bot: bool


class ListedName(Value, frozen=True):
    name: str
    row: int
    """The row of the uploaded file, or 0 if there was no file."""
    guest: str
    """A new player id, which a new record takes."""
    person: str | None = None
    """The record that the name means."""
    label: str | None = None
    """A new label for that record, if the list knows more than it does."""
    candidates: tuple[str, ...] = ()
    """If it is in doubt who is meant: the names of those that it may be."""


class NameList(Value, frozen=True):
    """People whom an organiser adds by name, each looked up among the records."""

    names: tuple[ListedName, ...]
    compared_at: int
    """The `seq` of the people when the names were looked up."""


class Rename(Value, frozen=True):
    person: str
    label: str | None
    """None if the name and the club are as they were."""
    after: int | None = None
    read_at: int | None = None


class Merge(Value, frozen=True):
    """Make two records one: that of `into`, with its name, and its account if it has one."""

    person: str
    into: str
    guests: frozenset[str] = frozenset()
    """Those of the two players who have no token."""
    after: int | None = None
    read_at: int | None = None


class UndoMerge(Value, frozen=True):
    person: str


class Release(Value, frozen=True):
    """Unlink the record from whoever has it, and end its claim link."""

    person: str
    guest: str
    after: int | None = None
    read_at: int | None = None


class Claim(Value, frozen=True):
    """Give a guest's place to the account that has its link. The guest may be that account."""

    guest: str
    account: Account


class DropRequest(Value, frozen=True):
    """Take back one's request for a place or, as an organiser, decline it."""

    person: str


Command = Rename | Merge | UndoMerge | Release | Claim | DropRequest
