"""The bodies and replies that the routes about members and entrants share."""

from typing import Annotated

from litestar.params import QueryParameter
from msgspec import UNSET, Meta, UnsetType

from domain.game.view import Player
from domain.refusal import Invalid
from domain.staff import Role
from domain.value import Input, Value
from service.http.text import Code, Id, Name, clean_names

After = Annotated[
    int,
    Meta(ge=0, le=2**31, description="The `seq` that you saw. If that has moved, you get a 409."),
]


class AfterQuery(Value, frozen=True):
    after: Annotated[
        int | None, QueryParameter(ge=0, le=2**31, description="The `seq` that you saw.")
    ] = None


class Based(Input, frozen=True):
    after: After | None = None


class NewPerson(Input, frozen=True, kw_only=True):
    """To come in yourself, send `{}` or the `invite`, and perhaps the `place` that is yours.

    An organiser may send a `name` and a `club`, or the id of a league's `member`. A name that is
    known means that person, unless `namesake` says that this is another.
    """

    invite: Code | None = None
    place: Id | None = None
    name: Name | None = None
    club: Name | None = None
    member: Id | None = None
    namesake: bool = False

    def __post_init__(self) -> None:
        clean_names(self, "name", "club")
        if self.name and self.member:
            raise Invalid("name_and_player")
        if self.club and not self.name:
            raise Invalid("club_alone")


class PersonChanges(Input, frozen=True):
    """Whatever is left out stays as it is. A `club` of null is none."""

    name: Name | None = None
    club: Name | UnsetType | None = UNSET
    after: After | None = None

    def __post_init__(self) -> None:
        clean_names(self, "name", *(["club"] if self.club is not UNSET else []))


class MergeInto(Input, frozen=True):
    """For `after`, send the higher `seq` of the two."""

    into: Id
    after: After | None = None


class Claim(Input, frozen=True):
    code: Code


class NamedId(Value, frozen=True):
    id: str
    name: str


class StaffMember(Value, frozen=True):
    player: Player
    role: Role


class ClaimLink(Value, frozen=True):
    """Hand `link` to that person alone. A client can instead post `code` to /v1/claims."""

    code: str
    link: str


class ClaimedPlace(Value, frozen=True):
    """Whose place a link is for, and where."""

    name: str
    club: str | None
    leagues: list[NamedId]
    tournaments: list[NamedId]


class Claimed(Value, frozen=True):
    """Who now holds the place, and where. `token` is set if you came without one."""

    id: str
    name: str
    token: str | None
    tournaments: list[str]
    leagues: list[str]


class PersonView(Value, frozen=True, kw_only=True):
    """`name` is `plain_name`, followed for a namesake by their club or a number.

    One who is not `linked` to an account has a guest as their player, and organisers are shown a
    `claim`. `asks_for` is a guest's place that they say is theirs. `merged` were merged into them.
    """

    id: str
    name: str
    plain_name: str
    club: str | None
    bot: bool
    linked: bool
    claim: ClaimLink | None
    asks_for: NamedId | None
    merged: list[NamedId]
    seq: int
