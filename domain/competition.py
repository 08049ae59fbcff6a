"""What organisers can do alike to a tournament and to a league, other than to its people."""

from domain.value import Stamped, Value


class RenewInvite(Value, frozen=True):
    """Replace the invite, so that the old one admits nobody."""


class Renamed(Stamped, frozen=True, tag="renamed"):
    """`old` and `new` are the ids of texts."""

    old: str
    new: str


class InviteRenewed(Stamped, frozen=True, tag="invite_renewed"):
    pass


class Cancelled(Stamped, frozen=True, tag="cancelled"):
    """It was made by mistake. Nothing in it counts, unless it is reopened."""


class Reopened(Stamped, frozen=True, tag="reopened"):
    """Its cancellation is undone or, if it had none, its early end."""


def has_moved(changed_at: int, after: int | None) -> bool:
    """Whether something has changed since event `after`, on which a command says it is based."""
    return after is not None and changed_at > after
