"""Records as a host could make them: with its key at hand, so a forgery is hashed and signed."""

import hashlib
import hmac
import json
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from domain.game.events import people_in
from domain.replay.verify import as_record, verify
from fero_client.signatures import is_signed
from tests.domain.table import as_json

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


def _hands_swapped_as_if_fero_were_up(record):
    deal = first(record, "round_dealt")
    deal["passed_hands"], deal["hands"] = deal["hands"], [*deal["hands"][-1:], *deal["hands"][:-1]]
    return deal


def _other_hands_passed(record):
    passed = first(record, "hands_passed")
    passed["hands"].reverse()
    return passed


def _a_card_not_held(record):
    play = first(record, "cards_played")
    play["cards"] = first(record, "round_dealt")["stock"][-1:]
    return play


def _other_hands_counted(record):
    count = first(record, "round_counted")
    count["hands"].reverse()
    return count


RIGGINGS = [
    _another_cut,
    _another_dealer,
    _other_entropy,
    _another_hand,
    _another_stock,
    _another_draw,
    _another_reshuffle,
    _hands_swapped_as_if_fero_were_up,
    _other_hands_passed,
    _a_card_not_held,
    _other_hands_counted,
]
"""Each changes the cards of the `shuffled` record, and gives the first event that is then wrong."""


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
