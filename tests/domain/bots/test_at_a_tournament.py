"""House bots at a tournament's table."""

import pytest

from domain.bots.house import LEAST_PAUSE_ALONE, next_bot_action, next_bot_time
from domain.cause import Cause
from domain.game.commands import Join, Resign
from domain.game.decide import decide
from domain.game.events import Terms
from domain.game.evolve import fold
from domain.game.hosting import table_game
from domain.game.house_bots import bots_of
from domain.game.settings import Settings
from domain.report import report_of

BOTS = bots_of("regular")[-3:]
SETTINGS = Settings(4, "strict", False, turn_ms=60_000, closing_ms=5000, pause_ms=0, practice=None)


def given(game, player, command, now=1):
    return fold(decide(game, Cause(command, "player", now, player), now), game)


@pytest.mark.parametrize("seed", range(3))
def test_they_play_the_match_out_when_the_last_person_leaves_but_not_at_full_speed(seed):
    terms = Terms("t_test", "table_test", 1000, False, None)
    created = table_game("g_test", SETTINGS, bytes([seed] * 32), ["p0", *BOTS], terms, 0)

    game = given(given(fold([created]), "p0", Join()), "p0", Resign())

    assert (game.status, next_bot_time(game)) == ("playing", 1 + LEAST_PAUSE_ALONE)
    while bot := next_bot_action(game):
        game = given(game, bot.player, bot.action, bot.at)
    report = report_of(game, None)
    assert (report.played, report.places["p0"], report.left, report.rated) == (True, 4, ("p0",), ())
    assert game.rounds_completed > 1
