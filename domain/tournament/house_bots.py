"""House bots as entrants. They play only online, and never in a league."""

from domain.game.house_bots import bots_of
from domain.refusal import Refusal
from domain.staff import check_organiser
from domain.tournament import commands as c
from domain.tournament import events as e
from domain.tournament.entries import Newcomer, admit
from domain.tournament.plan import Plan
from domain.tournament.state import Tournament


def add(tournament: Tournament, by: str, command: c.AddBots) -> list[e.Event]:
    """Enters the first bots of that level that are not in yet."""
    check_organiser(tournament.staff, by)
    _check_plan(tournament.plan)
    bots = bots_of(command.level)
    free = [bot for bot in bots if tournament.entrant_for(bot) is None]
    if len(free) < len(command.entrant_ids):
        raise Refusal("limit_reached", "house_bots", most=len(bots), free=len(free))
    return admit(tournament, list(map(Newcomer, command.entrant_ids, free)))


def _check_plan(plan: Plan) -> None:
    if plan.venue == "offline":
        raise Refusal("not_eligible", "bot_real_cards")
    if plan.league:
        raise Refusal("not_eligible", "bot_league")
    if not plan.allow_bots:
        raise Refusal("not_eligible", "bot")
