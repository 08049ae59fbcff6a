"""Who sits at an offline table, and what they have agreed on."""

from collections.abc import Mapping, Sequence
from typing import get_args

import msgspec

from domain.game.house_bots import HOUSE_BOTS, Level
from domain.game.rules import HouseRules
from domain.game.settings import FEWEST_PLAYERS, MOST_PLAYERS, Mode, Settings
from fero_client.bot import Bot

Player = Bot | Level
"""A bot of yours, or the level of a house bot."""

Rules = HouseRules | Mapping[str, object] | None
"""House rules, or those that differ from the usual by name, as the API takes them."""


class Lineup:
    """The players by seat. None is an agent: a seat whose moves the caller makes."""

    def __init__(self, players: Sequence[Player | None], settings: Settings) -> None:
        self.settings = settings
        self.bots = {seat: player for seat, player in enumerate(players) if callable(player)}
        self.agents = [seat for seat, player in enumerate(players) if player is None]
        self.ids: list[str] = []
        for seat, player in enumerate(players):
            is_ours = player is None or callable(player)
            self.ids.append(f"player_{seat}" if is_ours else _house_bot(player, self.ids))
        self.names = {id_: id_ for id_ in self.ids}
        self.has_house_bots = any(id_ in HOUSE_BOTS for id_ in self.ids)


def table_settings(seats: int, rules: Rules, mode: Mode) -> Settings:
    """Returns the settings of a table with no clock, held to the limits that a server has."""
    if not FEWEST_PLAYERS <= seats <= MOST_PLAYERS:
        raise ValueError(f"A table has {FEWEST_PLAYERS} to {MOST_PLAYERS} seats, not {seats}.")
    chosen = {
        "seats": seats,
        "mode": mode,
        "rules": msgspec.to_builtins(rules) if isinstance(rules, HouseRules) else rules or {},
    }
    fixed = {"public": False, "turn_ms": None, "closing_ms": 0, "pause_ms": 0, "practice": None}
    try:
        return msgspec.convert(chosen | fixed, Settings)
    except msgspec.ValidationError as error:
        raise ValueError(f"No table has these settings: {error}") from None


def _house_bot(level: object, seated: list[str]) -> str:
    if level not in get_args(Level):
        levels = ", ".join(map(repr, get_args(Level)))
        raise ValueError(f"A player is a bot's function or one of {levels}, not {level!r}.")
    return next(bot for bot, its in HOUSE_BOTS.items() if its == level and bot not in seated)
