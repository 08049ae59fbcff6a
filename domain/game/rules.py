"""The rules that a game's first event fixes: a version of the rulebook, and the house's options.

To change a rule, add a field to `Rules` with today's behaviour as its default, have `decide`
consult it, and add a version. Stored games use these defaults and versions, so none may change.
"""

from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import asdict, replace

from domain.instants import MINUTE, SECOND
from domain.value import Input

MOST_STARTING_CARDS = 6

StartingCards = Annotated[int, Meta(ge=3, le=MOST_STARTING_CARDS)]
Rounds = Annotated[int, Meta(ge=1, le=100)]
FalseChallenge = Literal["free", "draw"]
Ranking = Literal["at_deal", "after_loss"]


class HouseRules(Input, frozen=True):
    """What a table has chosen where pubs differ. The rulebook has them as H1 to H6."""

    starting_cards: StartingCards = 5
    rounds: Rounds | None = None
    eight_answers_eight: bool = False
    stops_stack: bool = False
    false_challenge: FalseChallenge = "free"
    ranking: Ranking = "at_deal"

    def unusual(self) -> dict[str, object]:
        """Returns those that differ from the defaults, by name."""
        usual = asdict(HouseRules())
        return {name: getattr(self, name) for name in usual if getattr(self, name) != usual[name]}


class Rules(HouseRules, frozen=True, cache_hash=True):
    """All that `decide` consults. The defaults are version 1."""

    rychlik_from: int = 4  # P4
    most_to_draw: int = 8  # C1
    dismissals_per_round: int = 3  # F6
    points_per_card: int = 100  # S4
    timeouts_to_leave: int = 3  # T2
    longest_round: int = 700  # T3
    overtime_ms: int = 10 * MINUTE  # T5
    second_check_in_ms: int = 2 * MINUTE
    reveal_ms: int = 10 * SECOND  # D8
    takes_open_entropy: bool = True
    """Whether a player may send entropy as they join, which lets the last of them pick the deal."""
    labels_stock_by_seq: bool = True
    """Whether a reshuffle depends on its event's number, which the host could shift."""
    least_call_wait_ms: int | None = None  # T7
    absence_ms: int | None = None  # T8
    needs_a_person: bool = False  # T2
    restarts_clocks_early: bool = False
    """Whether a clock gets back what an outage took at once, and not only when it runs out."""


VERSIONS = {1: Rules()}
VERSIONS[2] = replace(
    VERSIONS[1],
    takes_open_entropy=False,
    labels_stock_by_seq=False,
    least_call_wait_ms=250,
    absence_ms=MINUTE,
    needs_a_person=True,
    restarts_clocks_early=True,
)


def newest_version() -> int:
    """Returns the version that new games are played under."""
    return max(VERSIONS)


@lru_cache(maxsize=1024)
def rules_of(version: int, house: HouseRules) -> Rules:
    return replace(VERSIONS[version], **asdict(house))
