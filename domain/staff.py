"""Who runs a tournament or a league."""

from collections.abc import Collection, Mapping
from typing import Literal, Protocol

from domain.refusal import Refusal
from domain.value import Stamped

Role = Literal["organiser", "referee"]
Staff = Mapping[str, Role]
SignUp = Literal["open", "invited"]

MOST_STAFF = 100


class Staffed(Protocol):
    @property
    def staff(self) -> Staff: ...


class StaffChanged(Stamped, frozen=True, tag="staff_changed"):
    player: str
    role: Role | None


def check_organiser(staff: Staff, player: str | None) -> None:
    if player is None or staff.get(player) != "organiser":
        raise Refusal("forbidden", "Only an organiser can do that.")


def check_staff(staff: Staff, player: str) -> None:
    if player not in staff:
        raise Refusal("forbidden", "Only an organiser or a referee can do that.")


def own_case() -> Refusal:
    return Refusal("own_game", "Nobody rules on their own case. Ask another of the staff.")


def with_role(staff: Staff, player: str, role: Role | None) -> dict[str, Role]:
    others = {other: held for other, held in staff.items() if other != player}
    return {**staff, player: role} if role else others


def organisers(staff: Staff) -> list[str]:
    return [player for player, role in staff.items() if role == "organiser"]


def appoint(
    run: Staffed, by: str, player: str, role: Role | None, in_place_of: Collection[str] = ()
) -> list[StaffChanged]:
    """With no role, it takes them off the staff. An operator acts `in_place_of` organisers."""
    if not set(organisers(run.staff)) <= set(in_place_of):
        check_organiser(run.staff, by)
    if role is None and player not in run.staff:
        raise Refusal("not_found", "That player is not on the staff.")
    after = with_role(run.staff, player, role)
    if not organisers(after):
        raise Refusal("last_organiser", "Appoint another organiser first.")
    if len(after) > MOST_STAFF:
        raise Refusal("limit_reached", f"There may be {MOST_STAFF} organisers and referees.")
    return [] if after == run.staff else [StaffChanged(player, role)]
