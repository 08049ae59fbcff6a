"""The shape of a year of play: who there is, and how much of everything."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from domain.chain import GENESIS, canonical, link
from domain.instants import DAY
from infra.ids import derived_id
from infra.keys.signing import Signer
from infra.log import command_seals
from infra.log.rows import Row, stored
from infra.stores.tokens import as_token

LEAGUE = derived_id("l", "league")
WEBHOOK = derived_id("webhook", "league")
YEAR = 365 * DAY
_LEAGUE_EVERY = 40

EventRow = tuple[str, int, bytes, str | None, bytes | None]


def player(number: int) -> str:
    return derived_id("p", str(number))


def token(player: str) -> str:
    return as_token(derived_id("of", player))


def game(number: int) -> str:
    return derived_id("g", str(number))


def tournament(number: int) -> str:
    return derived_id("t", str(number))


REGULAR = player(0)
"""Sits in every tenth game, and runs the league and every tournament."""
OPERATOR = derived_id("p", "operator")


class Past(NamedTuple):
    games: int
    ends: int

    @property
    def players(self) -> int:
        return self.games // 10

    @property
    def members(self) -> int:
        return 24 + self.games // 500

    @property
    def tournaments(self) -> int:
        return 48 + self.games // 250

    @property
    def played_out(self) -> int:
        """One game in so many is played to its end."""
        return 1000

    @property
    def regulars_league_games(self) -> range:
        return range(0, self.games, _LEAGUE_EVERY)

    def at(self, fraction: float) -> int:
        return self.ends - YEAR + int(fraction * YEAR)

    def seated(self, number: int, dice: Random) -> list[str]:
        """Low numbers play the most. Nearly all tables are of three or four."""
        among = self.members if in_league(number) else self.players
        size = 5 if number % 1000 == 30 else dice.choice((3, 4))
        numbers = {0} if number % 10 == 0 else set()
        while len(numbers) < size:
            numbers.add(1 + int((among - 1) * dice.random() ** 2))
        return [player(n) for n in dice.sample(sorted(numbers), size)]


def in_league(number: int) -> bool:
    return number % _LEAGUE_EVERY in (0, 1)


def sealed(rows: list[EventRow], signer: Signer) -> dict[str, list[tuple[object, ...]]]:
    """The events, with one seal for each of their streams, by table."""
    heads = {stream: (seq, hash_) for stream, seq, hash_, *_ in rows}
    markers = {stream: command_seals.new_marker() for stream in heads}
    seals = [command_seals.whole_stream(s, *head, markers[s]) for s, head in heads.items()]
    return {
        "events": [*rows],
        "end_markers": [*markers.items()],
        "command_seals": [seal.row(signer) for seal in seals],
    }


def chained(stream: str, events: Sequence[object], key: bytes) -> list[EventRow]:
    rows, hash_ = [], GENESIS
    for seq, body in enumerate(map(canonical, events), 1):
        hash_ = link(key, hash_, body)
        *_, text, packed = stored(stream, Row(seq, hash_, body))
        rows.append((stream, seq, hash_, text.decode() if text else None, packed))
    return rows
