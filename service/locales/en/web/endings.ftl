### The end of a round, and of the match.

endings-left = left
endings-put-on-clock = Put { $who } on a clock
endings-you-are-on-clock = You have been put on a clock. Take your turn in time, or you may lose your seat.
endings-count = The count
endings-caught = Caught!
endings-thrown-in = The round is thrown in
endings-rule = Rule
endings-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
endings-cost =
    { $count ->
        [one] −{ $count } starting card
       *[other] −{ $count } starting cards
    }
endings-play-on = Play on
endings-you-win = You win!
endings-wins = { $who } wins
endings-shared-win = First place is shared
endings-no-result = No result
endings-last-round = That was the last round, so the starting cards that are left decide
endings-ranked-after-loss = Places go by the starting cards left after the last round
endings-buys = { $buyer } buys { $drinker } a beer.
endings-owes = { $buyer } owes { $drinker }: { $forfeit }
endings-ruling-amend = A referee has changed the places.
endings-ruling-void = A referee has voided this game.
endings-abandoned-deserted = Everybody left the table.
endings-abandoned-idle = Nothing happened here for a week.
endings-abandoned-voided = The game was stopped.
endings-abandoned-no_show = Too few players checked in.
endings-abandoned-called_off = The tournament called this table off.
endings-abandoned-exposed = The server lost the ending after the cards had been shown.
endings-rematch = Rematch
# $who is a list of $count names.
endings-want-rematch =
    { $count ->
        [one] { $who } wants a rematch.
       *[other] { $who } want a rematch.
    }
endings-replay = Watch the replay
