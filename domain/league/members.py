"""Who may join a league, and how they move and leave."""

from domain.league import commands as c
from domain.league import events as e
from domain.league.state import League, no_such_member
from domain.people import decide as people
from domain.people.commands import Claim
from domain.people.events import PlaceAsked
from domain.refusal import Refusal
from domain.staff import check_organiser
from domain.tournament import identity
from domain.tournament.entries import check_impartial, division_of

MOST_MEMBERS = 20_000


def join(league: League, player: str, command: c.Join) -> list[e.Event]:
    record, id_ = people.own_record(league.people, player), league.id_for(player)
    request = people.ask_for(league.people, id_, command.place)
    if id_ in league.members:
        return [*request]
    if not command.invited and not league.is_open_to(player):
        raise Refusal("forbidden", "league_invite")
    _check_room(league, 1)
    lowest = league.settings.divisions
    if record is None:
        return [e.MemberAdded(id_, player, lowest), *request]
    return [*(e.MemberPlaced(part, lowest) for part in league.placed_parts(id_)), *request]


def enrol(league: League, player: str, place: str | None) -> list[e.Event]:
    id_ = league.id_for(player)
    added = [] if people.own_record(league.people, player) else [e.MemberAdded(id_, player)]
    return [*added, *people.ask_for(league.people, id_, place)]


def add_by_name(league: League, by: str, command: c.AddByName) -> list[e.Event]:
    """Adds new guests, and brings former members back. Fixtures take them into their division."""
    tournament, lowest = command.tournament, league.settings.divisions
    check_organiser(tournament.staff if tournament else league.staff, by)
    labels = people.relabel(league.people, command.names)
    division = min(lowest, (tournament and division_of(tournament, league)) or lowest)
    events: list[e.Event] = []
    for listed in command.names.names:
        if listed.person is None:
            events.append(e.MemberAdded(league.id_for(listed.guest), listed.guest, division))
        elif listed.person not in league.members:
            to = league.last_division(listed.person) if division == lowest else division
            events += (e.MemberRestored(part, to) for part in league.placed_parts(listed.person))
        elif not listed.row and not tournament and listed.name:
            raise Refusal("duplicate_name", "listed", name=listed.name, row=None)
    _check_room(league, sum(x.person not in league.members for x in command.names.names))
    return [*events, *labels]


def move(league: League, command: c.MoveMember) -> list[e.Event]:
    id_, division = league.find(command.member).id, command.division
    _check_member(league, id_)
    league.check_division(division)
    moving = league.members[id_] != division
    return [e.MemberPlaced(part, division) for part in league.placed_parts(id_) if moving]


def remove(league: League, by: str, command: c.RemoveMember) -> list[e.Event]:
    """Removes a member, and so ends their fixtures. Their opponent there may not do it."""
    if command.member not in (by, league.people.of_player.get(by)):
        check_organiser(league.staff, by)
        for tournament in command.tournaments:
            entrant = tournament.entrant_for(league.find(command.member).player)
            if tournament.plan.is_fixtures_of(league.id) and entrant:
                check_impartial(tournament, by, entrant)
    _check_member(league, id_ := league.find(command.member).id)
    return leave(league, id_)


def leave(league: League, id_: str) -> list[e.Event]:
    if id_ not in league.members:
        return []
    left = map(e.MemberLeft, league.placed_parts(id_))
    return [*left, *([PlaceAsked(id_, None)] if id_ in league.people.requests else [])]


def change(league: League, by: str, request: c.ChangePerson) -> list[e.Event]:
    if isinstance(request.command, Claim):
        for tournament in request.tournaments:
            identity.check_claim(tournament, request.command)

    def may_be_one(*pair: str) -> bool:
        players = [league.people.records[id_].player for id_ in pair]
        for behind in request.tournaments:
            _, tournament = identity.catch_up(behind, league, players)
            one, other = map(tournament.entrant_for, players)
            if one and other and identity.played_at_once(tournament, one.id, other.id):
                return False
        games = (table for table in league.tables.values() if table.source.startswith("g_"))
        return not any({*pair} <= {*league.report_of(game).places} for game in games)

    events = people.decide(league.people, league.staff, by, request.command, may_be_one)
    for tournament in request.tournaments:
        identity.check_no_opponent(tournament, by, people.displaced(league.people, events))
    return [*events]


def _check_member(league: League, id_: str) -> None:
    if id_ not in league.members:
        raise no_such_member()


def _check_room(league: League, more: int) -> None:
    if len(league.members) + more > MOST_MEMBERS:
        raise Refusal("limit_reached", "members", most=MOST_MEMBERS)
