"""The beginner: it plays simply, and may lay a wrong card, forget a call or miss a fault."""

import hmac

from msgspec.structs import replace

from domain.bots import simple
from domain.game import commands as c
from domain.game.cards import POINTS
from domain.game.state import Game
from domain.game.view import you

LAYS_WRONG_CARD = 0.03
FORGETS_CALL = 0.2
OVERLOOKS_FAULT = 0.7


def choose(game: Game, seat: int) -> c.Action | None:
    """Returns its move or accept. It calls only to end a turn of deciding (P6)."""
    me, round_ = you(game, seat), game.current_round
    wrong = [card for card in me.hand if card not in me.legal.cards]
    may_err = game.settings.mode == "pub" and seat == round_.turn and wrong
    if may_err and _happens(LAYS_WRONG_CARD, game, "card", round_.changed_seq):
        dearest = max(wrong, key=POINTS.__getitem__)
        me = replace(me, hand=(dearest,), legal=replace(me.legal, cards=(dearest,)))
    action = simple.choose(replace(me, owes_call=round_.deciding), game.seq)
    return replace(action, call=False) if isinstance(action, c.Play) else action


def forgets_call(game: Game, seat: int) -> bool:
    round_ = game.current_round
    return _happens(FORGETS_CALL, game, "call", round_.number, seat, round_.hands[seat])


def overlooks(game: Game, seat: int, fault_seq: int) -> bool:
    return _happens(OVERLOOKS_FAULT, game, "fault", seat, fault_seq)


def _happens(chance: float, game: Game, *occasion: object) -> bool:
    """Decides by the secret seed, so that every node agrees and no player can foretell it."""
    luck = hmac.digest(game.seed, f"fero/beginner/{occasion}".encode(), "sha256")
    return int.from_bytes(luck[:4], "big") < chance * 2**32
