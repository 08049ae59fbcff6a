"""Creating a tournament, or a league's fixtures."""

from msgspec.structs import replace

from domain.game.settings import FEWEST_PLAYERS
from domain.refusal import Refusal
from domain.staff import StaffChanged, check_organiser
from domain.tournament import commands as c
from domain.tournament import entries, start
from domain.tournament import events as e
from domain.tournament.evolve import fold
from domain.tournament.plan import Season
from domain.tournament.scoring import SCORINGS


def create(by: str, command: c.CreateTournament | c.CreateFixtures, now: int) -> list[e.Event]:
    """Creates a tournament. A league's belongs to its current season, and has its staff."""
    plan, league = command.plan, command.league
    staff = []
    if league:
        check_organiser(league.staff, by)
        league.check_standing()
        division = command.division if isinstance(command, c.CreateFixtures) else None
        plan = replace(plan, season=Season(league.id, league.season), division=division)
        staff = [StaffChanged(other, role) for other, role in league.staff.items() if other != by]
    start.check(plan, now)
    scoring = league.scoring(league.season).tournaments if league else max(SCORINGS)
    created = e.TournamentCreated(1, command.id, by, plan, command.seed, scoring)
    entrants = _fixture_entrants(command) if isinstance(command, c.CreateFixtures) else []
    return [created, *entries.admit(fold([created]), entrants), *staff]


def _fixture_entrants(command: c.CreateFixtures) -> list[entries.Newcomer]:
    league = command.league
    league.check_division(command.division)
    entrants = [
        entries.Newcomer(command.entrant_ids[member.id], member.player, member.id)
        for member in league.members_of(command.division)
        if member.player not in command.gone and member.id not in league.people.requests
    ]
    if len(entrants) < FEWEST_PLAYERS:
        raise Refusal("too_few_entrants", "fixtures", rule="K1", count=len(entrants))
    return entrants
