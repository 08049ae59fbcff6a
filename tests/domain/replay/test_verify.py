"""A sound record passes, and any other names its first bad event."""

import pytest

from domain.replay.verify import Unsound
from tests.domain.game.random_matches import matches
from tests.domain.replay.forged_deals import FORGERIES, committed_table, forged
from tests.domain.replay.forging import (
    RIGGINGS,
    first,
    forged_rulings,
    record_of,
    rehashed,
    renumbered,
    resealed,
    signed_ruling,
    stored,
    tamperings,
    verified,
)
from tests.domain.table import Table


def complaint(record):
    with pytest.raises(Unsound) as unsound:
        verified(record)
    return str(unsound.value)


def test_random_matches_verify_with_their_faults_and_time_outs():
    for table, _ in matches()[:20]:
        assert verified(record_of(table)).game == table.game


@pytest.mark.parametrize(
    ("settings", "status"),
    [({}, "finished"), ({"turn_seconds": None}, "abandoned"), ({"joined": 2}, "abandoned")],
)
def test_a_game_that_only_the_clock_played_verifies(settings, status):
    table = Table(**settings)
    while not table.game.over:
        table.wait_for_clock()
    assert verified(record_of(table)).game.status == status


def test_a_game_voided_while_paused_verifies():
    table = Table()
    for command in ("pause", "look", "void"):
        table.give({"type": command}, "referee", "judge")
    assert verified(record_of(table)).game == table.game


@pytest.mark.parametrize("name", ["practice", "voided", "deserted", "rematch"])
def test_an_event_changed_dropped_added_or_reordered_anywhere_is_named(name):
    for seq, record in tamperings(stored(name)):
        assert complaint(record).startswith(f"Event {seq} ")


def test_of_two_bad_events_the_first_is_named_whatever_its_kind():
    record = stored("shuffled")
    deal = first(record, "round_dealt")
    deal["stock"].reverse()
    record = resealed(record)
    record["events"][-2]["at"] += 1
    assert complaint(record).startswith(f"Event {deal['seq']} ")


def test_a_change_that_is_hashed_again_does_not_match_the_seal():
    record = stored("practice")
    record["events"][0]["at"] -= 1
    assert "The seal is no signature" in complaint(rehashed(record))


@pytest.mark.parametrize("field", ["key_id", "public_key", "signature"])
def test_a_changed_seal_fails(field):
    record = stored("practice")
    record["seal"][field] = resealed(record)["seal"][field]
    assert "The seal is no signature" in complaint(record)


def test_another_seed_does_not_match_the_commitment():
    record = stored("shuffled")
    record["seed"] = record["events"][0]["seed"] = "ab" * 32
    assert "does not match the commitment" in complaint(resealed(record))


def test_the_copies_of_event_1_must_agree_with_it():
    record = stored("practice")
    assert "`game` differs" in complaint(record | {"game": "g_other"})
    strict = record["settings"] | {"mode": "strict"}
    assert "`settings` differs" in complaint(record | {"settings": strict})


@pytest.mark.parametrize("rig", RIGGINGS)
def test_rigged_cards_fail_though_hashed_and_signed_again(rig):
    record = stored("shuffled")
    seq = rig(record)["seq"]
    assert complaint(resealed(record)).startswith(f"Event {seq} breaks the rules or the shuffle")


@pytest.mark.parametrize(
    ("name", "type_", "which", "wrong"),
    [
        ("practice", "challenge_made", {"against": 0}, {"fault": None}),
        ("practice", "challenge_made", {"against": 0}, {"lost": [2, 0, 0]}),
        ("practice", "challenge_made", {"against": 1}, {"fault": "missed_call"}),
        ("practice", "cards_played", {"seat": 1}, {"missed_calls": []}),
        ("practice", "cards_played", {"seat": 0}, {"turn": 2}),
        ("practice", "player_left", {}, {"place": 1}),
        ("shuffled", "round_counted", {}, {"points": [0, 0, 0, 0, 0]}),
        ("shuffled", "round_counted", {}, {"lost": [1, 1, 1, 1, 1]}),
    ],
)
def test_a_wrong_verdict_fails_though_hashed_and_signed_again(name, type_, which, wrong):
    record = stored(name)
    event = first(record, type_, **which)
    event |= wrong
    [field] = wrong
    assert complaint(resealed(record)).startswith(
        f"Event {event['seq']} breaks the rules or the shuffle: `{field}` is "
    )


def test_a_short_table_with_entropy_revealed_and_withheld_verifies():
    table = committed_table()
    assert verified(record_of(table)).game == table.game


@pytest.mark.parametrize("forgery", FORGERIES)
def test_a_forged_deal_fails_though_hashed_and_signed_again(forgery):
    seq, record = forged(forgery)
    assert complaint(record).startswith(f"Event {seq} ")


def test_wrong_places_fail_though_hashed_and_signed_again():
    record = stored("practice")
    record["events"][-1]["result"]["places"] = [1, 2, 3]
    assert complaint(resealed(record)).startswith(f"Event {len(record['events'])} breaks the rules")


def test_a_time_out_before_the_deadline_fails_though_hashed_and_signed_again():
    record = stored("voided")
    event = next(e for e in record["events"] if e.get("timeout"))
    event["at"] = record["events"][event["seq"] - 2]["at"]
    assert complaint(resealed(record)).startswith(f"Event {event['seq']} comes from a command that")


def test_a_game_cut_short_anywhere_fails_though_signed_again():
    record = stored("practice")
    for kept in range(1, len(record["events"])):
        short = resealed(record | {"events": record["events"][:kept]})
        assert complaint(short).startswith(f"Event {kept + 1} is missing")


@pytest.mark.parametrize("name", ["practice", "voided"])
def test_nothing_can_follow_the_end_though_signed_again(name):
    record = stored(name)
    events = record["events"]
    for event in events:
        longer = record | {"events": [*events, event | {"at": events[-1]["at"]}]}
        assert complaint(resealed(renumbered(longer))).startswith(f"Event {len(events) + 1} ")


def test_a_command_that_no_server_would_give_is_named():
    table = Table(joined=0)
    table.give({"type": "join"}, "player", "house_bot_1")
    record = record_of(table)
    joined = record["events"][-1]
    invites = joined["cause"] | {"command": {"type": "add_bots"}}
    record["events"].append(joined | {"seq": 3, "cause": invites})
    assert complaint(resealed(record)).startswith("Event 3 ")


@pytest.mark.parametrize("field", ["format", "rules"])
def test_a_game_from_a_newer_fero_asks_for_an_upgrade(field):
    record = stored("deserted")
    record["events"][0][field] += 1000
    assert "Upgrade" in complaint(resealed(record))


@pytest.mark.parametrize(("number", "record"), [*forged_rulings()])
def test_a_ruling_that_was_changed_or_moved_or_that_no_referee_could_make_is_named(number, record):
    assert f"ruling {number} " in complaint(record).lower()


def test_a_ruling_at_an_impossible_time_fails_though_signed_again():
    record = stored("practice")
    record["rulings"][1] = signed_ruling(record["rulings"][1] | {"at": 10**18})
    assert complaint(record).startswith("Ruling 2 ")


def test_a_record_stays_valid_without_later_rulings_names_or_reasons():
    record = stored("practice")
    erased = record | {"players": {}, "rulings": [record["rulings"][0] | {"reason": None}]}
    assert [ruling.verdict for ruling in verified(erased).rulings] == ["dismiss"]
