### The end of a round, and of the match.

## Notes at the table.

endings-put-on-clock = Put { $who } on a clock
endings-you-are-on-clock = You have been put on a clock. Take your turn in time, or you may lose your seat.
endings-timed-out =
    { $left ->
        [one] Time ran out again. Miss one more turn and you are out of the match!
       *[other] Time ran out, so the clock took your turn. { $left } more in a row and you are out.
    }
endings-carried =
    { $who } starts with { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }, not { $usual }, to pay off the last match’s heavy loss.

## Any round's end.

endings-thrown-in = The round is thrown in
endings-dealt-again = Nobody loses a card, and the round is dealt again.
endings-play-on = Play on
endings-watch-on = Keep watching
endings-starting-cards = Score: starting cards
endings-score-stays = Starting cards: still { $before }
endings-score-falls = Starting cards: from { $before } down to { $after }
endings-loses =
    { $count ->
        [one] { $who } loses a starting card.
       *[other] { $who } loses { $count } starting cards.
    }
# $who is a list of names.
endings-each-lose =
    { $count ->
        [one] { $who } each lose a starting card.
       *[other] { $who } each lose { $count } starting cards.
    }

## A count.

endings-count = The count
endings-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
endings-closed-safe = Closed the round, and is safe.
endings-price-hearts-8 = The eight of hearts costs { $points }.
endings-price-hearts-ober = The ober of hearts costs { $points }.
endings-ground-most_points = The most points lose.
endings-ground-most_cards = With the points level, the bigger hand loses.
endings-ground-tied = They are level on the most points, and on cards too.
endings-counted-too_long = Nobody closed: the round went on too long.
endings-counted-overtime = Nobody closed: the tournament’s time ran out.
endings-doubled = Closing with the ober of hearts doubles all points.
endings-dear = Every { $step } points or part of them cost a card, so { $points } cost { $cost }.
endings-twice = A tie under that ober doubles the loss too.

## An upheld challenge.

endings-caught = Caught!
endings-catches = { $catcher } catches { $who }.
endings-fault-did_not_wait = That move did not wait for another player to decide.
endings-fault-out_of_turn = That move was out of turn.
endings-fault-drew_twice = That was a second draw in one turn.
endings-fault-no_rychlik = That was more than one card, with too few starting cards.
endings-fault-mixed_ranks = Those cards are of different ranks.
endings-fault-ignored_penalty = That move ignored a penalty.
endings-fault-does_not_fit = That card does not fit.
endings-fault-missed_call = “Last card!” was not called in time.
endings-on-the-pile = On the pile
endings-laid = { $who } laid
endings-drew = { $who } drew
endings-held-one = { $who } held one card
endings-then-laid = Then { $who } laid
# One of the endings-due messages follows, or a suit and a rank.
endings-demanded = Demanded:
endings-due-draw = draw { $count }, or answer the seven
endings-due-stand = stand, or answer the stop
endings-due-out_of_turn = wait, as { $who } was on turn
endings-due-did_not_wait = wait, as { $who } was deciding
endings-due-drew_twice = lay the card drawn, or keep it and call
endings-due-no_rychlik = one card at a time, with under four starting cards
endings-due-mixed_ranks = cards of one rank only
endings-due-missed_call = call “Last card!” before the next card is laid
endings-rule = Read the rule

## A player who has left.

endings-you-are-out = You are out of this match
endings-you-left-resigned = You resigned.
endings-you-left-timeout = Your time ran out too many turns in a row.
endings-you-left-dismissed = You were taken out of the tournament.
endings-you-left-removed = Your account was closed.
endings-others-play-on = The others are playing on.
endings-will-buy =
    { $place ->
        [1] You buy the winner a beer.
       *[other] You buy the runner-up a beer.
    }
endings-will-owe =
    { $place ->
        [1] You owe the winner: { $forfeit }
       *[other] You owe the runner-up: { $forfeit }
    }

## The result.

endings-you-win = You win!
endings-you-share-win = You share the win!
# $who is a list of $count names.
endings-wins =
    { $count ->
        [one] { $who } wins
       *[other] { $who } share the win
    }
endings-no-result = No result
endings-your-place =
    { $place ->
        [2] You finish second.
        [3] You finish third.
        [4] You finish fourth.
       *[other] You finish fifth.
    }
endings-ended-out =
    { $count ->
        [one] { $who } has no starting cards left, which ends the match.
       *[other] { $who } have no starting cards left, which ends the match.
    }
endings-ended-too_few = Too few players are left to go on.
endings-ended-only_bots = Only bots are left, so the match is over.
endings-ended-rounds = That was the last round.
endings-ended-time = The tournament’s time is up.
endings-abandoned-deserted = Everybody left the table.
endings-abandoned-idle = Nothing happened here for a week.
endings-abandoned-voided = The game was stopped.
endings-abandoned-no_show = Too few players checked in.
endings-abandoned-called_off = The tournament called this table off.
endings-abandoned-exposed = The server lost the ending after the cards had been shown.
endings-buys = { $buyer } buys { $drinker } a beer.
endings-owes = { $buyer } owes { $drinker }: { $forfeit }
endings-debt-by-seating = Where a place is shared, the seating order decides who treats whom.
endings-ruling-amend = A referee has changed the places. These are the ones that hold.
endings-ruling-void = A referee has voided this game. It counts for nothing.
endings-to-last-round = See how the last round ended
endings-replay = Watch the replay
endings-rematch = Rematch
# $who is a list of $count names.
endings-want-rematch =
    { $count ->
        [one] { $who } wants a rematch.
       *[other] { $who } want a rematch.
    }
endings-carry-ahead =
    The last round cost { $cost } starting cards, and { $who } had only one. The rest is carried over: in a rematch { $who } starts with { $count }, not { $usual }.

## Why a place is what it is.

endings-ranked-at_deal = Places go by the starting cards at the last deal, then by fewer points over the match.
endings-ranked-after_loss = Places go by the starting cards left at the end, then by fewer points over the match.
endings-had-at_deal =
    { $count ->
        [one] { $count } starting card at the last deal.
       *[other] { $count } starting cards at the last deal.
    }
endings-had-after_loss =
    { $count ->
        [one] { $count } starting card left.
       *[other] { $count } starting cards left.
    }
endings-went-out = Ran out of starting cards.
endings-tie-points =
    Tie-break: { $points ->
        [one] { $points } point
       *[other] { $points } points
    } in the match.
endings-tie-shared = Level on points too: { $points } in the match.
endings-left-resigned = Resigned, and takes the worst place that was free.
endings-left-timeout = Ran out of time, and takes the worst place that was free.
endings-left-dismissed = Was taken out of the tournament.
endings-left-removed = Is no longer on this server.
endings-as-played = As at the table.
endings-moved = Moved here by the referee, from place { $place }.
endings-placed-by-referee = Placed by the referee.
