"""`fero verify`, which checks a record and needs no server."""

import json
import re
from collections.abc import Iterator, Sequence

import click

from domain.disputes.effects import is_void
from domain.disputes.state import outcome
from domain.game.events import EntropyAwaited, EntropyRevealed, HistoryLost
from domain.game.seed import commitment
from domain.game.state import Game
from domain.replay.verify import Sound, Unsound
from service.cli.records import read_record, record_argument
from service.cli.terminal import say

_LONGEST_NAME = 60
"""Names are not sealed, so a longer one could wrap into what looks like another line."""


def _matches(pattern: str, given: Sequence[str]) -> Iterator[re.Match[str]]:
    for text in given:
        if not (match := re.fullmatch(pattern, text.strip().lower())):
            raise click.BadParameter("give 64 hex digits.")
        yield match


def _keys(_: click.Context, __: click.Parameter, given: Sequence[str]) -> set[str]:
    return {match[0] for match in _matches("[0-9a-f]{64}", given)}


def _secret(_: click.Context, __: click.Parameter, given: str | None) -> str | None:
    return None if given is None else next(_matches("[0-9a-f]{64}", [given]))[0]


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
@click.option(
    "--secret",
    callback=_secret,
    metavar="HEX",
    help="The entropy that you committed to. Fails unless it is in the deal.",
)
def verify(
    file: str, keys: set[str], kept: list[tuple[int | None, str]], secret: str | None
) -> None:
    """Check a game's record offline. Exits with 1, and says why, if it is not sound."""
    record, sound = read_record(file)
    signer, seqs = _who_signed(sound, keys), _kept_events(sound, kept)
    game, ruled = sound.game, outcome(sound.rulings)
    deal = [*_the_deal(sound, record.players, seqs, secret)]
    say(f"Sound: game {game.id}, {game.status}, {game.seq} events, {len(sound.rulings)} rulings.")
    say("The seed, every shuffle and verdict, the hash chain and the signatures all agree.")
    say(_rules(game))
    if game.settings.practice:
        say("It is a practice game: its creator may have arranged the cards.")
    if ruled:
        say(f"A referee has {'voided it' if is_void(ruled) else 'amended its places'}.")
    for line in (signer, _history(seqs), *deal):
        say(line)
    say("Names are not sealed: anyone could have changed them. Player ids are.")


def _rules(game: Game) -> str:
    unusual = game.settings.rules.unusual()
    chosen = [f"{name}={json.dumps(value)}" for name, value in unusual.items()]
    return f"Rules: version {game.created.rules}. House rules: {', '.join(chosen) or 'none'}."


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


def _kept_events(sound: Sound, kept: list[tuple[int | None, str]]) -> list[int]:
    """Returns the seqs of the events that have the kept hashes, lowest first."""
    seqs = {hash_.hex(): seq for seq, hash_ in enumerate(sound.hashes, 1)}
    for seq, hash_ in sorted(kept, key=lambda pair: pair[0] or 0):
        if hash_ not in seqs or seq not in (None, seqs[hash_]):
            where = "No event has" if seq is None else f"Event {seq} does not have"
            raise Unsound(
                f"{where} the hash {hash_}: history was rewritten, or it is another game's."
            )
    return sorted(seqs[hash_] for _, hash_ in kept)


def _history(kept: list[int]) -> str:
    if not kept:
        return (
            "Not checked: that the host did not rewrite history. No kept hash was given (--hash)."
        )
    return f"Events 1 to {kept[-1]} are those behind the hashes you kept."


def _the_deal(
    sound: Sound, names: dict[str, str], kept: list[int], secret: str | None
) -> Iterator[str]:
    """Says what each seat gave to the shuffles, and whether anyone could have chosen them."""
    game = sound.game
    if not game.rounds_dealt:
        yield "No cards were dealt."
        return
    reveals = [event for event in sound.events if isinstance(event, EntropyRevealed)]
    revealed = {reveal.seat for reveal in reveals}
    yield "Entropy:"
    for number, seat in enumerate(game.seats):
        if seat.entropy:
            part = "in the deal" if number in revealed else "sent openly"
        else:
            part = "withheld" if seat.entropy_hash else "none"
        name = names.get(seat.player, "")[:_LONGEST_NAME]
        yield f"  seat {number}  {part:11}  {seat.player}  {json.dumps(name, ensure_ascii=False)}"
    if game.rules.takes_open_entropy:
        yield (
            f"Warning: version {game.created.rules} took entropy openly, which proves nothing: "
            "the host could have chosen it for the last to join, and could steer a reshuffle."
        )
    if game.unrevealed():
        yield (
            "Warning: a seat that withheld had a choice of two deals, "
            "or else the host ignored its reveal."
        )
    if secret:
        reveals = [_own_reveal(game, reveals, secret)]
        yield f"Your secret is in the deal, from seat {reveals[0].seat}."
    if reveals:
        yield from _who_could_choose(sound, reveals, kept, secret)
    else:
        yield "Warning: no secret entropy is in the deal, so the host could have chosen the cards."


def _own_reveal(game: Game, reveals: list[EntropyRevealed], secret: str) -> EntropyRevealed:
    for reveal in reveals:
        if reveal.entropy == secret:
            return reveal
    if commitment(bytes.fromhex(secret)) in (seat.entropy_hash for seat in game.seats):
        raise Unsound("Your secret is not in the deal: the record has it as withheld.")
    raise Unsound("Your secret is not in the deal: no seat committed to it in this game.")


def _who_could_choose(
    sound: Sound, reveals: list[EntropyRevealed], kept: list[int], secret: str | None
) -> Iterator[str]:
    """Says for which of these reveals a kept hash shows that the table was fixed beforehand.

    A hash from a seat's own reveal on shows nothing: the host made it knowing that seat's secret.
    """
    fixed = next(event.seq for event in sound.events if isinstance(event, EntropyAwaited))
    if any(isinstance(event, HistoryLost) for event in sound.events[:fixed]):
        yield "Warning: history was lost before the seats were fixed, so secrets may have been out."
    proof = next((seq for seq in kept if seq >= fixed), sound.game.seq)
    seats = sorted(reveal.seat for reveal in reveals if proof < reveal.seq)
    if not seats:
        yield (
            "Not checked: that nobody chose the deal. "
            f"That takes the hash of event {fixed}, kept before you revealed (--hash)."
        )
        return
    yours = "" if secret else f", and the secret of seat {' or '.join(map(str, seats))} is yours"
    but = " except by withholding" if sound.game.unrevealed() else ""
    yield (
        f"Your hash of event {proof} covers the deal: nobody could choose it{but}, "
        f"if you had that hash before you first revealed{yours}."
    )
