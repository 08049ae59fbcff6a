from collections import Counter
from contextlib import suppress
from random import Random

import msgspec
from msgspec.structs import replace

from domain.bots.house import next_bot_action, next_bot_time
from domain.cause import Cause
from domain.game.clock import runs_out
from domain.game.commands import Accept, Call, Challenge, Play
from domain.game.evolve import fold
from domain.game.outages import NO_OUTAGES
from domain.game_requests import decide_request
from domain.refusal import Refusal, TooSoon
from tests.domain.game.random_play import choose, house_rules
from tests.domain.table import Table, types

BOTS = "hearts-king leaves-10 leaves-9", "bells-10 bells-9 bells-king"


def against_bots(hand="acorns-10 acorns-king hearts-10", bots=BOTS, pause_seconds=1.5, **settings):
    """A person in seat 0 leads, on hearts-9."""
    table = Table.dealt(
        hand, *bots, top="hearts-9", joined=1, pause_seconds=pause_seconds, **settings
    )
    table.send(0, {"type": "add_bots", "level": "regular"})
    return table


def let_bot_act(table):
    bot = next_bot_action(table.game)
    table.now = max(table.now, bot.at)
    return table.give(msgspec.to_builtins(bot.action), "player", bot.player)


def test_bots_have_nothing_to_do_before_the_deal_or_on_a_persons_turn():
    waiting = Table(joined=1)
    waiting.send(0, {"type": "add_bots", "count": 1})
    for table in (waiting, against_bots()):
        assert next_bot_time(table.game) is None
        assert next_bot_action(table.game) is None


def test_a_bot_moves_when_the_pause_has_passed():
    table = against_bots()
    table.play(0, "hearts-10")
    bot = next_bot_action(table.game)
    assert (bot.at, bot.player, type(bot.action)) == (table.now + 1500, "house_bot_regular_1", Play)


def test_a_bot_that_is_passed_a_single_card_calls_at_once():
    table = against_bots("fero acorns-10")
    table.play(0, "fero")
    bot = next_bot_action(table.game)
    assert (bot.at, type(bot.action)) == (table.now, Call)


def test_a_fault_is_challenged_after_a_delay_that_varies_and_survives_a_restart():
    delays = set()
    for looks in range(30):
        table = against_bots()
        for _ in range(looks):  # each gives the fault another `seq`
            table.referee("look")
        table.play(0, "acorns-10")
        assert next_bot_action(fold(table.events)) == next_bot_action(table.game)
        delays.add(next_bot_time(table.game) - table.now)
        assert let_bot_act(table)[0].fault == "does_not_fit"
    assert 800 <= min(delays) < 1000 < 1200 < max(delays) <= 1400


def test_no_bot_plays_a_fault_out_even_with_no_pause():
    table = against_bots(pause_seconds=0)
    table.play(0, "acorns-10")
    assert next_bot_action(table.game).action == Challenge(0, after=table.game.seq)


def test_a_faulty_close_is_challenged_and_a_fair_one_accepted():
    faulty, fair = against_bots("acorns-10 acorns-ober"), against_bots("acorns-ober")
    faulty.play(0, "acorns-10 acorns-ober")
    fair.play(0, "acorns-ober")
    assert isinstance(next_bot_action(faulty.game).action, Challenge)
    assert isinstance(next_bot_action(fair.game).action, Accept)


def test_a_missed_call_is_challenged():
    table = against_bots("hearts-10 acorns-king")
    table.play(0, "hearts-10")
    assert types(let_bot_act(table)) == ["cards_played"]
    assert let_bot_act(table)[0].fault == "missed_call"


def test_making_more_faults_does_not_put_the_challenge_off_for_ever():
    table = against_bots()
    table.play(0, "hearts-10")
    for _ in range(3):
        table.now += 700
        table.draw(0)
    assert next_bot_time(table.game) == table.now
    assert let_bot_act(table)[0].fault == "out_of_turn"


def test_a_referees_pause_holds_a_challenge_and_starts_its_delay_again():
    table = against_bots()
    table.play(0, "acorns-10")
    delay = next_bot_time(table.game) - table.now
    table.referee("pause")
    assert next_bot_time(table.game) is None
    table.now += 60_000
    table.referee("resume")
    assert next_bot_time(table.game) == table.now + delay


def test_bots_that_may_not_challenge_play_on():
    table = against_bots()
    table.play(0, "acorns-10")
    for barred in ({"dismissed": (0, 3, 3)}, {"challenged": ((1, 0), (2, 0))}):
        game = replace(table.game, round=replace(table.game.round, **barred))
        assert isinstance(next_bot_action(game).action, Play)


def test_among_mischievous_people_bots_are_never_refused_early_at_fault_or_mistaken():
    done = Counter()
    for seed in range(100):
        rng = Random(seed)
        table, people = mixed_table(seed, rng)
        mischief = rng.choice([0.02, 0.1, 0.4])
        while not table.game.over:
            game, bot = table.game, next_bot_action(table.game)
            assert next_bot_time(game) == (bot and bot.at)
            if not (bot and rng.random() > mischief):
                assert bot or game.paused or waits_for(people, game)
                someone_else_acts(table, people, rng, mischief)
                continue
            events = let_bot_act(table)
            done[type(bot.action).__name__] += 1
            if isinstance(bot.action, Challenge):
                assert events[0].fault
                continue
            assert not any(getattr(event, "fault", None) for event in events)
            if not isinstance(bot.action, Call):
                assert {fault.seat for fault in game.round.faults} <= {game.seat_of(bot.player)}
    assert set(done) == {"Play", "Draw", "Stand", "Call", "Accept", "Challenge"}


def test_a_bots_call_is_stored_with_the_move_that_left_it_one_card():
    table = against_bots("fero acorns-10", pause_seconds=0)
    cause = Cause(Play(("fero",)), "player", table.now, "p0")

    events = decide_request(table.game, cause, table.now, NO_OUTAGES)

    assert types(events) == ["cards_played", "hands_passed", "last_card_called"]
    assert events[-1].cause.player == "house_bot_regular_1"


def test_a_bot_waits_for_the_call_of_a_person_who_was_passed_a_single_card():
    table = against_bots("fero acorns-10 acorns-king", bots=(BOTS[0], "bells-10"))
    table.play(0, "fero")
    assert next_bot_time(table.game) == table.now + 3000
    table.call(0)
    assert next_bot_time(table.game) == table.now + 1500


def test_bots_wait_for_the_break_and_then_for_the_pause():
    table = against_bots(break_seconds=10)
    table.play(0, "acorns-10")
    let_bot_act(table)
    assert (table.game.round.unready, next_bot_time(table.game)) == ((0,), None)
    table.now += 4000
    table.ready(0)
    assert next_bot_time(table.game) == table.now + 1500


def test_a_beginner_sometimes_errs_forgets_and_overlooks_but_is_never_refused():
    faults, people_caught, people_spared = Counter(), 0, 0
    for seed in range(40):
        rng = Random(seed)
        table, people = mixed_table(seed, rng, "beginner")
        while not (game := table.game).over:
            bot = next_bot_action(game)
            if bot is None:
                assert game.paused or waits_for(people, game)
                someone_else_acts(table, people, rng, mischief=0.1)
                continue
            event, *_ = let_bot_act(table)
            if isinstance(bot.action, Challenge):
                people_caught += event.against in people
            elif isinstance(bot.action, Play):
                people_spared += any(fault.seat in people for fault in game.round.faults)
                faults[game.settings.mode, event.fault] += 1
                faults["missed"] += any(seat not in people for seat in event.missed_calls)

    assert 0 < faults["pub", "does_not_fit"] < faults["pub", None] / 10
    assert faults["strict", None]
    assert not faults["strict", "does_not_fit"]
    assert faults["missed"]
    assert people_caught
    assert people_spared


def mixed_table(seed, rng, level="regular"):
    seats = rng.randint(3, 5)
    people = rng.randint(1, seats - 1)
    table = Table(
        seats=seats,
        joined=people,
        mode=rng.choice(["pub", "pub", "strict"]),
        pause_seconds=rng.choice([0, 1.5, 3]),
        practice={"starting_cards": [rng.randint(1, 30 // seats) for _ in range(seats)]},
        seed=seed,
        break_seconds=rng.choice([0, 10]),
        rules=house_rules(rng),
    )
    table.send(0, {"type": "add_bots", "level": level})
    return table, range(people)


def waits_for(people, game):
    round_ = game.round
    if round_.unready:
        return set(round_.unready) <= set(people)
    if round_.closer is None:
        return round_.turn in people
    return set(game.remaining()) - {round_.closer, *round_.accepted} <= set(people)


def someone_else_acts(table, people, rng, mischief):
    game = table.game
    table.now += rng.randrange(2000)
    if game.paused or rng.random() < 0.02:
        table.referee("resume" if game.paused else "pause")
    elif rng.random() < 0.02:
        table.now = max(table.now, runs_out(game))
        table.give({"type": rng.choice(["time_out", "restart_clock"])}, "clock")
    else:
        on_turn = game.round.turn in people and rng.random() > mischief
        seat = game.round.turn if on_turn else rng.choice(people)
        with suppress(Refusal, TooSoon):
            table.send(seat, choose(table.view(seat), rng, mischief))
