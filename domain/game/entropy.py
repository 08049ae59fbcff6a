"""The players' part in the shuffles: each commits to a secret, and reveals it for the deal (D8)."""

from domain.game.dealing import start_match
from domain.game.decision import Decision
from domain.game.events import EntropyAwaited, EntropyRevealed, EntropyWithheld
from domain.game.seed import commitment
from domain.refusal import Refusal


def ask_or_deal(decision: Decision) -> None:
    """Asks a full table for its entropy, or deals if nobody has committed to any.

    From here on no seat may change hands, or its player could commit again knowing the others'.
    """
    game = decision.game
    if seats := game.unrevealed():
        decision.record(EntropyAwaited(seats, decision.now + game.rules.reveal_ms))
    else:
        start_match(decision)


def reveal(decision: Decision, seat: int, entropy: str) -> None:
    """Takes a seat's entropy, and deals if it is the last. A repeat changes nothing."""
    game = decision.game
    if game.seats[seat].entropy_hash is None:
        raise Refusal("bad_entropy", "no_hash", rule="D8")
    if commitment(bytes.fromhex(entropy)) != game.seats[seat].entropy_hash:
        raise Refusal("bad_entropy", "wrong", rule="D8")
    if game.seats[seat].entropy:
        return
    if not game.revealing:
        raise Refusal("wrong_phase", "reveal_early" if game.seating else "reveal_late", rule="D8")
    decision.record(EntropyRevealed(seat, entropy))
    if not decision.game.unrevealed():
        start_match(decision)


def deal_without_the_rest(decision: Decision) -> None:
    decision.record(EntropyWithheld(decision.game.unrevealed()))
    start_match(decision)
