"""Who each entrant is. A league decides that for its tournaments, which follow it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from domain.league.state import League
from domain.people import decide as people
from domain.people import events as p
from domain.people.commands import Account, Claim, Command
from domain.people.state import Person
from domain.refusal import Refusal
from domain.staff import own_case
from domain.tournament import events as e
from domain.tournament.evolve import fold
from domain.tournament.state import Entrant, Tournament


def change(tournament: Tournament, by: str, command: Command) -> list[p.Event]:
    assert tournament.plan.league is None
    if isinstance(command, Claim):
        check_claim(tournament, command)

    def may_be_one(one: str, other: str) -> bool:
        return not played_at_once(tournament, one, other)

    events = people.decide(tournament.people, tournament.staff, by, command, may_be_one)
    check_no_opponent(tournament, by, people.displaced(tournament.people, events))
    return events


def check_no_opponent(tournament: Tournament, by: str, players: Iterable[str]) -> None:
    """Refuses to take the place of someone who is playing online against `by`."""
    for entrant in filter(None, map(tournament.entrant_for, players)):
        if entrant.player != by and tournament.meets_online(by, entrant):
            raise own_case()


def check_claim(tournament: Tournament, claim: Claim) -> None:
    """Refuses an account that could not have entered, if the guest has a place here."""
    if tournament.entrant_for(claim.guest) and not tournament.cancelled:
        check_eligible(tournament, claim.account)


def check_eligible(tournament: Tournament, account: Account) -> None:
    if tournament.plan.require_login and not account.has_login:
        raise Refusal("not_eligible", "login")
    if account.bot and not tournament.plan.allow_bots:
        raise Refusal("not_eligible", "bot")


def rounds_placed(tournament: Tournament, entrant: str) -> set[int]:
    """Returns the rounds in which the entrant came to a table that has a result."""
    return {
        table.round
        for part in tournament.people.group(tournament.people.survivor(entrant).id)
        for table in map(tournament.tables.__getitem__, part.tables)
        if table.result and part.id in (*table.result.report.places, *table.result.report.stayed)
    }


def played_at_once(tournament: Tournament, one: str, other: str) -> bool:
    return not rounds_placed(tournament, one).isdisjoint(rounds_placed(tournament, other))


def follow_league(tournament: Tournament, league: League) -> list[e.Event]:
    """Returns what makes the entrants' players, merges and requests those of the league."""
    undone: list[e.Event] = []
    redone: list[e.Event] = []
    for entrant, player, into in _as_in_league(tournament, league):
        if entrant.merged_into not in (None, into):
            undone.append(p.MergeUndone(entrant.id, entrant.merged_into or ""))
        if entrant.player != player:
            undone.append(p.PersonLinked(entrant.id, player))
        if into and entrant.merged_into != into:
            redone.append(p.PeopleMerged(entrant.id, into))
    events = undone + redone
    return events + follow_requests(fold(events, tournament) if events else tournament, league)


def catch_up(
    tournament: Tournament, league: League | None, players: Collection[str]
) -> tuple[list[e.Event], Tournament]:
    """Returns what follows the league, and the outcome, if any of the players has been here.

    The job that does so may be yet to run.
    """
    if league is None:
        return [], tournament
    held = filter(None, map(league.people.held_by, players))
    members = {part.id for person in held for part in league.people.group(person.id)}
    known = any(x.member in members or x.player in players for x in tournament.entrants.values())
    events = follow_league(tournament, league) if known else []
    return events, fold(events, tournament) if events else tournament


def follow_requests(tournament: Tournament, league: League) -> list[e.Event]:
    """Copies those of the league's requests for a place in which both have entered."""
    wanted, standing = {}, tournament.people.requests
    for pair in league.people.requests.items():
        asker, place = (tournament.entrant_for(league.people.records[x].player) for x in pair)
        if asker and place:
            wanted[asker.id] = place.id
    changed = [id_ for id_ in {**standing, **wanted} if standing.get(id_) != wanted.get(id_)]
    return [p.PlaceAsked(id_, wanted.get(id_)) for id_ in changed]


def _as_in_league(
    tournament: Tournament, league: League
) -> Iterator[tuple[Entrant, str, str | None]]:
    """Yields each entrant with the player that they should have, and whom to be merged into."""
    groups: defaultdict[str, list[tuple[Entrant, Person]]] = defaultdict(list)
    for entrant in tournament.entrants.values():
        if member := league.record(entrant.member or ""):
            groups[league.people.survivor(member.id).id].append((entrant, member))
    for id_, group in groups.items():
        player = league.people.records[id_].player
        rank = {part.id: n for n, part in enumerate(league.people.group(id_))}
        first, _ = min(group, key=lambda pair: (rank[pair[1].id], pair[0].player != player))
        yield first, player, None
        for entrant, member in group:
            if entrant is not first:
                # One record can have entered twice, under two players. No two may share one.
                yield entrant, entrant.player if member.id == id_ else member.player, first.id
