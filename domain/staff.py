"""The organisers and referees of a tournament or a league."""

from collections.abc import Mapping
from typing import Literal

from domain.refusal import Refusal
from domain.value import Stamped, Value

Role = Literal["organiser", "referee"]
Staff = Mapping[str, Role]
SignUp = Literal["open", "invited"]

MOST_STAFF = 100


class Appoint(Value, frozen=True):
    """Put a player on the staff, or change their role."""

    player: str
    role: Role
    by_operator: bool = False
    gone: frozenset[str] = frozenset()
    """The organisers who are banned or erased."""
    league_organisers: tuple[str, ...] = ()
    """Those of the tournament's league, if it has one."""


class RemoveFromStaff(Value, frozen=True):
    player: str


class StaffChanged(Stamped, frozen=True, tag="staff_changed"):
    player: str
    role: Role | None


def appoint(staff: Staff, by: str, command: Appoint) -> list[StaffChanged]:
    """Gives a role. A league's organisers may too, and an operator if every organiser is gone."""
    abandoned = command.gone.issuperset(organisers(staff))
    if by not in command.league_organisers and not (command.by_operator and abandoned):
        check_organiser(staff, by)
    return _change_role(staff, command.player, command.role)


def remove_from_staff(staff: Staff, by: str, player: str) -> list[StaffChanged]:
    check_organiser(staff, by)
    if player not in staff:
        raise Refusal("not_found", "staff_member")
    return _change_role(staff, player, None)


def follow(staff: Staff, league_staff: Staff, player: str) -> list[StaffChanged]:
    """Gives a player their league's role. If no organiser would be left, its own step in."""
    role = league_staff.get(player)
    changes = [] if staff.get(player) == role else [StaffChanged(player, role)]
    if not organisers(with_role(staff, player, role)):
        return [*(StaffChanged(other, "organiser") for other in organisers(league_staff)), *changes]
    return changes


def check_organiser(staff: Staff, player: str | None) -> None:
    if player is None or staff.get(player) != "organiser":
        raise Refusal("forbidden", "not_organiser")


def check_staff(staff: Staff, player: str) -> None:
    if player not in staff:
        raise Refusal("forbidden", "not_staff")


def own_case() -> Refusal:
    return Refusal("own_game", "staff")


def with_role(staff: Staff, player: str, role: Role | None) -> dict[str, Role]:
    others = {other: held for other, held in staff.items() if other != player}
    return {**staff, player: role} if role else others


def organisers(staff: Staff) -> list[str]:
    return [player for player, role in staff.items() if role == "organiser"]


def _change_role(staff: Staff, player: str, role: Role | None) -> list[StaffChanged]:
    after = with_role(staff, player, role)
    if not organisers(after):
        raise Refusal("last_organiser")
    if len(after) > MOST_STAFF:
        raise Refusal("limit_reached", "staff", most=MOST_STAFF)
    return [] if after == staff else [StaffChanged(player, role)]
