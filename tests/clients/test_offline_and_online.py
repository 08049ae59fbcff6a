"""One function plays with a server and without."""

import re
import subprocess
import sys

from domain.game.events import PileShuffled, RoundDealt
from fero_client import Client, offline
from fero_client.env import as_bot
from tests.clients.test_env import by_the_sum, plain
from tests.support.programs import ROOT
from tests.support.server import environment
from tests.support.waiting import PATIENCE


def deck_of(dealt):
    """Returns the deck, top first, that gave this first deal."""
    hands = dealt.passed_hands or dealt.hands
    order = [hands[(dealt.dealer + 1 + n) % len(hands)] for n in range(len(hands))]
    return [card for lap in zip(*order, strict=True) for card in lap] + [dealt.top, *dealt.stock]


async def test_a_policy_observes_and_does_the_same_online_as_offline(api):
    """The seed gives a round with no reshuffle, which a server would make from its own seed."""
    observed = []

    def policy(observation):
        observed.append(plain(observation))
        return by_the_sum(observation)

    bot, rules = as_bot(policy), {"rounds": 1}
    match = offline.play([bot, "expert", "regular"], seed=21, rules=rules)
    [dealt] = [event for event in match.events if isinstance(event, RoundDealt)]
    assert not any(isinstance(event, PileShuffled) for event in match.events)
    offline_observed, observed = observed, []

    async with Client(api.url) as fero:
        await fero.register("Trainee", bot=True)
        practice = {"dealer": dealt.dealer, "decks": [deck_of(dealt)]}
        game = await fero.create_game(seats=3, pause_seconds=0, rules=rules, practice=practice)
        await game.add_bots(count=1, level="expert")
        await game.add_bots(level="regular")
        view = await game.play(bot)

    assert len(offline_observed) > 5
    assert observed == offline_observed
    assert (view.result.places, view.last_round.points) == (match.places, match.points)


def test_the_guide_compares_trains_and_plays_online(api):
    page = (ROOT / "docs" / "environment.md").read_text("utf-8")
    program = subprocess.run(
        [sys.executable, "-c", "\n".join(re.findall(r"```python\n(.*?)```", page, re.S))],
        env=environment(FERO_URL=api.url),
        capture_output=True,
        text=True,
        timeout=2 * PATIENCE,
    )

    assert program.stderr == ""
    assert re.fullmatch(
        r"first in .* faults 0\nplayer_0 took place \d, .*\n(Places online: \(\d, \d, \d\)\n){2}",
        program.stdout,
    )
