"""Entering a tournament, and leaving it."""

import hmac
from collections.abc import Callable, Collection, Sequence

from domain.refusal import Refusal
from domain.staff import check_organiser, check_staff, own_case
from domain.tournament import events as e
from domain.tournament.state import Entrant, Tournament
from domain.value import Value

NewId = Callable[[str], str]
"""Gives a fresh id of the kind that is named."""


class Account(Value, frozen=True):
    player: str
    has_login: bool
    bot: bool


def enter(t: Tournament, account: Account, invited: bool, new_id: NewId) -> list[e.Event]:
    if entrant := t.entrant_of.get(account.player):
        return set_status(t, account.player, entrant, "active")
    if t.staff.get(account.player) != "organiser":
        if t.plan.signup == "invited" and not invited:
            raise Refusal("forbidden", "This tournament is by invitation: send its `invite`.")
        if t.plan.format == "knockout" and t.rounds:
            raise Refusal("wrong_phase", "The knockout has begun. Ask an organiser to add you.")
    check_eligible(t, account)
    return _added(t, [account.player], new_id)


def add(t: Tournament, by: str, players: Sequence[str], new_id: NewId) -> list[e.Event]:
    check_organiser(t.staff, by)
    if any(player in t.entrant_of for player in players):
        raise Refusal("already_entered", "That player has entered already.")
    return _added(t, players, new_id)


def claim(
    t: Tournament, guest: str, account: Account, begun: Collection[str], new_id: NewId
) -> list[e.Event]:
    """A player with an account takes over the place that an organiser made for them."""
    if guest not in t.entrant_of:
        return []
    if account.player in t.entrant_of:
        raise Refusal("already_entered", "You have a place in that tournament already.")
    check_eligible(t, account)
    entrant = t.entrants[t.entrant_of[guest]]
    claimed = e.EntrantClaimed(entrant.id, account.player, guest)
    table = t.open_table(entrant)
    if table and table.game and table.game not in begun:
        return [claimed, e.TableReseated(e.Seating(table.id, table.entrants, new_id("g")))]
    return [claimed]


def set_status(t: Tournament, by: str, id_: str, status: e.EntrantStatus) -> list[e.Event]:
    entrant = t.entrant(id_)
    if by != entrant.player or "disqualified" in (status, entrant.status):
        check_staff(t.staff, by)
        check_impartial(t, by, entrant)
    if status == entrant.status:
        return []
    if "disqualified" not in (status, entrant.status):
        t.check_unfinished()
    if status == "active":
        _check_room(t, 1)
    return [e.EntrantStatusChanged(id_, status)]


def retire(t: Tournament, player: str) -> list[e.Event]:
    """For someone who can no longer come."""
    entrant = t.entrants.get(t.entrant_of.get(player, ""))
    if entrant is None or entrant.status != "active" or t.status == "finished":
        return []
    return [e.EntrantStatusChanged(entrant.id, "withdrawn")]


def check_eligible(t: Tournament, account: Account) -> None:
    if t.plan.require_login and not account.has_login:
        raise Refusal("not_eligible", "This tournament is for players with a login. Add one first.")
    if account.bot and not t.plan.allow_bots:
        raise Refusal("not_eligible", "This tournament is not open to bots.")


def check_impartial(t: Tournament, by: str, entrant: Entrant) -> None:
    """Online, a change of status takes a player out of the game, and so could decide it."""
    own, table = t.entrant_of.get(by), t.open_table(entrant)
    if own == entrant.id or (table and table.game and own in table.entrants):
        raise own_case()


def _added(t: Tournament, players: Sequence[str], new_id: NewId) -> list[e.Event]:
    t.check_unfinished()
    _check_room(t, len(players))
    return [e.EntrantAdded(new_id("e"), player, _lot(t, player)) for player in players]


def _check_room(t: Tournament, more: int) -> None:
    """Whoever has withdrawn frees a place."""
    if len(t.entrants) + more > t.plan.cap:
        free = t.plan.cap - sum(entrant.status == "active" for entrant in t.entrants.values())
        if more > free:
            raise Refusal("tournament_full", f"There is room for {max(0, free)} more.")


def _lot(t: Tournament, player: str) -> int:
    """From the secret seed, so that nobody can choose or redraw theirs."""
    return int.from_bytes(hmac.digest(t.created.seed.encode(), player.encode(), "sha256")[:6])
