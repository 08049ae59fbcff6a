"""Starting a tournament by itself, at the time that was announced."""

from domain.instants import MINUTE
from domain.refusal import Refusal
from domain.tournament import events as e
from domain.tournament.plan import Plan
from domain.tournament.state import Tournament

CLOCK_SLACK = MINUTE
"""How far a client's clock may be out, when it names the present."""


def due_at(tournament: Tournament) -> int | None:
    """Returns the time of the automatic start, if that is still to come."""
    awaited = tournament.start == "awaited" and tournament.status == "signing_up"
    return tournament.plan.starts_at if awaited and tournament.plan.auto_start else None


def reach(tournament: Tournament, now: int) -> list[e.Event]:
    """Records that the time has come. A job seats the round, since that can take seconds."""
    due = due_at(tournament)
    return [] if due is None or now < due else [e.StartReached()]


def check(plan: Plan, now: int) -> None:
    """Refuses an automatic start with no time, or with a past one, which is likely a slip."""
    if plan.auto_start and plan.starts_at is None:
        raise Refusal("bad_date", "start_missing")
    if plan.auto_start and plan.starts_at and plan.starts_at < now - CLOCK_SLACK:
        raise Refusal("bad_date", "start_passed")
