"""`fero verify`, which checks a record or a file of them, and needs no server."""

import json
import re
from collections.abc import Iterator, Sequence

import click

from domain.disputes.effects import is_void
from domain.disputes.state import outcome
from domain.game.events import EntropyAwaited, EntropyRevealed, HistoryLost
from domain.game.state import Game
from fero_client import records
from fero_client.records import CutShort, Line, Record, Unsound, Verified
from service.cli.records import failure, game_option, one_or_many, record_argument
from service.cli.terminal import say

_MOST_SIGNERS = 5
_ALL_AGREE = "seed, every shuffle and verdict, the hash chain and the signatures all agree."
_NAMES = "Names are not sealed: anyone could have changed them. Player ids are."
_LONGEST_NAME = 60
"""Names are not sealed, so a longer one could wrap into what looks like another line."""


def _matches(pattern: str, given: Sequence[str]) -> Iterator[re.Match[str]]:
    for text in given:
        if not (match := re.fullmatch(pattern, text.strip().lower())):
            raise click.BadParameter("give 64 hex digits.")
        yield match


def _keys(_: click.Context, __: click.Parameter, given: Sequence[str]) -> set[str] | None:
    return {match[0] for match in _matches("[0-9a-f]{64}", given)} or None


def _secret(_: click.Context, __: click.Parameter, given: str | None) -> str | None:
    return None if given is None else next(_matches("[0-9a-f]{64}", [given]))[0]


def _hashes(
    _: click.Context, __: click.Parameter, given: Sequence[str]
) -> list[tuple[int | None, str]]:
    found = _matches("(?:([0-9]{1,9})[:=])?([0-9a-f]{64})", given)
    return [(int(match[1]) if match[1] else None, match[2]) for match in found]


@click.command()
@record_argument
@game_option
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
    file: str,
    game: str | None,
    keys: set[str] | None,
    kept: list[tuple[int | None, str]],
    secret: str | None,
) -> None:
    """Check a game's record offline, or a file of them from /v1/records.

    FILE may be gzipped, or - for standard input. Exits with 1, and says why, unless all is sound.
    """
    with one_or_many(file, game) as found:
        if isinstance(found, Record):
            _report(records.verify(found, keys, kept, secret), keys)
        elif kept or secret:
            raise click.UsageError("The file has many games. Say with --game which one is yours.")
        else:
            _verify_each(found, keys)


def _verify_each(lines: Iterator[Line], keys: set[str] | None) -> None:
    sound = failed = 0
    signers, last_game = dict[str, None](), None
    broken: Unsound | None = None
    try:
        for line in lines:
            try:
                verified = records.verify(records.parse(line.text), keys)
            except Unsound as error:
                say(failure(line, error))
                failed, broken = failed + 1, error if isinstance(error, CutShort) else None
                continue
            sound, last_game, broken = sound + 1, verified.game.id, None
            if len(signers) <= _MOST_SIGNERS:
                signers |= dict.fromkeys(verified.signers)
    except Unsound as error:
        say(str(error))
        broken = error
    counts = f"Sound: {sound}. Failed: {failed}."
    if isinstance(broken, CutShort):
        resume = f" Download the rest with after={last_game}" if last_game else ""
        raise Unsound(f"The file is cut short. {counts}{resume}")
    if broken:
        raise Unsound(f"The rest of the file cannot be read. {counts}")
    if failed:
        raise Unsound(f"The file is not sound. {counts}")
    say(f"Sound: all {sound} records. The last is of game {last_game}.")
    say(f"In each, the {_ALL_AGREE}")
    say(_who_signed([*signers], keys))
    say("Not checked: that no game was left out, or who could have chosen a deal (--game).")
    say(_NAMES)


def _report(verified: Verified, keys: set[str] | None) -> None:
    game, rulings = verified.game, verified.rulings
    say(f"Sound: game {game.id}, {game.status}, {game.seq} events, {len(rulings)} rulings.")
    say(f"The {_ALL_AGREE}")
    say(_rules(game))
    if game.settings.practice:
        say("It is a practice game: its creator may have arranged the cards.")
    if ruled := outcome(rulings):
        say(f"A referee has {'voided it' if is_void(ruled) else 'amended its places'}.")
    say(_who_signed(verified.signers, keys))
    say(_history(verified.kept))
    for line in _the_deal(verified):
        say(line)
    say(_NAMES)


def _rules(game: Game) -> str:
    unusual = game.settings.rules.unusual()
    chosen = [f"{name}={json.dumps(value)}" for name, value in unusual.items()]
    return f"Rules: version {game.created.rules}. House rules: {', '.join(chosen) or 'none'}."


def _who_signed(signers: Sequence[str], keys: set[str] | None) -> str:
    if keys:
        return "It is signed with the host's key, as you gave it."
    named = [*signers[:_MOST_SIGNERS], *["others"] * (len(signers) > _MOST_SIGNERS)]
    return (
        "Not checked: whose signature it is. No public key was given (--key); "
        f"the file names {' and '.join(named)}."
    )


def _history(kept: Sequence[int]) -> str:
    if not kept:
        return (
            "Not checked: that the host did not rewrite history. No kept hash was given (--hash)."
        )
    return f"Events 1 to {kept[-1]} are those behind the hashes you kept."


def _the_deal(verified: Verified) -> Iterator[str]:
    """Says what each seat gave to the shuffles, and whether anyone could have chosen them."""
    game, names = verified.game, verified.record.players
    if not game.rounds_dealt:
        yield "No cards were dealt."
        return
    revealed = {event.seat for event in verified.events if isinstance(event, EntropyRevealed)}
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
    if verified.own_seat is not None:
        yield f"Your secret is in the deal, from seat {verified.own_seat}."
    if revealed:
        yield from _who_could_choose(verified)
    else:
        yield "Warning: no secret entropy is in the deal, so the host could have chosen the cards."


def _who_could_choose(verified: Verified) -> Iterator[str]:
    events, seats = verified.events, " or ".join(map(str, verified.covered_seats))
    fixed = next(event.seq for event in events if isinstance(event, EntropyAwaited))
    if any(isinstance(event, HistoryLost) for event in events[:fixed]):
        yield "Warning: history was lost before the seats were fixed, so secrets may have been out."
    if not seats:
        yield (
            "Not checked: that nobody chose the deal. "
            f"That takes the hash of event {fixed}, kept before you revealed (--hash)."
        )
        return
    yours = f", and the secret of seat {seats} is yours" if verified.own_seat is None else ""
    but = " except by withholding" if verified.game.unrevealed() else ""
    yield (
        f"Your hash of event {verified.deal_fixed_by} covers the deal: nobody could choose it"
        f"{but}, if you had that hash before you first revealed{yours}."
    )
