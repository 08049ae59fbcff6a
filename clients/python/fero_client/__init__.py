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
from fero_client import events, records
from fero_client.bot import Bot
from fero_client.client import Client
from fero_client.errors import FeroError, Refused, Unreachable
from fero_client.game import Game
from fero_client.messages import Event, Message, UnknownEvent
from fero_client.serving import play_tournament, serve
from fero_client.sign_in import DeviceCode, PendingSignIn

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
    "Client",
    "DeviceCode",
    "Draw",
    "Event",
    "FeroError",
    "Game",
    "HouseRules",
    "Legal",
    "Message",
    "PendingSignIn",
    "Play",
    "Rank",
    "Ready",
    "Refused",
    "Resign",
    "Result",
    "RoundView",
    "SeatView",
    "Stand",
    "StartClock",
    "Suit",
    "UnknownEvent",
    "Unreachable",
    "View",
    "You",
    "events",
    "play_tournament",
    "records",
    "serve",
]
