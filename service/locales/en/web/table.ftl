### The card table, in a game and in a replay.

table-table = The table
table-opponents = Around the table
table-you = you
table-bot = bot
table-outside-bot = third-party bot
table-level-beginner = beginner
table-level-regular = regular
table-level-expert = expert
table-on-clock = on a clock
table-dealer = dealer
# One letter, on the dealer's seat.
table-dealer-mark = D
table-on-turn = on turn
table-deciding = deciding
table-called = Last card!
table-closed = closed
table-accepted = accepts
table-left = left
table-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
table-score = Score
table-in-hand =
    { $count ->
        [one] { $count } card in hand
       *[other] { $count } cards in hand
    }
# What a player has just done, in a small bubble at their seat.
table-drew = Drew { $count }
table-stood = Stood
table-timed-out = Too slow
table-starting-cards =
    { $count ->
        [one] { $count } starting card
       *[other] { $count } starting cards
    }
table-stock = Stock
table-pile = Pile
table-round = Round { $round }
table-round-of = Round { $round } of { $rounds }
table-demand = Follow
table-or = or
table-draw = Draw { $count }
table-stand = Stand
# It follows "Stand".
table-more-stops =
    { $count ->
        [one] and so does the next player
       *[other] and so do the next { $count }
    }
table-clockwise = clockwise
table-anticlockwise = anticlockwise
