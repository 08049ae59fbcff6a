"""What a game does when its log has lost events that players had seen, as in a failover."""

from domain.game.decision import Decision
from domain.game.events import GameAbandoned, HistoryLost

MOST_MARKS = 1000
"""Bounds the work of checking a record that claims an absurd loss."""


def mark(decision: Decision, seq: int, ended: bool) -> None:
    """Records a loss under each lost `seq` and one more, so that every client's view is stale.

    A game that had ended has shown its seed and all its cards, so it cannot be played on.
    """
    game = decision.game
    if game.over or (game.lost_seq > seq and not ended):
        return
    for _ in range(min(MOST_MARKS, max(1, seq + 1 - game.seq))):
        decision.record(HistoryLost())
    if ended:
        decision.record(GameAbandoned("exposed"))
