"""Checks the chain and the command seals of a dispute, tournament, league or payment."""

from domain.chain import GENESIS, link
from domain.replay.verify import Unsound
from fero_client.signatures import is_signed
from infra.log.command_seals import NO_MARKER, SealedRange, marker_hash
from infra.stored_streams import StoredStream


def check_chain(stored: StoredStream, key: bytes, of: str = "") -> None:
    """Raises `Unsound` at the first bad link. `of` follows an event's number in the message."""
    hash_ = GENESIS
    for seq, row in enumerate(stored.rows, 1):
        hash_ = link(key, hash_, row.body)
        if (row.seq, row.hash) != (seq, hash_):
            raise Unsound(f"Event {seq}{of} was changed, dropped, added or moved.")


def check_command_seals(stored: StoredStream, of: str = "") -> None:
    """Raises `Unsound` unless the seals cover each event once, and none was cut off the end."""
    head, covered, found = len(stored.rows), 0, marker_hash(NO_MARKER)
    for first, last, left, seal in stored.command_seals:
        if last > head:
            raise Unsound(f"Event {head + 1}{of} is missing: there is a seal of event {last}.")
        if first > covered + 1:
            raise Unsound(f"Event {covered + 1}{of} has no seal.")
        if not covered < first <= last:
            raise Unsound(f"Event {first}{of} has a seal too many.")
        sealed = SealedRange(stored.id, first, last, stored.rows[last - 1].hash, found, left)
        if not is_signed(seal, sealed.message()):
            raise Unsound(
                f"The seal of events {first} to {last}{of} does not match: "
                "they were rewritten, or follow events that were cut off."
            )
        covered, found = last, left
    if covered < head:
        raise Unsound(f"Event {covered + 1}{of} has no seal.")
    if marker_hash(stored.end_marker or NO_MARKER) != found:
        raise Unsound(f"Event {head + 1}{of} is missing, or the marker of the end was changed.")
