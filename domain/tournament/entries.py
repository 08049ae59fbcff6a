"""Who may enter a tournament, and how they leave it."""

import hmac
from collections.abc import Sequence
from typing import NamedTuple

from domain.league.state import League
from domain.people import decide as people
from domain.people.commands import Account, ListedName
from domain.refusal import Refusal
from domain.staff import check_organiser, check_staff, own_case
from domain.tournament import commands as c
from domain.tournament import events as e
from domain.tournament import identity, reseating
from domain.tournament.evolve import fold
from domain.tournament.state import Entrant, Tournament


class Newcomer(NamedTuple):
    entrant: str
    """A new id, used unless the player has a record here that was removed."""
    player: str
    member: str | None = None


def enter(tournament: Tournament, command: c.Enter) -> list[e.Event]:
    player, league = command.account.player, command.league
    record = people.own_record((league or tournament).people, player)
    followed, tournament = identity.catch_up(tournament, league, {player})
    if entrant := tournament.entrant_for(player):
        events = set_status(tournament, player, c.SetStatus(entrant.id, "active", league))
    else:
        _check_division(tournament, league, player)
        if tournament.staff.get(player) != "organiser":
            if tournament.plan.signup == "invited" and not command.invited:
                raise Refusal("forbidden", "tournament_invite")
            if tournament.plan.format == "knockout" and tournament.rounds:
                raise Refusal("wrong_phase", "knockout_begun")
        identity.check_eligible(tournament, command.account)
        member = league.id_for(player) if league else None
        events = admit(tournament, [Newcomer(command.entrant_id, player, member)])
    if league:
        return [*followed, *events, *identity.follow_requests(fold(events, tournament), league)]
    id_ = record.id if record else command.entrant_id
    return [*events, *people.ask_for(tournament.people, id_, command.place)]


def add_by_name(tournament: Tournament, by: str, command: c.AddByName) -> list[e.Event]:
    """Enters those who are not in yet. A guest's eligibility is checked only when they claim."""
    check_organiser(tournament.staff, by)
    league, accounts = command.league, {x.player: x for x in command.accounts}
    people.check_certain(command.names)
    labels = [] if league else people.relabel(tournament.people, command.names)
    owner, newcomers = league or tournament, []
    names = command.names.names
    players = [owner.people.survivor(x.person).player if x.person else x.guest for x in names]
    followed, tournament = identity.catch_up(tournament, league, {*players})
    for listed, player, id_ in zip(names, players, command.entrant_ids, strict=True):
        if tournament.entrant_for(player) is None:
            _check_listed(tournament, league, listed, player, accounts.get(player))
            newcomers.append(Newcomer(id_, player, league.id_for(player) if league else None))
        elif not listed.name:
            raise Refusal("already_entered", "player")
        elif not listed.row:
            raise Refusal("duplicate_name", "listed", name=listed.name, row=None)
    events = [*admit(tournament, newcomers), *labels]
    if league and league.people.requests:
        events += identity.follow_requests(fold(events, tournament), league)
    return [*followed, *events]


def admit(tournament: Tournament, newcomers: Sequence[Newcomer]) -> list[e.Event]:
    """Adds players who may enter, if there is room."""
    tournament.check_unfinished()
    _check_room(tournament, len(newcomers))
    events: list[e.Event] = []
    for id_, player, member in newcomers:
        if removed := tournament.people.held_by(player):
            events.append(e.EntrantStatusChanged(removed.id, "active"))
        else:
            events.append(e.EntrantAdded(id_, player, _lot(tournament, player), member))
    return events


def remove(tournament: Tournament, by: str, command: c.RemoveEntrant) -> list[e.Event]:
    """Removes someone who has not played. A table that has not begun goes on without them."""
    check_organiser(tournament.staff, by)
    entrant = tournament.entrant(command.entrant)
    check_impartial(tournament, by, entrant)
    table = tournament.open_table(entrant)
    playing = table is not None and reseating.has_begun(table, command.begun)
    if playing or identity.rounds_placed(tournament, entrant.id):
        raise Refusal("wrong_phase", "has_played")
    unseated = reseating.without(tournament, table, entrant, command.game_id) if table else []
    return [*unseated, *_change_status(tournament, entrant, "removed")]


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
    return _change_status(tournament, entrant, status)


def withdraw(tournament: Tournament, player: str) -> list[e.Event]:
    """Withdraws a player if they are still playing. It never refuses, since a job asks for it."""
    entrant = tournament.entrant_for(player)
    if entrant is None or entrant.status != "active" or tournament.status == "finished":
        return []
    return _change_status(tournament, entrant, "withdrawn")


def withdraw_former_member(
    tournament: Tournament, command: c.WithdrawFormerMember
) -> list[e.Event]:
    """Withdraws them from fixtures. A league's other tournaments keep whoever entered."""
    league, player = command.league, command.player
    barred = tournament.plan.is_fixtures_of(league.id) and league.division_of(player) is None
    return withdraw(tournament, player) if barred else []


def check_impartial(tournament: Tournament, by: str, entrant: Entrant) -> None:
    """Refuses one of the staff who is the entrant, or is playing online against them.

    Online, a change of status takes a player out of the game, and so could decide it.
    """
    if by == entrant.player or tournament.meets_online(by, entrant):
        raise own_case()


def division_of(tournament: Tournament, league: League) -> int | None:
    """Returns whose fixtures these are. If that is not stored, it is that of the first entrant."""
    if not tournament.plan.is_fixtures_of(league.id):
        return None
    divisions = (league.division_of(entrant.player) for entrant in tournament.field())
    return tournament.plan.division or next(filter(None, divisions), None)


def _change_status(
    tournament: Tournament, entrant: Entrant, status: e.StoredStatus
) -> list[e.Event]:
    parts = tournament.people.group(entrant.id)
    return [e.EntrantStatusChanged(part.id, status) for part in parts if part.status != status]


def _check_listed(
    tournament: Tournament,
    league: League | None,
    listed: ListedName,
    player: str,
    account: Account | None,
) -> None:
    try:
        if league and league.division_of(player):
            _check_division(tournament, league, player)
        if account:
            identity.check_eligible(tournament, account)
    except Refusal as why:
        if not listed.name:
            raise
        raise Refusal(
            "not_eligible", "named", name=listed.name, row=listed.row or None, cause=why.as_cause()
        ) from None


def _check_member(tournament: Tournament, league: League | None, player: str) -> None:
    if league and tournament.plan.is_fixtures_of(league.id) and not league.division_of(player):
        raise Refusal("forbidden", "fixture")


def _check_division(tournament: Tournament, league: League | None, player: str) -> None:
    _check_member(tournament, league, player)
    division = division_of(tournament, league) if league else None
    if league and division not in (None, league.division_of(player)):
        raise Refusal("forbidden", "other_division", division=division)


def _check_room(tournament: Tournament, more: int) -> None:
    if not tournament.has_room(more):
        raise Refusal("tournament_full", free=tournament.free_places())


def _lot(tournament: Tournament, player: str) -> int:
    """Returns the player's last tie-break. It comes from the secret seed, so none can choose."""
    digest = hmac.digest(tournament.created.seed.encode(), player.encode(), "sha256")
    return int.from_bytes(digest[:6])
