"""A client for Fero, the Czech pub card game."""

from domain.game.cards import DECK, POINTS, RANK, RANKS, SUIT, SUITS, Card, Cards, Rank, Suit
from domain.game.commands import (
    Accept,
    Action,
    Call,
    Challenge,
    Draw,
    Play,
    Ready,
    Resign,
    Stand,
    StartClock,
)
from domain.game.events import Result
from domain.game.legality import Legal
from domain.game.rules import HouseRules
from domain.game.view import RoundView, SeatView, View, You
from fero_client.bot import Bot

__all__ = [
    "DECK",
    "POINTS",
    "RANK",
    "RANKS",
    "SUIT",
    "SUITS",
    "Accept",
    "Action",
    "Bot",
    "Call",
    "Card",
    "Cards",
    "Challenge",
    "Draw",
    "HouseRules",
    "Legal",
    "Play",
    "Rank",
    "Ready",
    "Resign",
    "Result",
    "RoundView",
    "SeatView",
    "Stand",
    "StartClock",
    "Suit",
    "View",
    "You",
]
