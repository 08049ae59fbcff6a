"""`fero replay`, which needs nothing but the file."""

from collections.abc import Iterator

import click

from domain.game.evolve import fold
from domain.instants import as_datetime
from domain.replay.narrator import Narrator
from domain.replay.timeline import Entry, timeline
from service.cli.records import read_record, record_argument
from service.cli.terminal import say
from service.locales.catalogues import DEFAULT, LANGUAGES

_INDENT = " " * 21


@click.command()
@record_argument
@click.option("--round", "round_", type=click.IntRange(0), help="Only this round.")
@click.option("--seat", type=click.IntRange(0), help="Only the cards that this seat could see.")
@click.option("--event", type=click.IntRange(1), help="Only this event, and the hands after it.")
@click.option(
    "--language", type=click.Choice(list(LANGUAGES)), default=DEFAULT.code, show_default=True
)
def replay(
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
