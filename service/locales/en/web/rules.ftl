### The short guide, the frame of the rulebook, and the house rules wherever they are chosen or shown.

rules-how-to-play = How to play
rules-learn = Learn by playing (5 min)

rules-guide-goal = The goal
rules-point-points = Points are bad.
rules-about-points = Get rid of your cards: whoever holds the most points when a round ends loses it.
rules-point-ober = Only an ober closes a round,
rules-about-ober = laid as your last card. It has an O in its corner. An empty hand wins nothing.
rules-point-score = Your starting cards are your score.
rules-about-score = Lose a round, and you are dealt one fewer. Whoever runs out buys the beer.

rules-guide-turn = Your turn
rules-guide-on-pile = On the pile
rules-guide-same-suit = Same suit
rules-guide-same-rank = Same rank
rules-guide-no-fit = Does not fit
rules-guide-lay-or-draw = Lay a card that fits, or draw one. Either ends your turn.
rules-point-rychlik = Rychlík, the express.
rules-about-rychlik = With four or more starting cards, you may lay several of one rank at once.

rules-guide-special = Special cards
rules-point-seven = A seven:
rules-about-seven = the next player draws two, or passes it on with another seven.
rules-point-stop = An eight or an ace:
rules-about-stop = the next player stands, and misses a turn. An ace can be passed on with an ace.
rules-point-naming = An unter (U) names a rank, an ober (O) a suit.
rules-about-naming = They go on almost anything.
rules-point-king = The king of leaves
rules-about-king = saves you from a seven, an eight or an ace.
rules-point-nine = The nine of acorns
rules-about-nine = turns the play around.
rules-point-fero = Fero:
rules-about-fero = everyone passes their hand to the next player.

rules-guide-ending = How a round ends
rules-point-last-card = Call “Last card!”
rules-about-last-card = whenever you hold just one, before the next card is laid.
rules-guide-count = Close, and the others count.
rules-guide-prices = A number costs what it shows, but beware the eight of hearts.
rules-point-doubling = Closing with the ober of hearts doubles the points.
rules-about-doubling = Over 100 costs extra starting cards.
rules-point-cheat = Or catch a cheat.
rules-about-cheat = A wrong card or a forgotten call stands, unless someone challenges before the next move. Whoever is caught loses a starting card.

rules-rulebook = The full rules
rules-short-guide = The short guide
rules-contents = Contents

rules-house = House rules
rules-starting-cards = Starting cards
rules-rounds = Deals in a match
rules-no-limit = no limit
rules-eights = An eight answers an eight
rules-stops = Each ace or eight stops one more player
rules-false-alarm = A false alarm costs a card
rules-ranking = Places go by the cards left after the last round
rules-break = Break to read the count
rules-no-break = none

rules-tag-starting-cards = { $count } starting cards
rules-tag-rounds =
    { $count ->
        [one] a single deal
       *[other] { $count } deals at most
    }
rules-tag-eights = eight on eight
rules-tag-stops = stops stack
rules-tag-false-alarm = a false alarm costs a card
rules-tag-ranking = places after the loss
rules-tag-break =
    { $seconds ->
        [0] no break
       *[other] { NUMBER($seconds, maximumFractionDigits: 2) } s break
    }
