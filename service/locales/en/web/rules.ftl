### The frame of the rulebook, and the house rules wherever they are chosen or shown.

rules-rules = Rules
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
