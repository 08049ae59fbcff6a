"""Numbered actions, and how they add up to a move. What is legal is read from the view."""

from domain.game.cards import DECK, RANK, RANKS, SUITS, Cards
from domain.game.commands import Action, Call, Draw, Play, Stand
from domain.game.legality import closes
from domain.game.pile import in_pile_order
from domain.game.view import View, You

ACTIONS: tuple[str, ...] = (*DECK, *SUITS, *RANKS, "lay", "draw", "stand", "keep")
"""The name of each action, by its number. A card is picked, and a suit or a rank is named."""

NUMBER = {name: number for number, name in enumerate(ACTIONS)}
_SUITS = range(NUMBER[SUITS[0]], NUMBER[SUITS[-1]] + 1)
_RANKS = range(NUMBER[RANKS[0]], NUMBER[RANKS[-1]] + 1)
_LAY, _DRAW, _STAND, _KEEP = (NUMBER[name] for name in ("lay", "draw", "stand", "keep"))
_WITHOUT_CARDS: dict[int, Action] = {_DRAW: Draw(), _STAND: Stand(), _KEEP: Call()}


class Turn:
    """A seat's view, the cards that it has `picked` so far, and the actions `allowed` next."""

    __slots__ = ("allowed", "picked", "view", "you")

    def __init__(self, view: View) -> None:
        you, round_ = view.you, view.round
        if you is None or you.plays is None:
            raise ValueError("Actions need a player's view that has `you.plays`.")
        self.view = view
        self.you: You = you
        self.picked: Cards = ()
        self.allowed = {NUMBER[play[0]] for play in you.plays}
        if you.legal.draw:
            self.allowed.add(_DRAW)
        elif you.legal.stand:
            self.allowed.add(_STAND)
        elif you.legal.call and round_ and round_.turn == you.seat:  # P6
            self.allowed.add(_KEEP)

    def take(self, action: int) -> Action | None:
        """Returns the move that the action completes, or None if there is more to choose."""
        if action not in self.allowed:
            raise ValueError(self._refusal(action))
        if action in _WITHOUT_CARDS:
            return _WITHOUT_CARDS[action]
        if action < len(DECK):
            self.picked += (DECK[action],)
            self.allowed = self._allowed_after(self.picked)
            if self.allowed != {_LAY}:
                return None
        suit = SUITS[_SUITS.index(action)] if action in _SUITS else None
        rank = RANKS[_RANKS.index(action)] if action in _RANKS else None
        return Play(self.picked, suit, rank, call=True)

    def actions_for(self, move: Action | None) -> list[int]:
        """Returns the actions that make a legal move, and takes none of them."""
        if not isinstance(move, Play):
            for action, other in _WITHOUT_CARDS.items():
                if type(move) is type(other) and action in self.allowed:
                    return [action]
        elif (cards := in_pile_order(move.cards)) in (self.you.plays or ()):
            picks = [NUMBER[card] for card in cards]
            if self._allowed_after(cards) == {_LAY}:
                return picks
            for action in _endings(self.you.hand, cards):
                if ACTIONS[action] in (move.suit, move.rank, "lay"):
                    return [*picks, action]
        raise ValueError(f"No actions make {move}: an agent only lays, draws or stands, legally.")

    def _allowed_after(self, picked: Cards) -> set[int]:
        count = len(picked)
        allowed: set[int] = set()
        for play in self.you.plays or ():
            if play == picked:
                allowed.update(_endings(self.you.hand, play))
            elif play[:count] == picked:
                allowed.add(NUMBER[play[count]])
        return allowed

    def _refusal(self, action: object) -> str:
        allowed = ", ".join(f"{number} ({ACTIONS[number]})" for number in sorted(self.allowed))
        return f"The action mask rules out {action}. It allows {allowed}."


def _endings(hand: Cards, play: Cards) -> range:
    """Returns the actions that lay these cards: what the top one may name (C6), or else `lay`."""
    top = RANK[play[-1]]
    if top == "unter":
        return _RANKS
    return _SUITS if top == "ober" and not closes(hand, play) else range(_LAY, _LAY + 1)
