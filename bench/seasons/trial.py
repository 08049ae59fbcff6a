"""Takes a league through random steps, and checks everything after each."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from itertools import cycle

import httpx

from bench.seasons import people_steps, play_steps
from bench.seasons.checks import check
from bench.seasons.club import Club, NotNow, Undo
from bench.seasons.site import Mismatch, expect

STEPS: dict[Callable[[Club], Undo], int] = {**people_steps.STEPS, **play_steps.STEPS}
UNDONE = "undone at once"


def run(club: Club, steps: int, seasons: int) -> Counter[str]:
    """Goes on until it has taken every kind of step, and that many, and is in that season.

    Returns how many it took of each kind. A failure has the steps that led to it as a note.
    """
    taken, story, served = Counter[str](), list[str](), check(club)
    try:
        while len(story) < steps or len(taken) <= len(STEPS) or club.league.season < seasons:
            if len(story) > steps + 100 * (seasons + 5):
                raise Mismatch(f"The league is stuck. It has taken only {taken}.")
            weights = [n * (1 if taken[x.__name__] else 100) for x, n in STEPS.items()]
            [step], before = club.random.choices([*STEPS], weights), _beyond_undoing(club)
            with suppress(NotNow):
                story.append(step.__name__)
                undo = step(club)
                taken[step.__name__] += 1
                club.catch_up()
                earlier, served = served, check(club)
                if undo and club.chance(0.35):
                    story[-1] += f", {UNDONE}"
                    undo()
                    club.catch_up()
                    served = check(club)
                    if _beyond_undoing(club) == before:
                        expect("after the undo", served, earlier)
                        taken[UNDONE] += 1
                continue
            story.pop()
    except Exception as error:
        error.add_note(f"In {club.league.id}, the last steps were: {'; '.join(story[-30:])}")
        raise
    return taken


def check_upkeep(
    clubs: Sequence[Club],
    fero: Callable[[str], object],
    fresh_node: AbstractContextManager[httpx.Client],
) -> None:
    """Checks that an audit passes, a rebuild changes no row, and a new node serves the same."""
    site, served = clubs[0].site, [*map(check, clubs)]
    rows = site.read_models()
    fero("audit")
    fero("rebuild")
    expect("after a rebuild", site.read_models(), rows)
    with fresh_node as node:
        site.nodes = cycle([node])
        for club, before in zip(clubs, served, strict=True):
            expect("on a fresh node", check(club), before)


def _beyond_undoing(club: Club) -> object:
    """A request that has been answered stays so, and a round that seated itself stays seated."""
    league = club.league
    requests = [record.asks_for for record in league.records.values()]
    return requests, [(len(event.rounds), event.ended) for event in league.events]
