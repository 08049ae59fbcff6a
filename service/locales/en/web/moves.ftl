### The hand, the buttons and the prompt.

## Whom the table waits for

moves-your-turn = Your turn
moves-turn-of = { $who } to play
moves-deciding = { $who } is deciding
moves-closed-by = { $who } has closed the round
moves-you-closed = You have closed. The count is next.
moves-paused = Paused by a referee
# $who is a list of $count names.
moves-still-reading =
    { $count ->
        [one] { $who } is still reading
       *[other] { $who } are still reading
    }
moves-others-ready = The others are ready
moves-move-held = Your move will be made when the break ends.

## What to do. $rank is one of the first eight messages, and $by is the rank that stops you.

moves-rank-7 = a seven
moves-rank-8 = an eight
moves-rank-9 = a nine
moves-rank-10 = a ten
moves-rank-unter = an unter
moves-rank-ober = an ober
moves-rank-king = a king
moves-rank-ace = an ace
moves-prompt-follow = Lay { $suit } or { $rank }, or draw
moves-prompt-suit = Only the suit counts: lay { $suit } or draw
moves-prompt-rank = Only the rank counts: lay { $rank } or draw
moves-prompt-draw = Nothing fits: draw a card
moves-prompt-empty = Your hand is empty: draw a card
moves-prompt-decide = Lay it, or keep it with “Last card!”
moves-prompt-keep = It does not fit: tap “Last card!”
moves-prompt-close = Your ober can close the round
moves-prompt-call = One card left: tap “Last card!”
moves-prompt-accept = Accept, or challenge a cheat
moves-prompt-stop =
    { $by ->
        [eight] An eight
       *[ace] An ace
    } stops you
moves-prompt-stop-serve =
    { $by ->
        [eight] An eight
       *[ace] An ace
    } stops you: stand, and miss a turn
moves-prompt-stop-answer =
    { $by ->
        [eight] An eight stops you: lay an eight
       *[ace] An ace stops you: lay an ace
    } or stand
moves-prompt-stop-shield =
    { $by ->
        [eight] An eight
       *[ace] An ace
    } stops you: lay the king of leaves or stand
moves-prompt-sevens = A seven hits you, for { $count } cards
moves-prompt-sevens-serve = A seven hits you: draw { $count }
moves-prompt-sevens-answer = A seven hits you: lay a seven or draw { $count }
moves-prompt-sevens-shield = A seven hits you: lay the king of leaves or draw { $count }

## The hand, and the line under it

moves-hints = Hints
moves-your-hand = Your hand
moves-empty-hand = No cards, but you are still in the round.
moves-fits = fits
moves-laid-as = number { $place } to be laid
moves-hand-worth =
    You hold { $points ->
        [one] { $points } point.
       *[other] { $points } points.
    }
moves-points-are-bad = Points are bad: when an ober closes the round, whoever has most loses it.
moves-new-hand = A new hand!
moves-hands-passed = Fero, the jester, made everyone pass their cards on.
moves-wild = { $rank ->
        [unter] Your unter (U)
        [ober] Your ober (O)
       *[fero] Fero, the jester,
    } is wild, and fits too.
moves-you-are-safe = You are safe.
moves-others-count = The others now count their points.
moves-card-worth =
    { $name }, { $points ->
        [one] { $points } point.
       *[other] { $points } points.
    }
moves-cards-worth =
    { $count } cards, { $points ->
        [one] { $points } point,
       *[other] { $points } points,
    } { $name } on top.
moves-does-nothing = No special power.
moves-does-close = Closes the round, and you cannot lose its count.
moves-does-name-suit = Wild. Names a suit, or as your last card closes the round.
moves-ober-barred = Not wild while an unter’s rank is asked for.
moves-does-name-rank = Fits any suit or rank, and names the rank to follow.
moves-effect-double = Its close doubles all points.
moves-effect-draw = The next player draws { $count }, or hits back with a seven.
# $answer is the rank that answers it, if any does (C3, H3).
moves-effect-stop =
    { $count ->
        [one] The next player misses a turn
       *[other] The next { $count } players miss a turn
    }{ $answer ->
        [ace] , unless they lay an ace.
        [eight] , unless they lay an eight.
       *[none] { "." }
    }
moves-effect-shield = Saves you from a seven, an eight or an ace.
moves-effect-reverse = Turns the play around.
moves-effect-pass_hands = Fits any suit or rank. Laid alone, he makes everyone pass their hand on.

## The buttons

moves-label-draw = Draw
moves-label-lay = Lay
moves-label-close = Close
moves-label-stand = Stand
moves-label-accept = Accept
moves-label-call = Last card!
moves-and-lay = and lay
moves-lay-several = Lay { $count }
moves-from-stock = Take from the stock
moves-tap-again = Tap to lay
moves-onto-pile = Lay the chosen cards, or ask about the top one
moves-name-suit = Name a suit
moves-name-rank = Name a rank
moves-name-why = The next player has to follow it.
moves-you-keep = you hold { $count }

## Why a tap made no move

moves-objection-out-of-turn = It is not your turn.
moves-objection-drew-already = You have drawn already.
moves-objection-stopped = You are stopped, and may not draw.
moves-objection-penalty = That does not get you out of it.
moves-objection-misfit = That does not fit.
moves-objection-no-rychlik = You may lay only one card at a time.
moves-objection-uncalled = That leaves you one card, so lay it with “Last card!”
moves-objection-call-first = Tap “Last card!” first.
moves-objection-nothing-chosen = Choose a card first.
moves-objection-nothing-to-call = Call it when you are down to one card.
moves-cheat = Cheat
moves-cheat-risk = A cheat who is caught loses the round.
moves-keep-quiet = Keep quiet
