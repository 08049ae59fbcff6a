"""Tells a game in hindsight: the sentences that the table got, and what only the log knows."""

from collections.abc import Iterator, Mapping, Sequence

from domain.disputes.events import RulingMade
from domain.game import events as e
from domain.game.cards import Cards
from domain.game.commands import TimeOut
from domain.game.ranking import limit_reached
from domain.game.showing import show
from domain.game.state import Game
from domain.game.view import Outcome
from domain.replay.sentences import Sentences
from domain.replay.words import Language, Words

SPECTATOR = -1
"""The side of one who has no seat, and is told of nobody's cards."""


class Narrator:
    """Puts stored events into words, calling players by `names`.

    `side` is the only seat whose cards are told. With None, all are. `ruling` is the one in force,
    with which the game's end is told. Without `numbers`, no sentence cites an event by its number.
    """

    def __init__(
        self,
        language: Language,
        names: Mapping[str, str],
        side: int | None = None,
        ruling: Outcome | None = None,
        numbers: bool = True,
    ) -> None:
        self.language = language
        self.words = Words(language)
        self.names = names
        self.side = side
        self.ruling = ruling
        self.numbers = numbers

    def cite(self, seq: int | None) -> int:
        """Returns an event's number for a sentence, or 0, which the sentences leave out."""
        return seq if seq and self.numbers else 0

    def name(self, game: Game, seat: int) -> str:
        return self._sentences(game).seated(seat)

    def tell(self, event: e.Event, game: Game) -> str:
        """Returns the sentences for an event. `game` is the state after it."""
        viewer = None
        if isinstance(event, e.CardsDrawn) and self.side in (None, event.seat):
            viewer = event.seat
        said = [*map(self.words.say, _causes(event, game))]
        if isinstance(event, e.GameFinished) and self.ruling:
            said += self._sentences(game).overruled(event.result, self.ruling)
        else:
            said += self._sentences(game).action(show(event, b"", viewer))
        if isinstance(event, e.RoundDealt | e.HandsPassed):
            said += self.hands(game, event.hands)
        return " ".join(said)

    def tell_ruling(self, ruling: RulingMade, game: Game) -> str:
        sentences = self._sentences(game)
        return self.words.say(
            f"ruling_{ruling.verdict}",
            number=ruling.number,
            name=sentences.name(ruling.referee),
            seq=ruling.event,
            places=sentences.places(ruling.places or ()),
        )

    def hands(self, game: Game, hands: Sequence[Cards]) -> Iterator[str]:
        for seat in game.remaining():
            if self.side in (None, seat):
                yield self._sentences(game).holds(seat, hands[seat])

    def _sentences(self, game: Game) -> Sentences:
        return sentences_for(game, self.language, self.names)


def sentences_for(game: Game, language: Language, names: Mapping[str, str]) -> Sentences:
    """Returns the game's `Sentences`, giving them only who sits where and what is played for."""
    players = [seat.player for seat in game.seats]
    return Sentences(Words(language), names, players, for_forfeit=game.created.forfeit is not None)


def _causes(event: e.Event, game: Game) -> Iterator[str]:
    """Yields the keys of what brought an event about."""
    if event.cause and isinstance(event.cause.command, TimeOut) and not game.over:
        yield "timeout"
    if isinstance(event, e.GameFinished):
        if limit := limit_reached(game):
            yield "time_limit" if limit == "time" else "round_limit"
        elif game.lacks_a_person():
            yield "only_bots"
