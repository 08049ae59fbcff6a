"""Reads, verifies and replays the records of games that are over. None of it needs a server."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from domain.disputes.events import RulingMade
from domain.disputes.state import outcome
from domain.game.commands import Action
from domain.game.events import EntropyAwaited, EntropyRevealed, Event
from domain.game.seed import commitment
from domain.game.state import Game
from domain.game.view import View, player_view, spectator_view
from domain.replay.frames import Frame, OpenCards, Side, frame, steps
from domain.replay.record import Record
from domain.replay.verify import Sound, Unknown, Unsound
from domain.replay.verify import verify as verify_by_the_rules
from domain.value import Value
from fero_client.record_files import CutShort, Line, lines, parse, read
from fero_client.signatures import is_signed

__all__ = [
    "CutShort",
    "Frame",
    "Line",
    "Move",
    "OpenCards",
    "Record",
    "Unknown",
    "Unsound",
    "Verified",
    "lines",
    "moves",
    "parse",
    "read",
    "replay",
    "verify",
]

KeptHashes = Mapping[int, str] | Iterable[str | tuple[int | None, str]]
"""Events' hashes in hex, as they came during play: by `seq`, each with its `seq`, or alone."""


class Verified(Value, frozen=True):
    """A sound record, and what was proved of it."""

    record: Record
    game: Game
    """As it ended."""
    events: Sequence[Event]
    """As they were stored: with every hand, and each move's fault."""
    rulings: Sequence[RulingMade]
    signers: Sequence[str]
    """The public keys that sealed it."""
    kept: Sequence[int]
    """The events that have the kept hashes, lowest first."""
    own_seat: int | None
    """The seat whose entropy is the secret that was given."""
    deal_fixed_by: int | None
    """The kept event which shows that the table was fixed before `covered_seats` revealed."""
    covered_seats: Sequence[int]
    """Nobody could choose the deal against these. With a secret, only its seat is listed."""


class Move(NamedTuple):
    """What a seat did, and the view in which it did so, as a bot would have been shown it."""

    seat: int
    view: View
    action: Action
    events: Sequence[Event]
    """What came of it, as stored."""


def verify(
    record: Record,
    keys: str | Iterable[str] | None,
    hashes: KeptHashes = (),
    secret: str | bytes | None = None,
) -> Verified:
    """Checks the seed, every shuffle and verdict, the chain and the seals, or raises `Unsound`.

    `keys` are the host's public keys, in hex. With None any key will do, and so anyone could have
    made the record. `secret` is the entropy that you committed to, which must be in the deal.
    """
    sound = verify_by_the_rules(record, is_signed)
    signers = [*dict.fromkeys(seal.public_key for seal in sound.seals)]
    if keys is not None:
        _check_signers(signers, [keys] if isinstance(keys, str) else keys)
    kept = _kept_events(sound, hashes)
    reveals = [event for event in sound.events if isinstance(event, EntropyRevealed)]
    own_seat = None
    if secret is not None and sound.game.rounds_dealt:
        reveals = [_own_reveal(sound.game, reveals, secret)]
        own_seat = reveals[0].seat
    fixed_by, covered = _cover(sound.events, reveals, kept)
    return Verified(
        record, sound.game, sound.events, sound.rulings, signers, kept, own_seat, fixed_by, covered
    )


def replay(
    record: Record | Verified, seat: int | None = None, open_cards: bool = False
) -> Iterator[Frame]:
    """Yields each event with the view after it, as that seat or else a spectator saw them.

    With `open_cards`, a frame also has every hand, the stock and the pile. A record that has not
    been verified is verified first, with any key.
    """
    verified = _verified(record)
    side, names = Side(_player_at(verified.game, seat), open_cards), _names(verified.record)
    for (_, event, game), stored in zip(
        steps(verified.events), verified.record.events, strict=True
    ):
        shown = frame(game, event, bytes.fromhex(stored["hash"]), side, names)
        if game.over:
            shown = replace(shown, view=replace(shown.view, ruling=outcome(verified.rulings)))
        yield shown


def moves(record: Record | Verified, seat: int | None = None) -> Iterator[Move]:
    """Yields the moves that one seat or all seats chose, faults too. A clock's are left out."""
    verified = _verified(record)
    wanted, names = _player_at(verified.game, seat), _names(verified.record)
    events, before = verified.events, None
    for _, event, game in steps(events):
        cause = event.cause
        if before and cause and cause.by == "player" and isinstance(cause.command, Action):
            mover = before.seat_of(cause.player)
            if mover is not None and wanted in (None, cause.player):
                view = player_view(spectator_view(before, names), before, mover, plays=True)
                yield Move(mover, view, cause.command, _of_one_command(events, event.seq))
        before = game


def _check_signers(signers: Iterable[str], keys: Iterable[str]) -> None:
    trusted = {key.lower() for key in keys}
    for signer in signers:
        if signer not in trusted:
            raise Unsound(f"It is signed by a key that you did not give: {signer}.")


def _kept_events(sound: Sound, hashes: KeptHashes) -> list[int]:
    given = hashes.items() if isinstance(hashes, Mapping) else hashes
    given = [given] if isinstance(given, str) else given
    kept = [(None, each) if isinstance(each, str) else each for each in given]
    seqs, found = {hash_.hex(): seq for seq, hash_ in enumerate(sound.hashes, 1)}, []
    for stated, hash_ in sorted(kept, key=lambda pair: pair[0] or 0):
        seq = seqs.get(hash_.lower())
        if seq is None or stated not in (None, seq):
            where = "No event has" if stated is None else f"Event {stated} does not have"
            raise Unsound(
                f"{where} the hash {hash_}: history was rewritten, or it is another game's."
            )
        found.append(seq)
    return sorted(found)


def _own_reveal(game: Game, reveals: list[EntropyRevealed], secret: str | bytes) -> EntropyRevealed:
    entropy = bytes.fromhex(secret) if isinstance(secret, str) else secret
    for reveal in reveals:
        if reveal.entropy == entropy.hex():
            return reveal
    if commitment(entropy) in (seat.entropy_hash for seat in game.seats):
        raise Unsound("Your secret is not in the deal: the record has it as withheld.")
    raise Unsound("Your secret is not in the deal: no seat committed to it in this game.")


def _cover(
    events: Sequence[Event], reveals: list[EntropyRevealed], kept: list[int]
) -> tuple[int | None, list[int]]:
    """Returns the first kept event at a fixed table, and the seats that revealed after it.

    A hash from a seat's own reveal on shows nothing: the host made it knowing that seat's secret.
    """
    fixed = next((event.seq for event in events if isinstance(event, EntropyAwaited)), len(events))
    proof = next((seq for seq in kept if seq >= fixed), len(events))
    seats = sorted(reveal.seat for reveal in reveals if proof < reveal.seq)
    return proof if seats else None, seats


def _verified(record: Record | Verified) -> Verified:
    return record if isinstance(record, Verified) else verify(record, keys=None)


def _player_at(game: Game, seat: int | None) -> str | None:
    if seat is not None and not 0 <= seat < len(game.seats):
        raise ValueError(f"This game has no seat {seat}. Seats are numbered from 0.")
    return None if seat is None else game.seats[seat].player


def _names(record: Record) -> Mapping[str, str]:
    """Names are not sealed, so any may be missing."""
    return defaultdict(str, record.players)


def _of_one_command(events: Sequence[Event], first: int) -> Sequence[Event]:
    end = next((n for n in range(first, len(events)) if events[n].cause), len(events))
    return events[first - 1 : end]
