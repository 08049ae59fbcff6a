"""What a bot is, and what is done for it, online and offline alike."""

from collections.abc import Callable

from msgspec.structs import replace

from domain.game.cards import RANK, RANKS, SUIT, SUITS
from domain.game.commands import Accept, Action, Call, Draw, Play, Ready, Stand
from domain.game.view import View, You

Bot = Callable[[View], Action | None]
"""Is shown each new view, and returns a move, or None for `default_move`."""


def next_move(bot: Bot, view: View) -> Action | None:
    """Returns the bot's move with whatever it left out filled in, or else the default move.

    A play, draw or stand out of turn counts as no move, so a bot need not look whose turn it is.
    """
    you, round_ = view.you, view.round
    if you is None or round_ is None or view.paused or view.seats[you.seat].left:
        return None
    move = bot(view)
    if move is not None and not isinstance(move, Action):
        raise TypeError(f"A bot returns a move such as Play or Draw, or None, and not {move!r}.")
    if move is None or (isinstance(move, Play | Draw | Stand) and round_.turn != you.seat):
        return default_move(view)
    if isinstance(move, Play):
        move = _completed(move, you)
    return replace(move, after=view.seq)


def default_move(view: View) -> Action | None:
    """Returns the least that keeps the table going without a fault, if it waits for this seat."""
    you, round_, after = view.you, view.round, view.seq
    if you is None or round_ is None:
        return None
    legal = you.legal
    if legal.ready:
        return Ready(after=after)
    if legal.accept:
        return Accept(after=after)
    if legal.call and (you.owes_call or (round_.deciding and round_.turn == you.seat)):
        return Call(after=after)
    if legal.stand:
        return Stand(after=after)
    return Draw(after=after) if legal.draw else None


def _completed(play: Play, you: You) -> Play:
    """Has the play call a last card, and name the suit or rank of which most cards are left."""
    if isinstance(play.cards, str):
        raise TypeError(f"Play takes a tuple of cards, as in Play(({play.cards!r},)).")
    kept = [card for card in you.hand if card not in play.cards]
    suit, rank, top = play.suit, play.rank, RANK.get(play.cards[-1]) if play.cards else None
    if top == "ober" and suit is None:
        suit = max(SUITS, key=[SUIT[card] for card in kept].count)
    if top == "unter" and rank is None:
        rank = max(RANKS, key=[RANK[card] for card in kept].count)
    return Play(tuple(play.cards), suit, rank, call=True)
