"""Matches between your bots and the house's, with no server: see docs/environment.md."""

from fero_client.offline.lineup import Player
from fero_client.offline.matches import Match, Score, compare, play

__all__ = ["Match", "Player", "Score", "compare", "play"]
