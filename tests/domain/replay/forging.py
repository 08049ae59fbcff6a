"""Records as a host could make them: with its key at hand, so a forgery is hashed and signed."""

import hashlib
import hmac
import json
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from domain.game.events import people_in
from domain.game.evolve import fold
from domain.game.seed import shuffle
from domain.replay.verify import as_record, verify
from infra.keys.signatures import is_signed
from tests.domain.table import Table, as_json, secret

RECORDS = Path(__file__).parents[2] / "fixtures" / "records"

_KEY = Ed25519PrivateKey.from_private_bytes(bytes(range(32, 64)))
FORGER = _KEY.public_key().public_bytes_raw().hex()


def stored(name):
    """A record that a real server made."""
    return json.loads((RECORDS / f"{name}.json").read_bytes())


def verified(record):
    return verify(as_record(record), is_signed)


def record_of(table):
    events = as_json(table.events)
    copied = {name: events[0][name] for name in ("game", "settings", "seed")}
    names = {player: player for player in people_in(table.events)}
    return resealed(
        {"format": "fero-record", "version": 1, **copied}
        | {"events": events, "rulings": [], "players": names}
    )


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


def first(record, type_, **fields):
    wanted = {"type": type_, **fields}.items()
    return next(event for event in record["events"] if wanted <= event.items())


def renumbered(record):
    return record | {"events": [e | {"seq": seq} for seq, e in enumerate(record["events"], 1)]}


def rehashed(record):
    key = hmac.digest(bytes.fromhex(record["seed"]), b"fero/chain", "sha256")
    hash_, events = bytes(32), []
    for event in record["events"]:
        hash_ = hmac.digest(key, hash_ + _body(event, "hash"), "sha256")
        events.append(event | {"hash": hash_.hex()})
    return record | {"events": events}


def resealed(record):
    record = rehashed(record)
    rulings = [signed_ruling(ruling) for ruling in record["rulings"]]
    return record | {"seal": _seal(bytes.fromhex(record["events"][-1]["hash"])), "rulings": rulings}


def signed_ruling(ruling):
    message = bytes.fromhex(ruling["previous"]) + _body(ruling, "previous", "reason", "seal")
    return ruling | {"seal": _seal(hmac.digest(b"fero/disputes", message, "sha256"))}


def tamperings(record):
    """Each event changed, dropped, added and reordered, with the first that is then bad."""
    events = record["events"]
    for index, event in enumerate(events):
        before, after, seq = events[:index], events[index + 1 :], index + 1
        yield seq, record | {"events": [*before, event | {"at": event["at"] + 1}, *after]}
        yield seq, record | {"events": [*before, event | {"note": "new"}, *after]}
        yield seq, record | {"events": [*before, event | {"hash": "0" * 64}, *after]}
        moved = [
            (seq, [*before, *after]),
            (seq + 1, [*before, event, event, *after]),
            *([(seq, [*before, after[0], event, *after[1:]])] if after else []),
        ]
        for bad, others in moved:
            yield bad, record | {"events": others}
            yield bad, renumbered(record | {"events": others})


def _another_cut(record):
    cut = first(record, "cards_cut")
    one, other, *_ = cut["cuts"][0]
    one["card"], other["card"] = other["card"], one["card"]
    return cut


def _another_dealer(record):
    cut = first(record, "cards_cut")
    cut["dealer"] = (cut["dealer"] + 1) % record["settings"]["seats"]
    return cut


def _other_entropy(record):
    first(record, "player_joined", seat=0)["entropy"] = "ff"
    first(record, "player_joined", seat=0)["cause"]["command"]["entropy"] = "ff"
    return first(record, "cards_cut")


def _another_hand(record):
    deal = first(record, "round_dealt", number=2)
    hand = deal.get("passed_hands", deal["hands"])[0]
    hand[0], deal["stock"][0] = deal["stock"][0], hand[0]
    return deal


def _another_stock(record):
    deal = first(record, "round_dealt")
    deal["stock"].reverse()
    return deal


def _another_draw(record):
    draw = first(record, "cards_drawn")
    draw["cards"][0] = first(record, "round_dealt")["top"]
    return draw


def _another_reshuffle(record):
    shuffle = first(record, "pile_shuffled")
    shuffle["cards"].reverse()
    return shuffle


RIGGINGS = [
    _another_cut,
    _another_dealer,
    _other_entropy,
    _another_hand,
    _another_stock,
    _another_draw,
    _another_reshuffle,
]
"""Each changes the cards of the `shuffled` record, and gives the first event that is then wrong."""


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


def forged_rulings():
    """Records with a bad ruling, each with its number."""
    record, unfinished = stored("practice"), stored("voided")
    one, two = record["rulings"]
    [foreign] = unfinished["rulings"]
    changes = [
        {"verdict": "void", "places": None},
        {"places": [1, 2, 3]},
        {"referee": "p_other"},
        {"event": 1},
        {"at": 0},
        {"previous": "00" * 32},
        {"previous": None},
        {"reason": "Another reason."},
        {"seal": None},
        {"seal": one["seal"]},
    ]
    signed_again = [
        {"referee": record["events"][0]["creator"]},
        {"places": [1, 1, 2]},
        {"places": [1, 2]},
        {"places": None},
        {"verdict": "void"},
        {"verdict": "pardon", "places": None},
        {"event": 0},
        {"event": 1000},
    ]
    for ruling in [two | c for c in changes] + [signed_ruling(two | c) for c in signed_again]:
        yield 2, record | {"rulings": [one, ruling]}
    for number, rulings in [(1, [two]), (1, [two, one]), (3, [one, two, two]), (1, [foreign])]:
        yield number, record | {"rulings": rulings}
    amended = signed_ruling(foreign | {"verdict": "amend", "places": [1, 2, 3]})
    yield 1, unfinished | {"rulings": [amended]}


def _body(document, *outside):
    fields = {name: value for name, value in document.items() if name not in outside}
    text = json.dumps(fields, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return text.encode(errors="surrogatepass")


def _seal(hash_):
    key_id = hashlib.sha256(bytes.fromhex(FORGER)).hexdigest()[:16]
    return {"key_id": key_id, "public_key": FORGER, "signature": _KEY.sign(hash_).hex()}
