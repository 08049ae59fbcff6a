"""A game with entropy committed and revealed, and the ways in which a host could forge its deal."""

from domain.game.evolve import fold
from domain.game.seed import shuffle
from tests.domain.replay.forging import first, record_of, renumbered, resealed
from tests.domain.table import Table, secret


def committed_table():
    """Three start at a table for four. Seats 0 and 1 reveal, and seat 2 withholds.

    Round 1 has one reshuffle and round 2 has two.
    """
    table = Table(seats=4, joined=0, rules={"false_challenge": "draw"}, version=2)
    for seat in range(3):
        table.join(seat, entropy_hash=secret(seat)[1])
    table.send(0, {"type": "start"})
    for seat in range(2):
        table.reveal(seat, secret(seat)[0])
    table.wait_for_clock()
    table.challenge(0, 1)
    _reshuffle(table)
    cheat = table.game.next_seat(table.game.round.turn)
    _lay(table, cheat, 1)
    table.challenge(table.game.next_seat(cheat), cheat)
    _reshuffle(table)
    _reshuffle(table)
    table.resign(0)
    return table


def _lay(table, seat, count):
    table.play(seat, " ".join(table.game.round.hands[seat][:count]), suit="bells", rank="9")


def _reshuffle(table):
    _lay(table, table.game.round.turn, 3)
    while len(table.game.round.pile) > 1:
        table.draw(table.game.round.turn)


def _put_before(record, later, event):
    record["events"] = [other for other in record["events"] if other is not event]
    record["events"].insert(record["events"].index(later), event)
    return event


def _put_after_a_reveal(record, command, **fields):
    later = first(record, "entropy_revealed", seat=1)
    cause = later["cause"] | {"command": command, "player": "p2"}
    return _put_before(record, later, {"at": later["at"], "cause": cause, **fields})


def _dropped(record, *types):
    """Returns the event that takes their place."""
    index = record["events"].index(first(record, types[0]))
    record["events"] = [event for event in record["events"] if event["type"] not in types]
    return record["events"][index]


def _revealing(record, entropy):
    reveal = first(record, "entropy_revealed", seat=1)
    reveal["entropy"] = reveal["cause"]["command"]["entropy"] = entropy
    return reveal


def _another_secret(record):
    return _revealing(record, secret(9)[0])


def _a_secret_spelled_another_way(record):
    return _revealing(record, secret(1)[0].upper())


def _a_reveal_before_the_last_hash(record):
    reveal = first(record, "entropy_revealed")
    return _put_before(record, first(record, "player_joined", seat=2), reveal)


def _a_reveal_after_the_time_for_it(record):
    command = {"type": "reveal", "entropy": secret(2)[0]}
    late = _put_after_a_reveal(record, command, **command | {"type": "entropy_revealed", "seat": 2})
    return _put_before(record, first(record, "cards_cut"), late)


def _entropy_awaited_at_a_table_that_is_not_full(record):
    return _dropped(record, "table_shrunk")


def _a_commitment_that_is_not_awaited(record):
    awaited = first(record, "entropy_awaited")
    awaited["seats"] = [0, 1]
    return awaited


def _a_deal_that_awaits_nobody(record):
    return _dropped(record, "entropy_awaited", "entropy_revealed", "entropy_withheld")


def _a_withholding_that_is_not_shown(record):
    return _dropped(record, "entropy_withheld")


def _a_reveal_shown_as_withheld(record):
    withheld = first(record, "entropy_withheld")
    withheld["seats"] = [1, 2]
    return withheld


def _leaving_after_a_reveal(record):
    return _put_after_a_reveal(record, {"type": "leave"}, type="seat_vacated", seat=2, player="p2")


def _committing_again_after_a_reveal(record):
    hashed = {"entropy_hash": secret(9)[1]}
    joined = {"type": "player_joined", "seat": 2, "player": "p2"}
    return _put_after_a_reveal(record, {"type": "join", **hashed}, **joined, **hashed)


def _a_seat_released_after_a_reveal(record):
    return _put_after_a_reveal(record, {"type": "start"}, type="seats_released", players=["p2"])


def _a_table_shrunk_to_another_size(record):
    shrunk = first(record, "table_shrunk")
    shrunk["seats"] = 4
    return shrunk


def _open_entropy(record):
    joined = first(record, "player_joined", seat=2)
    joined["entropy"] = joined["cause"]["command"]["entropy"] = "ff"
    return joined


def _a_reshuffle_labelled_as_in_version_1(record):
    table, event = committed_table(), first(record, "pile_shuffled")
    before = fold(table.events[: event["seq"] - 1])
    event["cards"] = list(shuffle(before, before.round.pile[:-1], f"stock/{event['seq']}"))
    return event


def _another_card_for_a_false_challenge(record):
    draw = first(record, "cards_drawn", for_challenge=True)
    draw["cards"] = first(record, "round_dealt")["stock"][1:2]
    return draw


def _a_first_dealer_who_lost_the_cut(record):
    deal = first(record, "round_dealt")
    deal["dealer"] = (deal["dealer"] + 1) % 3
    for hands in filter(None, (deal["hands"], deal.get("passed_hands"))):
        hands.insert(0, hands.pop())
    return deal


def _unknown_rules(record):
    record["events"][0]["rules"] = 1000
    return record["events"][0]


def _an_unknown_format(record):
    record["events"][0]["format"] = 1000
    return record["events"][0]


FORGERIES = [
    _another_secret,
    _a_secret_spelled_another_way,
    _a_reveal_before_the_last_hash,
    _a_reveal_after_the_time_for_it,
    _entropy_awaited_at_a_table_that_is_not_full,
    _a_commitment_that_is_not_awaited,
    _a_deal_that_awaits_nobody,
    _a_withholding_that_is_not_shown,
    _a_reveal_shown_as_withheld,
    _leaving_after_a_reveal,
    _committing_again_after_a_reveal,
    _a_seat_released_after_a_reveal,
    _a_table_shrunk_to_another_size,
    _open_entropy,
    _a_reshuffle_labelled_as_in_version_1,
    _another_card_for_a_false_challenge,
    _a_first_dealer_who_lost_the_cut,
    _unknown_rules,
    _an_unknown_format,
]
"""Each changes the record of `committed_table`, and gives the first event that is then wrong."""


def forged(forgery):
    """The seq of the first bad event, and the record, hashed and signed again."""
    record = record_of(committed_table())
    bad = forgery(record)
    return record["events"].index(bad) + 1, resealed(renumbered(record))
