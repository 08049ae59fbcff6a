"""The bodies of the player routes."""

from datetime import datetime

from domain.value import Input, Value
from service.http.text import Name, tidy_names


class NewPlayer(Input, frozen=True):
    name: Name
    bot: bool = False

    def __post_init__(self) -> None:
        tidy_names(self, "name")


class Registered(Value, frozen=True):
    """The token is shown this once."""

    id: str
    name: str
    token: str


class Ticket(Value, frozen=True):
    ticket: str
    expires_at: datetime
