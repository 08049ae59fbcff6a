"""`fero replay`, which needs nothing but the file."""

from collections.abc import Iterator

import click

from domain.disputes.effects import final_places, is_void
from domain.disputes.state import outcome
from domain.game.evolve import fold
from domain.instants import as_datetime
from domain.replay.narrator import Narrator
from domain.replay.timeline import Entry, timeline
from fero_client import records
from fero_client.records import Line, Record, Unsound, Verified
from service.cli.records import failure, game_option, one_or_many, record_argument
from service.cli.terminal import say
from service.locales.catalogues import DEFAULT, LANGUAGES, quoted

_INDENT = " " * 21


@click.command()
@record_argument
@game_option
@click.option("--round", "round_", type=click.IntRange(0), help="Only this round.")
@click.option("--seat", type=click.IntRange(0), help="Only the cards that this seat could see.")
@click.option("--event", type=click.IntRange(1), help="Only this event, and the hands after it.")
@click.option(
    "--language", type=click.Choice(list(LANGUAGES)), default=DEFAULT.code, show_default=True
)
def replay(
    file: str,
    game: str | None,
    round_: int | None,
    seat: int | None,
    event: int | None,
    language: str,
) -> None:
    """Tell a game from its record, move by move, or list the games of a file. Times are UTC."""
    with one_or_many(file, game) as found:
        if isinstance(found, Record):
            _tell(records.verify(found, keys=None), round_, seat, event, language)
        elif (round_, seat, event) != (None, None, None):
            raise click.UsageError("The file has many games. Choose one with --game.")
        else:
            _list(found)


def _list(lines: Iterator[Line]) -> None:
    games = failed = 0
    for line in lines:
        try:
            say(_summary(records.verify(records.parse(line.text), keys=None)))
            games += 1
        except Unsound as error:
            say(failure(line, error), err=True)
            failed += 1
    say(f"Games: {games}. To have one told move by move, add --game and its id.", err=True)
    if failed:
        raise Unsound(f"Lines that are no sound record: {failed}.")


def _summary(verified: Verified) -> str:
    """Returns the game's id, when and how it ended, and its players with the places that stand."""
    game, names, ruling = verified.game, verified.record.players, outcome(verified.rulings)
    players = [quoted(names.get(seat.player, seat.player)) for seat in game.seats]
    if game.result and (places := final_places(game.result.places, ruling)):
        players = [f"{place}. {name}" for place, name in sorted(zip(places, players, strict=True))]
    ending = "voided" if ruling and is_void(ruling) else game.status
    return f"{game.id}  {as_datetime(game.at):%Y-%m-%d %H:%M}  {ending:9}  {', '.join(players)}"


def _tell(
    verified: Verified, round_: int | None, seat: int | None, event: int | None, language: str
) -> None:
    record = verified.record
    if seat is not None and seat >= len(verified.game.seats):
        raise click.ClickException(f"This game has no seat {seat}. Seats are numbered from 0.")
    narrator = Narrator(LANGUAGES[language], record.players, seat, outcome(verified.rulings))
    entries = timeline(verified.events, narrator)
    chosen = [e for e in entries if round_ in (None, e.round) and event in (None, e.seq)]
    if not chosen:
        last = entries[-1]
        raise click.ClickException(
            f"Nothing matches: it has {last.round} rounds, {last.seq} events."
        )
    for entry in chosen:
        for line in _lines(entry):
            say(line)
    if event and (game := fold(verified.events[:event])).round:
        for line in narrator.hands(game, game.round.hands):
            say(f"{_INDENT}{line}")
    for ruling, document in zip(verified.rulings, record.rulings, strict=True):
        if ruling.event in (entry.seq for entry in chosen):
            told = narrator.tell_ruling(ruling, verified.game)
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
