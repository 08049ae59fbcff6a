### The hand, the buttons and the prompt.

moves-turn-of = { $who } to play
moves-lay-or-call = Lay it, or call
moves-closed = The round is closed
moves-paused = Paused by a referee
# $who is a list of $count names.
moves-still-reading =
    { $count ->
        [one] { $who } is still reading
       *[other] { $who } are still reading
    }
moves-others-ready = The others are ready
moves-move-held = Your move will be made when the break ends.
moves-hints = Hints
moves-your-hand = Your hand
moves-empty-hand = No cards, but you are still in the round.
moves-fits = fits
moves-laid-as = number { $place } to be laid
moves-choose-first = Choose a card first.
moves-onto-pile = Put the chosen cards here
moves-draw = Draw
moves-lay = Lay
moves-lay-several = Lay { $count }
moves-stand = Stand
moves-accept = Accept
moves-call = Last card!
moves-and-lay = and lay
moves-challenge = Challenge
moves-risks-card = risks a card
moves-name-suit = Name a suit
moves-name-rank = Name a rank
