"""`fero verify` and `fero replay`, which need nothing but the file."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import BinaryIO

import click

from domain.disputes.state import outcome
from domain.game.evolve import fold
from domain.instants import as_datetime
from domain.replay.narrator import LANGUAGES, Narrator
from domain.replay.record import Record
from domain.replay.timeline import Entry, timeline
from domain.replay.verify import Sound, Unsound, as_record, verify
from infra.proof.signatures import is_signed
from service.cli.terminal import say

LARGEST_RECORD = 64 * 2**20

_record_file = click.argument("file", type=click.Path(allow_dash=True))


def _matches(pattern: str, given: Sequence[str]) -> Iterator[re.Match[str]]:
    for text in given:
        if not (match := re.fullmatch(pattern, text.strip().lower())):
            raise click.BadParameter("give 64 hex digits.")
        yield match


def _keys(_: click.Context, __: click.Parameter, given: Sequence[str]) -> set[str]:
    return {match[0] for match in _matches("[0-9a-f]{64}", given)}


def _hashes(
    _: click.Context, __: click.Parameter, given: Sequence[str]
) -> list[tuple[int | None, str]]:
    found = _matches("(?:([0-9]{1,9})[:=])?([0-9a-f]{64})", given)
    return [(int(match[1]) if match[1] else None, match[2]) for match in found]


@click.command("verify")
@_record_file
@click.option(
    "--key",
    "keys",
    multiple=True,
    callback=_keys,
    metavar="HEX",
    help="The host's public key, from its /v1/keys. Repeat it if the host has had several.",
)
@click.option(
    "--hash",
    "kept",
    multiple=True,
    callback=_hashes,
    metavar="[SEQ:]HEX",
    help="An event's hash that you kept during play. May be repeated.",
)
def verify_command(file: str, keys: set[str], kept: list[tuple[int | None, str]]) -> None:
    """Check a game's record offline. Exits with 1, and says why, if it is not sound."""
    _, sound = read_record(file)
    proofs = _who_signed(sound, keys), _what_was_kept(sound, kept)
    game, ruled = sound.game, outcome(sound.rulings)
    say(f"Sound: game {game.id}, {game.status}, {game.seq} events, {len(sound.rulings)} rulings.")
    say("The seed, every shuffle and verdict, the hash chain and the signatures all agree.")
    if game.settings.practice:
        say("It is a practice game: its creator may have arranged the cards.")
    if ruled:
        say(f"A referee has {'voided it' if ruled.verdict == 'void' else 'amended its places'}.")
    for proof in proofs:
        say(proof)


@click.command("replay")
@_record_file
@click.option("--round", "round_", type=click.IntRange(0), help="Only this round.")
@click.option("--seat", type=click.IntRange(0), help="Only the cards that this seat could see.")
@click.option("--event", type=click.IntRange(1), help="Only this event, and the hands after it.")
@click.option("--language", type=click.Choice(list(LANGUAGES)), default="en", show_default=True)
def replay_command(
    file: str, round_: int | None, seat: int | None, event: int | None, language: str
) -> None:
    """Tell a game from its record, move by move. Times are UTC."""
    record, sound = read_record(file)
    if seat is not None and seat >= len(sound.game.seats):
        raise click.ClickException(f"This game has no seat {seat}. Seats are numbered from 0.")
    narrator = Narrator(LANGUAGES[language], record.players, seat)
    entries = timeline(sound.events, narrator)
    chosen = [e for e in entries if round_ in (None, e.round) and event in (None, e.seq)]
    if not chosen:
        last = entries[-1]
        raise click.ClickException(
            f"Nothing matches: it has {last.round} rounds, {last.seq} events."
        )
    for entry in chosen:
        for line in _lines(entry):
            say(line)
    if event and (game := fold(sound.events[:event])).round:
        for line in narrator.hands(game, game.round.hands):
            say(f"{_INDENT}{line}")
    for ruling, document in zip(sound.rulings, record.rulings, strict=True):
        if ruling.event in (entry.seq for entry in chosen):
            told = narrator.tell_ruling(ruling, sound.game)
            say(f"{as_datetime(ruling.at):%Y-%m-%d %H:%M}  {told} {document.get('reason') or ''}")


_INDENT = " " * 21


def _lines(entry: Entry) -> Iterator[str]:
    if entry.type == "round_dealt":
        yield ""
    yield f"{entry.seq:>5}  {entry.at.time().isoformat('milliseconds')}  {entry.text}"
    notes = [f"! {fault.text}" for fault in entry.faults]
    if entry.challenge:
        notes.append(entry.challenge.text)
    if entry.count:
        notes += [*(hand.text for hand in entry.count.hands), entry.count.text]
    yield from (f"{_INDENT}{note}" for note in notes)


def read_record(path: str) -> tuple[Record, Sound]:
    try:
        with click.open_file(path, "rb") as file:
            record = as_record(_parsed(file))  # type: ignore[arg-type]
    except OSError as error:
        raise Unsound(f"Cannot read {path}: {error.strerror}.") from error
    return record, verify(record, is_signed)


def _parsed(file: BinaryIO) -> object:
    content = file.read(LARGEST_RECORD + 1)
    if len(content) > LARGEST_RECORD:
        raise Unsound(f"This is not a Fero record: it is over {LARGEST_RECORD // 2**20} MB.")
    try:
        return json.loads(content, object_pairs_hook=_without_repeats, parse_float=_number)
    except UnicodeDecodeError as error:
        raise Unsound("This is not a Fero record, or it was not saved as UTF-8.") from error
    except (ValueError, RecursionError) as error:
        raise Unsound(f"This is not a Fero record: it is not JSON ({error}).") from error


def _number(text: str) -> float:
    """Some tools write 1800 back as 1.8E3, which to RFC 8785 is the same number."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Otherwise a reader could be shown one value while the other is checked."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise Unsound("This is not a Fero record: an object in it has the same field twice.")
    return fields


def _who_signed(sound: Sound, keys: set[str]) -> str:
    signers = dict.fromkeys(seal.public_key for seal in sound.seals)
    if not keys:
        return (
            "Not checked: whose signature it is. No public key was given (--key); "
            f"the record names {' and '.join(signers)}."
        )
    for signer in signers:
        if signer not in keys:
            raise Unsound(f"It is signed by a key that you did not give: {signer}.")
    return "It is signed with the host's key, as you gave it."


def _what_was_kept(sound: Sound, kept: list[tuple[int | None, str]]) -> str:
    if not kept:
        return (
            "Not checked: that the host did not rewrite history. No kept hash was given (--hash)."
        )
    seqs = {hash_.hex(): seq for seq, hash_ in enumerate(sound.hashes, 1)}
    for seq, hash_ in sorted(kept, key=lambda pair: pair[0] or 0):
        if hash_ not in seqs or seq not in (None, seqs[hash_]):
            where = "No event has" if seq is None else f"Event {seq} does not have"
            raise Unsound(
                f"{where} the hash {hash_}: history was rewritten, or it is another game's."
            )
    return (
        f"Events 1 to {max(seqs[hash_] for _, hash_ in kept)} are those behind the hashes you kept."
    )
