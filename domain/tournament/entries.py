"""Who may enter a tournament, and how they leave it."""

import hmac
from collections.abc import Mapping

from domain.league.state import League
from domain.name_list import check_names
from domain.refusal import Refusal
from domain.staff import check_organiser, check_staff, own_case
from domain.tournament import commands as c
from domain.tournament import events as e
from domain.tournament.state import Entrant, Tournament


def enter(tournament: Tournament, command: c.Enter) -> list[e.Event]:
    player = command.account.player
    if entrant := tournament.entrant_of.get(player):
        return set_status(tournament, player, c.SetStatus(entrant, "active", command.league))
    _check_member(tournament, command.league, player)
    if tournament.staff.get(player) != "organiser":
        if tournament.plan.signup == "invited" and not command.invited:
            raise Refusal("forbidden", "tournament_invite")
        if tournament.plan.format == "knockout" and tournament.rounds:
            raise Refusal("wrong_phase", "knockout_begun")
    _check_eligible(tournament, command.account)
    return admit(tournament, {player: command.entrant_id})


def add_member(tournament: Tournament, by: str, command: c.AddMember) -> list[e.Event]:
    check_organiser(tournament.staff, by)
    account, league = command.account, command.league
    if account is None or league is None or account.player not in league.members:
        raise Refusal("forbidden", "not_member")
    _check_eligible(tournament, account)
    if account.player in tournament.entrant_of:
        raise Refusal("already_entered", "player")
    return admit(tournament, {account.player: command.entrant_id})


def add_by_name(tournament: Tournament, by: str, command: c.AddByName) -> list[e.Event]:
    """Enters the people. A guest's eligibility is checked only when they claim the place."""
    check_organiser(tournament.staff, by)
    check_names(command.names, tournament.entrant_of)
    people, accounts = command.names.people, {x.player: x for x in command.accounts}
    for person in people:
        try:
            if person.player in accounts:
                _check_eligible(tournament, accounts[person.player])
        except Refusal as why:
            raise Refusal(
                "not_eligible",
                "named",
                name=person.name,
                row=person.row or None,
                cause=why.as_cause(),
            ) from None
    players = [person.player for person in people]
    return admit(tournament, dict(zip(players, command.entrant_ids, strict=True)))


def admit(tournament: Tournament, entrant_ids: Mapping[str, str]) -> list[e.Event]:
    """Adds players who may enter, if there is room. `entrant_ids` are by player."""
    tournament.check_unfinished()
    _check_room(tournament, len(entrant_ids))
    return [
        e.EntrantAdded(id_, player, _lot(tournament, player)) for player, id_ in entrant_ids.items()
    ]


def claim(tournament: Tournament, command: c.ClaimPlace) -> list[e.Event]:
    guest, player = command.guest, command.account.player
    if (entrant := tournament.entrant_for(guest)) is None:
        return []
    _check_eligible(tournament, command.account)
    if player == guest:
        return []
    if player in tournament.entrant_of:
        raise Refusal("already_entered", "tournament_place")
    claimed = e.EntrantClaimed(entrant.id, player, guest)
    table = tournament.open_table(entrant)
    if table and table.game and table.game not in command.begun:
        return [claimed, e.TableReseated(e.SeatedTable(table.id, table.entrants, command.game_id))]
    return [claimed]


def set_status(tournament: Tournament, by: str, command: c.SetStatus) -> list[e.Event]:
    entrant, status = tournament.entrant(command.entrant), command.status
    if status == "active":
        _check_member(tournament, command.league, entrant.player)
    if by != entrant.player or "disqualified" in (status, entrant.status):
        check_staff(tournament.staff, by)
        check_impartial(tournament, by, entrant)
    if status == entrant.status:
        return []
    if "disqualified" not in (status, entrant.status):
        tournament.check_unfinished()
    if status == "active":
        _check_room(tournament, 1)
    return [e.EntrantStatusChanged(entrant.id, status)]


def withdraw(tournament: Tournament, player: str) -> list[e.Event]:
    """Withdraws a player if they are still playing. It never refuses, since a job asks for it."""
    entrant = tournament.entrant_for(player)
    if entrant is None or entrant.status != "active" or tournament.status == "finished":
        return []
    return [e.EntrantStatusChanged(entrant.id, "withdrawn")]


def withdraw_former_member(
    tournament: Tournament, command: c.WithdrawFormerMember
) -> list[e.Event]:
    """Withdraws them from fixtures. A league's other tournaments keep whoever entered."""
    league, player = command.league, command.player
    barred = tournament.plan.is_fixtures_of(league.id) and player not in league.members
    return withdraw(tournament, player) if barred else []


def check_impartial(tournament: Tournament, by: str, entrant: Entrant) -> None:
    """Refuses one of the staff who is the entrant, or is playing online against them.

    Online, a change of status takes a player out of the game, and so could decide it.
    """
    own, table = tournament.entrant_of.get(by), tournament.open_table(entrant)
    if own == entrant.id or (table and table.game and own in table.entrants):
        raise own_case()


def _check_eligible(tournament: Tournament, account: c.Account) -> None:
    if tournament.plan.require_login and not account.has_login:
        raise Refusal("not_eligible", "login")
    if account.bot and not tournament.plan.allow_bots:
        raise Refusal("not_eligible", "bot")


def _check_member(tournament: Tournament, league: League | None, player: str) -> None:
    if league and tournament.plan.is_fixtures_of(league.id) and player not in league.members:
        raise Refusal("forbidden", "fixture")


def _check_room(tournament: Tournament, more: int) -> None:
    """Refuses more entrants than the cap allows. Only active entrants count towards it."""
    entrants, cap = tournament.entrants.values(), tournament.plan.cap
    if len(entrants) + more > cap:
        free = cap - sum(entrant.status == "active" for entrant in entrants)
        if more > free:
            raise Refusal("tournament_full", free=max(0, free))


def _lot(tournament: Tournament, player: str) -> int:
    """Returns the player's last tie-break. It comes from the secret seed, so none can choose."""
    digest = hmac.digest(tournament.created.seed.encode(), player.encode(), "sha256")
    return int.from_bytes(digest[:6])
