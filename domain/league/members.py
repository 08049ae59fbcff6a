"""Who may join a league, and how they move and leave."""

from collections.abc import Sequence

from domain.league import commands as c
from domain.league import events as e
from domain.league.state import League
from domain.name_list import NameList, check_names
from domain.refusal import Refusal
from domain.staff import check_organiser
from domain.tournament.entries import check_impartial

MOST_MEMBERS = 20_000


def join(league: League, player: str, invited: bool) -> list[e.Event]:
    if player in league.members:
        return []
    if not invited and not league.is_open_to(player):
        raise Refusal("forbidden", "league_invite")
    return _admit(league, [player])


def add_guests(league: League, by: str, names: NameList) -> list[e.Event]:
    check_organiser(league.staff, by)
    check_names(names, league.members)
    return _admit(league, [person.guest for person in names.people])


def move(league: League, by: str, command: c.MoveMember) -> list[e.Event]:
    player, division = command.player, command.division
    check_organiser(league.staff, by)
    league.check_member(player)
    league.check_division(division)
    return [] if league.members[player] == division else [e.MemberPlaced(player, division)]


def remove(league: League, by: str, command: c.RemoveMember) -> list[e.Event]:
    """Removes a member, and so ends their fixtures. Their opponent there may not do it."""
    player = command.player
    if by != player:
        check_organiser(league.staff, by)
        for tournament in command.tournaments:
            entrant = tournament.entrant_for(player)
            if tournament.plan.is_fixtures_of(league.id) and entrant:
                check_impartial(tournament, by, entrant)
    league.check_member(player)
    return [e.MemberLeft(player)]


def claim(league: League, player: str, guest: str) -> list[e.Event]:
    if guest not in league.members or player == guest:
        return []
    if player in league.members or player in league.former_members:
        raise Refusal("already_entered", "league_record")
    return [e.MemberClaimed(player, guest)]


def _admit(league: League, players: Sequence[str]) -> list[e.Event]:
    if len(league.members) + len(players) > MOST_MEMBERS:
        raise Refusal("limit_reached", "members", most=MOST_MEMBERS)
    return [e.MemberPlaced(player, league.settings.divisions) for player in players]
