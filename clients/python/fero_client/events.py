"""A game's events as a viewer is told them, one class each: `CardsPlayed`, `RoundDealt`, …"""

from domain.game.shown import *  # noqa: F403
