"""A game's disputes as they stand, and who may know of them."""

from collections.abc import Sequence

from domain.disputes.events import DisputeOpened, RulingMade, StatementAdded
from domain.game.ranking import beers
from domain.game.state import Game
from domain.game.view import Outcome
from domain.value import Value

_ALL = 2**31 - 1


class Disputes(Value, frozen=True):
    seq: int = 0
    at: int = 0
    opened: tuple[DisputeOpened, ...] = ()
    statements: tuple[StatementAdded, ...] = ()
    rulings: tuple[RulingMade, ...] = ()

    def is_open(self, dispute: str) -> bool:
        return all(ruling.dispute != dispute for ruling in self.rulings)


def outcome(rulings: Sequence[RulingMade]) -> Outcome | None:
    """Returns the ruling in force: the last to amend or void that has not been replaced.

    A ruling replaces those before it on the same dispute.
    """
    latest = {ruling.dispute: ruling for ruling in rulings}
    for ruling in reversed(rulings):
        if ruling is latest[ruling.dispute] and ruling.verdict != "dismiss":
            owed = beers(ruling.places) if ruling.places else ()
            return Outcome(ruling.verdict, ruling.dispute, ruling.places, owed)
    return None


def is_known_to(said: DisputeOpened | StatementAdded, game: Game, player: str) -> bool:
    """Whether the player may read a dispute or a statement."""
    return said.player == player or said.game_seq < disclosed_before(game)


def disclosed_before(game: Game) -> int:
    """Returns the game's event before which all that was said in disputes is open to its players.

    It could point at an open fault, so all but its author wait for the end, or for a pause. A pause
    discloses nothing beyond `game`, since play may have gone on after that was read.
    """
    if game.over:
        return _ALL
    return game.seq + 1 if game.paused else game.resumed_seq
