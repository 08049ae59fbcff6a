"""The commands that record nothing, in the order in which they are refused."""

from domain.game import commands as c
from domain.game.cards import RANK, Cards
from domain.game.faults import RULE_BROKEN, Fault
from domain.game.legality import challenges_left, closes, is_stopped, may_accept, may_call
from domain.game.state import Game, Round
from domain.refusal import Refusal

_FOR_ONE_TURN = c.Play, c.Draw, c.Stand, c.StartClock


def check_playing(game: Game) -> None:
    match game.status:
        case "waiting" if game.revealing:
            raise Refusal("wrong_phase", "revealing", rule="D8")
        case "waiting":
            raise Refusal("wrong_phase", "not_dealt", rule="D2")
        case "finished":
            raise Refusal("wrong_phase", "match_over", rule="M1")
        case "abandoned":
            raise Refusal("wrong_phase", "abandoned")


def check_fresh(game: Game, action: c.Action) -> None:
    """Refuses an action made on an outdated view, so that lag never causes a fault."""
    after, round_ = action.after, game.current_round
    if after is None:
        return
    if after > game.seq:
        raise Refusal("stale", "ahead", after=after, seq=game.seq)
    if after < game.lost_seq and not isinstance(action, c.Resign):
        raise Refusal("stale", "moves_lost")
    if after < round_.dealt_seq and not isinstance(action, c.Resign):
        raise Refusal("stale", "new_round")
    if after < round_.changed_seq and isinstance(action, _FOR_ONE_TURN):
        raise Refusal("stale", "moved_on")


def check_phase(game: Game, seat: int, action: c.Action) -> None:
    closing = game.current_round.closer is not None
    if game.seats[seat].left:
        raise Refusal("wrong_phase", "left_match", rule="T2")
    if game.paused:
        raise Refusal("wrong_phase", "paused")
    if closing and not isinstance(action, c.Accept | c.Challenge):
        raise Refusal("wrong_phase", "closing", rule="S1")
    if not closing and isinstance(action, c.Accept):
        raise Refusal("wrong_phase", "not_closing", rule="S1")


def check_play(hand: Cards, cards: Cards, play: c.Play) -> None:
    for card in cards:
        if card not in hand:
            raise Refusal("not_in_hand", "not_held", rule="P3", card=card)
        if play.cards.count(card) > 1:
            raise Refusal("not_in_hand", "listed_twice", rule="P3", card=card)
    top = RANK[cards[-1]]
    if top == "unter" and not play.rank:
        raise Refusal("name_missing", "rank", rule="C6")
    if top == "ober" and not play.suit and not closes(hand, cards):
        raise Refusal("name_missing", "suit", rule="C6")


def check_card_to_take(round_: Round) -> None:
    if not round_.stock and len(round_.pile) == 1:
        raise Refusal("nothing_to_draw", rule="P7")


def check_stand(round_: Round, seat: int) -> None:
    if not is_stopped(round_, seat):
        raise Refusal("not_stopped", rule="C2")


def check_call(round_: Round, seat: int) -> None:
    if not may_call(round_, seat):
        held = len(round_.hands[seat])
        raise Refusal("nothing_to_call", rule="L1", held=held)


def check_accept(round_: Round, seat: int) -> None:
    if not may_accept(round_, seat):
        if seat == round_.closer:
            raise Refusal("nothing_to_accept", "closer", rule="S1")
        raise Refusal("nothing_to_accept", "accepted", rule="S1")


def check_challenge(game: Game, seat: int, against: int) -> None:
    round_ = game.current_round
    if against == seat or against not in game.remaining():
        raise Refusal("bad_seat", rule="F5")
    if (seat, against) in round_.challenged:
        raise Refusal("already_challenged", rule="F6")
    if not challenges_left(game, seat):
        raise Refusal("no_challenges_left", rule="F6")


def check_start_clock(game: Game, seat: int, against: int) -> None:
    round_ = game.current_round
    if game.settings.turn_ms is not None:
        raise Refusal("no_clock_to_start", "has_clock", rule="T8")
    if game.rules.absence_ms is None:
        raise Refusal("no_clock_to_start", "old_rules", rule="T8")
    if against == seat or against != round_.turn or against not in game.people() or round_.unready:
        raise Refusal("no_clock_to_start", "not_awaited", rule="T8")


def check_strictly(game: Game, fault: Fault | None) -> None:
    """Refuses a move that would be a fault, if the game is in strict mode (F7)."""
    if fault and game.settings.mode == "strict":
        raise _as_refusal(fault, game)


def _as_refusal(fault: Fault, game: Game) -> Refusal:
    round_ = game.current_round
    rule, demand = RULE_BROKEN[fault], round_.demand
    match fault:
        case "did_not_wait" | "out_of_turn":
            return Refusal(fault, rule=rule, seat=round_.turn)
        case "drew_twice" | "no_rychlik" | "mixed_ranks":
            return Refusal(fault, rule=rule)
    if penalty := round_.penalty:
        if penalty.rank == "8" and game.rules.eight_answers_eight:
            return Refusal("ignored_penalty", "eight_answers", rule=rule)
        return Refusal("ignored_penalty", rule=rule, rank=penalty.rank, count=penalty.cards)
    return Refusal("does_not_fit", rule=rule, suit=demand.suit, rank=demand.rank)
