"""Everything that is derived from a game's secret seed."""

import hashlib
import hmac
from functools import lru_cache

from domain.game.cards import Cards
from domain.game.state import Game
from domain.shuffle import shuffled

SEED_BYTES = 32


def commitment(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


@lru_cache(maxsize=4096)
def chain_key(seed: bytes) -> bytes:
    return hmac.digest(seed, b"fero/chain", "sha256")


def shuffle(game: Game, cards: Cards, label: str) -> Cards:
    entropy = ",".join(seat.entropy or "" for seat in game.seats)
    key = hmac.digest(game.seed, f"fero/shuffle/{entropy}".encode(), "sha256")
    return shuffled(cards, key, label)
