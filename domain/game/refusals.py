"""The commands that record nothing, in the order in which they are refused, and why in words."""

from domain.game import commands as c
from domain.game.cards import RANK, Cards
from domain.game.faults import RULE_BROKEN, Fault
from domain.game.legality import (
    challenges_left,
    closes,
    is_stopped,
    may_accept,
    may_call,
)
from domain.game.pile import Penalty
from domain.game.state import Game, Round
from domain.refusal import Refusal


def check_playing(game: Game) -> None:
    match game.status:
        case "waiting":
            raise Refusal("wrong_phase", "Wait for the deal: the table is not full yet.", "D2")
        case "finished":
            raise Refusal("wrong_phase", "The match is over. You can ask for a rematch.", "M1")
        case "abandoned":
            raise Refusal("wrong_phase", "This game was abandoned. Start a new one.")


def check_fresh(game: Game, action: c.Action) -> None:
    """So that lag never turns an honest move into a fault."""
    after, round_ = action.after, game.current_round
    if after is None:
        return
    if after > game.seq:
        raise Refusal("stale", f"There is no event {after} yet. Act on the view at {game.seq}.")
    if after < game.lost_seq and not isinstance(action, c.Resign):
        raise Refusal("stale", "The server lost its last moves since you looked. Look again.")
    if after < round_.dealt_seq and not isinstance(action, c.Resign):
        raise Refusal("stale", "A new round has been dealt since you looked. Look again.")
    if after < round_.changed_seq and isinstance(action, c.Play | c.Draw | c.Stand):
        raise Refusal("stale", "Play has moved on since you looked. Look again.")


def check_phase(game: Game, seat: int, action: c.Action) -> None:
    closing = game.current_round.closer is not None
    if game.seats[seat].left:
        raise Refusal("wrong_phase", "You have left this match, and can only watch.", "T2")
    if game.paused:
        raise Refusal("wrong_phase", "A referee has paused the game. Wait until it resumes.")
    if closing and not isinstance(action, c.Accept | c.Challenge):
        raise Refusal("wrong_phase", "The round is closing: accept it or challenge someone.", "S1")
    if not closing and isinstance(action, c.Accept):
        raise Refusal("wrong_phase", "Nobody has closed the round, so play on.", "S1")


def check_play(hand: Cards, cards: Cards, play: c.Play) -> None:
    for card in cards:
        if card not in hand:
            raise Refusal("not_in_hand", f"You do not hold {card}. Lay a card of your own.", "P3")
        if play.cards.count(card) > 1:
            raise Refusal("not_in_hand", f"You listed {card} twice, but hold it once.", "P3")
    top = RANK[cards[-1]]
    if top == "unter" and not play.rank:
        raise Refusal("name_missing", "An unter names a rank: say which in `rank`.", "C6")
    if top == "ober" and not play.suit and not closes(hand, cards):
        raise Refusal("name_missing", "An ober names a suit: say which in `suit`.", "C6")


def check_card_to_take(round_: Round) -> None:
    if not round_.stock and len(round_.pile) == 1:
        raise Refusal("nothing_to_draw", "It is not your turn, and no card is left to draw.", "P7")


def check_stand(round_: Round, seat: int) -> None:
    if not is_stopped(round_, seat):
        raise Refusal("not_stopped", "You stand only when an ace or an eight stops you.", "C2")


def check_call(round_: Round, seat: int) -> None:
    if not may_call(round_, seat):
        held = len(round_.hands[seat])
        why = "You have called this card" if held == 1 else f"You hold {held} cards"
        raise Refusal("nothing_to_call", f'{why}. Call "last card" once, for a single card.', "L1")


def check_accept(round_: Round, seat: int) -> None:
    if not may_accept(round_, seat):
        why = "You closed the round" if seat == round_.closer else "You have accepted already"
        raise Refusal("nothing_to_accept", f"{why}. Wait for the others.", "S1")


def check_challenge(game: Game, seat: int, against: int) -> None:
    round_ = game.current_round
    if against == seat or against not in game.remaining():
        raise Refusal("bad_seat", "Challenge another player who is still in the match.", "F5")
    if (seat, against) in round_.challenged:
        raise Refusal(
            "already_challenged",
            "You have just challenged that player. Wait until someone lays or draws.",
            "F6",
        )
    if not challenges_left(round_, seat):
        raise Refusal(
            "no_challenges_left",
            "Three of your challenges were dismissed in this round. Wait for the next deal.",
            "F6",
        )


def check_strictly(game: Game, fault: Fault | None) -> None:
    """F7."""
    if fault and game.settings.mode == "strict":
        raise Refusal(fault, _advice(game.current_round, fault), RULE_BROKEN[fault])


def _advice(round_: Round, fault: Fault) -> str:
    match fault:
        case "did_not_wait":
            return f"Wait: seat {round_.turn} has drawn into an empty hand and is still deciding."
        case "out_of_turn":
            return f"It is the turn of seat {round_.turn}. Wait for yours."
        case "drew_twice":
            return 'You have drawn already. Lay that card if it fits, or call "last card".'
        case "no_rychlik":
            return "Lay one card at a time: a rychlík takes four or more starting cards."
        case "mixed_ranks":
            return "Cards that are laid together must be of one rank, Fero aside."
    if round_.penalty:
        return _way_out(round_.penalty)
    wanted = " or ".join(filter(None, (round_.demand.suit, round_.demand.rank)))
    return f"That card does not fit: the pile demands {wanted}. Lay one that fits, or draw."


def _way_out(penalty: Penalty) -> str:
    match penalty.rank:
        case "7":
            return f"A seven hits you. Lay a seven or leaves-king, or draw {penalty.cards} cards."
        case "ace":
            return "An ace stops you. Lay an ace or leaves-king, or stand."
    return "An eight stops you. Lay leaves-king, or stand."
