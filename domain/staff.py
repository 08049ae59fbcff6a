"""Who runs a tournament or a league."""

from collections.abc import Mapping
from typing import Literal

from domain.refusal import Refusal

Role = Literal["organiser", "referee"]
Staff = Mapping[str, Role]
SignUp = Literal["open", "invited"]

MOST_STAFF = 100


def check_organiser(staff: Staff, player: str | None) -> None:
    if player is None or staff.get(player) != "organiser":
        raise Refusal("forbidden", "Only an organiser can do that.")


def check_staff(staff: Staff, player: str) -> None:
    if player not in staff:
        raise Refusal("forbidden", "Only an organiser or a referee can do that.")


def with_role(staff: Staff, player: str, role: Role | None) -> dict[str, Role]:
    others = {other: held for other, held in staff.items() if other != player}
    return {**staff, player: role} if role else others


def check_appointment(staff: Staff, by: str, player: str, role: Role | None) -> None:
    check_organiser(staff, by)
    after = with_role(staff, player, role)
    if "organiser" not in after.values():
        raise Refusal("last_organiser", "Appoint another organiser first.")
    if len(after) > MOST_STAFF:
        raise Refusal("limit_reached", f"There may be {MOST_STAFF} organisers and referees.")
