"""The bodies and replies of the player routes."""

from typing import Annotated, Any

from msgspec import Meta

from domain.game.house_bots import Level
from domain.value import Input, Value
from infra.stores.accounts import Profile
from infra.stores.tokens import Scope, Token
from service.http.text import Name, clean_names

Login = Annotated[
    str,
    Meta(
        pattern=r"^[A-Za-z0-9][A-Za-z0-9.-]*$(?!\n)",
        min_length=3,
        max_length=32,
        description="Letters, digits, dots and hyphens. Case does not matter.",
    ),
]
Password = Annotated[str, Meta(min_length=8, max_length=256)]
Attempt = Annotated[str, Meta(max_length=256)]
Device = Annotated[
    str,
    Meta(
        max_length=256,
        description="This device's secret. Keep it, even after signing out, and send it with every "
        "password: strangers' guesses then cannot lock you out.",
    ),
]


class NewPlayer(Input, frozen=True):
    """A program that plays by itself must say `bot`, which everyone is shown."""

    name: Name
    bot: bool = False

    def __post_init__(self) -> None:
        clean_names(self, "name")


class NewName(Input, frozen=True):
    name: Name

    def __post_init__(self) -> None:
        clean_names(self, "name")


class NewLogin(Input, frozen=True):
    """To change a login or password, give the current password. That revokes your other tokens."""

    login: Login
    password: Password
    current_password: Attempt | None = None
    device: Device | None = None


class SignIn(Input, frozen=True):
    login: Login
    password: Attempt
    device: Device | None = None


class NewToken(Input, frozen=True):
    """Any scope but `profile` includes `read`. It never outlasts the token that makes it."""

    name: Name
    scopes: Annotated[list[Scope], Meta(min_length=1, max_length=5)]
    expires_in_seconds: Annotated[int, Meta(ge=1, le=10 * 366 * 86_400)] | None = None

    def __post_init__(self) -> None:
        clean_names(self, "name")


class Ban(Input, frozen=True):
    banned: bool = True


class Registered(Value, frozen=True):
    """The token is shown this once."""

    id: str
    name: str
    token: str


class SignedIn(Registered, frozen=True):
    """The token is shown this once."""

    device: Device


class SavedLogin(Profile, frozen=True):
    device: Device


class Me(Profile, frozen=True):
    """`token_id` and `scopes` are those of the token that asks. A `referee` has a queue."""

    token_id: str
    scopes: list[Scope]
    referee: bool


class PublicProfile(Value, frozen=True, omit_defaults=True):
    """`level` is there for a house bot."""

    id: str
    name: str
    bot: bool
    level: Level | None = None


class HouseBotList(Value, frozen=True):
    items: list[PublicProfile]
    next: str | None


class IssuedToken(Token, frozen=True):
    """`token` is shown this once."""

    token: str


class TokenList(Value, frozen=True):
    """A token with no name came from registering or signing in."""

    items: list[Token]
    next: str | None


class Export(Value, frozen=True):
    """All that is stored about you. Each game's moves are in its record."""

    profile: Profile
    tokens: list[Token]
    data: dict[str, list[dict[str, Any]]]


class Erased(Value, frozen=True):
    id: str


class NewPassword(Value, frozen=True):
    login: str | None
    password: str
