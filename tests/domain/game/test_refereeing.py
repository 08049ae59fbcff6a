import pytest

from domain.bots.house import next_bot_action
from domain.game.clock import runs_out
from domain.game.legality import Legal, legal
from domain.game.refereeing import open_until
from domain.instants import SECOND, WEEK
from domain.refusal import TooSoon
from tests.domain.table import Table, refused, types

COMMANDS = ["pause", "resume", "look", "void"]


def dealt(first="hearts-9 bells-10", **settings):
    return Table.dealt(
        first, "hearts-10 leaves-9", "bells-7 bells-8", top="hearts-king", **settings
    )


@pytest.mark.parametrize(
    "command",
    [
        {"type": "play", "cards": ["hearts-9"]},
        {"type": "challenge", "seat": 1},
        *({"type": kind} for kind in ("draw", "stand", "call", "accept", "resign")),
    ],
    ids=lambda command: command["type"],
)
def test_a_pause_refuses_every_action(command):
    table = dealt()
    table.referee("pause")
    with refused("wrong_phase"):
        table.send(0, command)
    assert legal(table.game, 0) == Legal()


def test_a_pause_stops_the_turn_clock_and_resuming_starts_it_afresh():
    table = dealt(turn_seconds=60)
    table.now += 59 * SECOND
    table.referee("pause")
    table.now += 3600 * SECOND
    with refused("wrong_phase"):
        table.time_out()
    assert (table.view()["paused"], table.round["deadline"]) == (True, None)

    table.referee("resume")
    assert runs_out(table.game) == table.now + 60 * SECOND
    assert types(table.play(0, "hearts-9")) == ["cards_played"]


def test_resuming_a_closing_round_gives_the_closing_time_again():
    table = dealt("hearts-ober", closing_seconds=5)
    table.play(0, "hearts-ober")
    table.referee("pause")
    with refused("wrong_phase"):
        table.accept(1)
    table.now += 3600 * SECOND
    table.referee("resume")
    assert runs_out(table.game) == table.now + 5 * SECOND


def test_a_pause_stops_the_house_bots():
    table = Table(joined=1, practice={"dealer": 0})
    table.send(0, {"type": "add_bots"})
    table.referee("pause")
    assert next_bot_action(table.game) is None
    table.referee("resume")
    assert next_bot_action(table.game).player == table.game.seats[1].player


def test_a_fault_can_be_challenged_after_a_pause_before_anyone_plays_it_out():
    table = dealt(pause_seconds=2)
    table.play(0, "bells-10")
    table.referee("pause")
    table.now += 60 * SECOND
    table.referee("resume")
    with pytest.raises(TooSoon):
        table.draw(1)
    assert table.challenge(2, against=0) == "does_not_fit"


def test_a_game_that_is_left_paused_is_abandoned_after_a_week():
    table = dealt()
    [paused] = table.referee("pause")
    [abandoned] = table.wait_for_clock()
    assert (abandoned.reason, abandoned.at) == ("idle", paused.at + WEEK)


def test_pausing_or_resuming_twice_records_nothing():
    table = dealt()
    recorded = [types(table.referee(command)) for command in ("resume", "pause", "pause")]
    assert recorded == [[], ["game_paused"], []]


@pytest.mark.parametrize("command", COMMANDS)
def test_nobody_referees_their_own_game_even_after_leaving_it(command):
    table = Table(seats=4)
    table.resign(3)
    for player in ("p0", "p3"):
        with refused("own_game"):
            table.referee(command, player)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_player_cannot_give_a_referees_command(command):
    with refused("forbidden"):
        dealt().send(0, {"type": command})


@pytest.mark.parametrize("command", ["pause", "resume", "look"])
def test_only_a_running_game_can_be_paused_or_looked_at(command):
    over = dealt()
    over.resign(0)
    for table in (Table(joined=2), over):
        with refused("wrong_phase"):
            table.referee(command)


def test_a_look_is_announced_and_opens_the_past_to_that_referee_alone():
    table = dealt()
    deadline = runs_out(table.game)
    table.now += SECOND
    [look] = table.referee("look")
    assert runs_out(table.game) == deadline
    assert table.shown(1)[-1]["type"] == "referee_looked"

    table.draw(0)
    viewers = "referee", "another", "p0", None
    assert [open_until(table.game, viewer) for viewer in viewers] == [look.seq, 0, 0, 0]
    table.resign(0)
    assert {open_until(table.game, viewer) for viewer in viewers} == {table.game.seq}


def test_voiding_ends_a_game_once():
    table = dealt()
    table.referee("pause")
    [ended] = table.referee("void")
    assert (ended.reason, table.view()["status"]) == ("voided", "abandoned")
    assert not table.view()["paused"]
    assert table.referee("void") == []
