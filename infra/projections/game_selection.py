"""Chooses games by the lists that they are on and by their dates, for a page and for a download."""

from collections.abc import Sequence
from typing import NamedTuple

from domain.game.state import Game
from domain.instants import LAST_INSTANT

PUBLIC = "public"


class Selection(NamedTuple):
    """Its fields are the first four arguments of a query that has `SELECTED` in it."""

    on_all: Sequence[str]
    """Lists that a game must be on. The query reads the first, so that should be the shortest."""
    on_any: Sequence[str] | None = None
    """Lists that it must be on one of, since the caller may see no other games."""
    since: int = 0
    until: int = LAST_INSTANT
    """It ended from `since` and before `until` or, if it is not over, was created then."""

    @property
    def is_dated(self) -> bool:
        return (self.since, self.until) != (0, LAST_INSTANT)


SELECTED = f"""(
    (cardinality($1::text[]) < 2 AND $2::text[] IS NULL) OR (
        SELECT array_agg(list) @> $1 AND ($2 IS NULL OR array_agg(list) && $2)
        FROM game_lists WHERE game = l.game
    )
) AND (
    ($3::bigint = 0 AND $4::bigint = {LAST_INSTANT}) OR int8range($3, $4)
        @> coalesce((SELECT ended FROM endings WHERE game = l.game), l.created)
)"""
"""A condition on `l`, a row of the first list. It looks nothing up for a whole list."""


def lists_of(game: Game) -> list[str]:
    """Returns the lists that a game is on: its players', its competitions', and the public one."""
    seated = [seat.player for seat in game.seats]
    released = [_released(r.player) for r in game.created.reserved if r.player not in seated]
    others = game.created.league, game.tournament, PUBLIC if game.settings.public else None
    return [*seated, *released, *filter(None, others)]


def lists_open_to(player: str | None) -> list[str]:
    """Returns the lists of just those games for which `may_see` is true."""
    return [PUBLIC, player, _released(player)] if player else [PUBLIC]


def _released(player: str) -> str:
    """Returns the list of the games that had a seat reserved for the player, and no longer have."""
    return f"released {player}"
