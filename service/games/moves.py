"""Carries out a player's command at a table, whichever way it has come."""

import re
from dataclasses import dataclass

from domain.chain import canonical
from infra.log.idempotency import Key
from service.engine.actor import Actor
from service.games.actions import Action
from service.games.messages import Messages
from service.games.renderings import Extras
from service.stream_types import GameStreams

MINIMAL = "return=minimal"
_prefers_minimal = re.compile(r'(?:^|,)\s*return\s*=\s*"?minimal"?\s*(?:[;,]|$)', re.I).search


@dataclass
class Moves:
    games: GameStreams
    messages: Messages

    async def give(
        self, game: str, player: str, command: Action, key: str | None, extras: Extras | None
    ) -> bytes | int:
        """Returns the `Message` as JSON. With no `extras` it builds none, and returns its `seq`."""
        scoped = (
            Key.of(player, f"/v1/games/{game}/commands", key, canonical(command)) if key else None
        )
        update = await self.games.execute(game, Actor(player, scoped), command)
        if extras is None:
            return update.state.seq
        return await self.messages.encoded(update, player, extras)


def prefers_minimal(prefer: str | None) -> bool:
    """Whether a Prefer header (RFC 7240) asks for an answer with no body."""
    return prefer == MINIMAL or bool(prefer and _prefers_minimal(prefer))


def receipt_headers(seq: int) -> dict[str, str]:
    return {"preference-applied": MINIMAL, "fero-seq": str(seq)}
