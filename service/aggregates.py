"""Every kind of stream, by the letter that its ids start with."""

from typing import Any

from service.debts.aggregate import PAYMENTS
from service.disputes.aggregate import DISPUTES
from service.engine.aggregate import Aggregate
from service.games.aggregate import GAMES
from service.leagues.aggregate import LEAGUES
from service.tournaments.aggregate import TOURNAMENTS

_ALL: list[Aggregate[Any, Any, Any]] = [GAMES, DISPUTES, TOURNAMENTS, LEAGUES, PAYMENTS]

AGGREGATES = {aggregate.kind: aggregate for aggregate in _ALL}
