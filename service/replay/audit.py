"""Finds out whether a stored game is still as it was played."""

from collections.abc import Collection

from domain.chain import GENESIS, link
from domain.disputes.events import CHAIN_KEY, RulingMade, decode_event
from domain.disputes.state import outcome
from domain.replay.verify import Unsound, replayed, verify
from infra.proof.archive import StoredGame
from infra.proof.signatures import is_signed
from infra.tables.docket import decode_outcome
from service.replay.records import documents, record_of


def finding(stored: StoredGame, trusted_keys: Collection[str]) -> str | None:
    """What is wrong, if anything."""
    try:
        _check_disputes(stored)
        _check_game(stored)
    except Unsound as unsound:
        return str(unsound)
    except (LookupError, TypeError, ValueError) as error:
        return f"Its rows no longer make a game: {error!r}."
    for seal in (*stored.seals.values(), *stored.dispute_seals.values()):
        if seal.public_key not in trusted_keys:
            return f"It is sealed by a key that only the database knows: {seal.public_key}."
    return None


def _check_game(stored: StoredGame) -> None:
    for seq, row in enumerate(stored.rows, 1):
        if row.seq != seq:
            raise Unsound(f"Event {seq} is missing.")
    head = len(stored.rows)
    if max(stored.seals, default=0) > head:
        raise Unsound(f"Event {head + 1} is missing: the seal is of event {max(stored.seals)}.")
    if head in stored.seals:
        record = record_of(stored)
        game = verify(record, is_signed).game
    else:
        events = documents(stored.rows)
        game, _, _ = replayed(events, bytes.fromhex(events[0]["seed"]))
        if game.over or stored.seals:
            raise Unsound(f"Its last event, {head}, has no seal.")
        if stored.listed_status in ("finished", "abandoned"):
            raise Unsound(f"It is listed as over, but its events stop at {head}, before the end.")
    if game.id != stored.id:
        raise Unsound("Its events are those of another game.")


def _check_disputes(stored: StoredGame) -> None:
    hash_, rulings = GENESIS, []
    for seq, row in enumerate(stored.dispute_rows, 1):
        hash_ = link(CHAIN_KEY, hash_, row.body)
        if (row.seq, row.hash) != (seq, hash_):
            raise Unsound(f"Event {seq} of its disputes was changed, dropped or added.")
        seal = stored.dispute_seals.get(seq)
        if seal and not is_signed(seal, hash_):
            raise Unsound(f"The ruling at event {seq} of its disputes does not match its seal.")
        if isinstance(event := decode_event(row.body), RulingMade):
            if seal is None:
                raise Unsound(f"The ruling at event {seq} of its disputes has no seal.")
            rulings.append(event)
    if max(stored.dispute_seals, default=0) > len(stored.dispute_rows):
        raise Unsound("A ruling was dropped: its seal is still there.")
    if outcome(rulings) != (stored.listed_outcome and decode_outcome(stored.listed_outcome)):
        raise Unsound("The outcome that players are shown is not the one that its rulings give.")
