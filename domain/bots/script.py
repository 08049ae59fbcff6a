"""The turns that a practice game's script lays down for its house bots."""

from domain.game import commands as c
from domain.game import refusals
from domain.game.legality import fault_of_play, is_stopped
from domain.game.pile import in_pile_order
from domain.game.settings import ScriptedTurn
from domain.game.state import Game
from domain.refusal import Refusal


def turns(game: Game) -> list[ScriptedTurn]:
    """Returns the script's turns for the round being played."""
    script = game.settings.practice and game.settings.practice.script
    return [turn for turn in script if turn.round == game.rounds_dealt] if script else []


def choose(game: Game, seat: int) -> c.Action | None:
    """Returns the first scripted turn that applies now and would not be refused, if any."""
    round_ = game.current_round
    for turn in turns(game) if seat == round_.turn else ():
        if (turn.seat, turn.on) != (seat, round_.pile[-1]):
            continue
        if not turn.cards:
            return _lay_nothing(game, seat)
        play = c.Play(turn.cards, turn.suit, turn.rank, after=game.seq)
        if not _is_refused(game, seat, play):
            return play
    return None


def _lay_nothing(game: Game, seat: int) -> c.Action:
    round_ = game.current_round
    if is_stopped(round_, seat):
        return c.Stand(after=game.seq)
    return c.Call(after=game.seq) if round_.deciding else c.Draw(after=game.seq)  # P6


def _is_refused(game: Game, seat: int, play: c.Play) -> bool:
    cards = in_pile_order(play.cards)
    try:
        refusals.check_play(game.current_round.hands[seat], cards, play)
        refusals.check_strictly(game, fault_of_play(game, seat, cards))
    except Refusal:
        return True
    return False
