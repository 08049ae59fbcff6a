"""Creating a tournament, or a league's fixtures."""

from msgspec.structs import replace

from domain.game.settings import FEWEST_PLAYERS
from domain.refusal import Refusal
from domain.staff import StaffChanged, check_organiser
from domain.tournament import commands as c
from domain.tournament import entries
from domain.tournament import events as e
from domain.tournament.evolve import fold
from domain.tournament.plan import Season
from domain.tournament.scoring import SCORINGS


def create(by: str, command: c.CreateTournament | c.CreateFixtures) -> list[e.Event]:
    """Creates a tournament. A league's belongs to its current season, and has its staff."""
    plan, league = command.plan, command.league
    staff = []
    if league:
        check_organiser(league.staff, by)
        plan = replace(plan, season=Season(league.id, league.season))
        staff = [StaffChanged(other, role) for other, role in league.staff.items() if other != by]
    scoring = league.scoring(league.season).tournaments if league else max(SCORINGS)
    created = e.TournamentCreated(1, command.id, by, plan, command.seed, scoring)
    entrant_ids = _fixture_entrants(command) if isinstance(command, c.CreateFixtures) else {}
    return [created, *entries.admit(fold([created]), entrant_ids), *staff]


def _fixture_entrants(command: c.CreateFixtures) -> dict[str, str]:
    command.league.check_division(command.division)
    players = [p for p in command.league.members_of(command.division) if p not in command.gone]
    if len(players) < FEWEST_PLAYERS:
        raise Refusal("too_few_entrants", "fixtures", rule="K1", count=len(players))
    return {player: command.entrant_ids[player] for player in players}
