"""What players and referees can ask of a game's disputes."""

from domain.disputes.events import Verdict
from domain.game.state import Game
from domain.value import Value


class _Command(Value, frozen=True):
    game: Game
    dispute: str
    text_id: str
    """The id under which the author's words are stored, outside the log."""


class OpenDispute(_Command, frozen=True):
    event: int


class AddStatement(_Command, frozen=True):
    pass


class MakeRuling(_Command, frozen=True):
    verdict: Verdict
    places: tuple[int, ...] | None
    reason: str
    after: int | None = None
    """How many of the game's rulings the referee had seen."""


Command = OpenDispute | AddStatement | MakeRuling
