"""`fero verify`, which checks a record and needs no server."""

import re
from collections.abc import Iterator, Sequence

import click

from domain.disputes.effects import is_void
from domain.disputes.state import outcome
from domain.replay.verify import Sound, Unsound
from service.cli.records import read_record, record_argument
from service.cli.terminal import say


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


@click.command()
@record_argument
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
def verify(file: str, keys: set[str], kept: list[tuple[int | None, str]]) -> None:
    """Check a game's record offline. Exits with 1, and says why, if it is not sound."""
    _, sound = read_record(file)
    proofs = _who_signed(sound, keys), _what_was_kept(sound, kept)
    game, ruled = sound.game, outcome(sound.rulings)
    say(f"Sound: game {game.id}, {game.status}, {game.seq} events, {len(sound.rulings)} rulings.")
    say("The seed, every shuffle and verdict, the hash chain and the signatures all agree.")
    if game.settings.practice:
        say("It is a practice game: its creator may have arranged the cards.")
    if ruled:
        say(f"A referee has {'voided it' if is_void(ruled) else 'amended its places'}.")
    for proof in proofs:
        say(proof)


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
