### A game, from the waiting room to the result.

play-game = Game
play-you = you
play-left = left

play-seat-kept = There is a seat for you at the table.
play-sit-down = Take a seat
play-too-late = No seat is left, but you can watch.
play-waiting-for =
    { $count ->
        [one] Waiting for one more
       *[other] Waiting for { $count } more
    }
play-shuffling = Shuffling the cards…
play-free-seat = Free seat
play-not-here = not here yet
play-check-in = Check in
play-check-in-ends = Time left to check in:
play-check-in-means = Check in only when you can play. The game starts as soon as everyone is checked in, even if you have left this page. Until then you can check out.
play-checked-in = You are checked in
play-checked-in-means = The game starts as soon as everyone is checked in, even if you have left this page. If you have to go, check out: the seat stays yours.
play-check-in-all-or-none = A check-in lasts until { $until }. If the game has not started by then, nobody at this table scores.
play-check-in-or-left-out = Check-in closes on { $until }. Whoever is not checked in by then is left out of this game.
play-check-out = Check out
play-count-me-in = Count me in
play-start-with-bots = Start with bots
play-add-bot = Add a bot
play-bot-level = How well the bots play
play-start-with = Start with { $count }
play-bots-in-their-seats =
    { $count ->
        [one] Start with a bot in that seat
       *[other] Start with bots in their seats
    }
play-leave = Leave
play-invite-friends = Let your friends scan this
play-invite-by-login = Invite by login
play-login = Their login
play-login-hint = What they sign in with, not their name at the table.
play-invite = Invite
play-invited = { $who } is invited.
play-to-tournament = To the tournament

play-mode-pub = pub rules
play-mode-strict = strict rules
play-per-turn = { NUMBER($seconds, maximumFractionDigits: 2) } s a turn
play-no-clock = no clock
play-public = public
play-practice = practice
play-played-for = for: { $forfeit }
play-last-deal = no new deal after { $time }

play-your-turn = Your turn
play-turn-of = { $who } to play
play-lay-or-call = Lay it, or call
play-closed = The round is closed
play-paused = Paused by a referee
# $who is a list of $count names.
play-still-reading =
    { $count ->
        [one] { $who } is still reading
       *[other] { $who } are still reading
    }
play-others-ready = The others are ready
play-move-held = Your move will be made when the break ends.
play-put-on-clock = Put { $who } on a clock
play-you-are-on-clock = You have been put on a clock. Take your turn in time, or you may lose your seat.
play-hurry = Time is nearly up.
play-moves-lost = The server lost the last moves. Play goes on from here.
play-hints = Hints
play-your-hand = Your hand
play-empty-hand = No cards, but you are still in the round.
play-fits = fits
play-laid-as = number { $place } to be laid
play-choose-first = Choose a card first.
play-draw = Draw
play-lay = Lay
play-lay-several = Lay { $count }
play-stand = Stand
play-accept = Accept
play-call = Last card!
play-and-lay = and lay
play-challenge = Challenge
play-risks-card = risks a card
play-name-suit = Name a suit
play-name-rank = Name a rank

play-menu = This table
play-history = What happened
play-prices = What the cards cost
play-standing =
    You hold { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, and have { $challenges ->
        [one] { $challenges } false alarm
       *[other] { $challenges } false alarms
    } left this round.
play-rules = The rules
play-resign = Resign
play-really-resign = Leave the match, and take the last place?

play-count = The count
play-caught = Caught!
play-thrown-in = The round is thrown in
play-rule = Rule
play-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
play-cost =
    { $count ->
        [one] −{ $count } starting card
       *[other] −{ $count } starting cards
    }
play-play-on = Play on

play-you-win = You win!
play-wins = { $who } wins
play-shared-win = First place is shared
play-no-result = No result
play-lost-seat-unseated = You no longer sit at this table
play-lost-seat-left-out = The rematch has gone ahead without you
play-last-round = That was the last round, so the starting cards that are left decide
play-ranked-after-loss = Places go by the starting cards left after the last round
play-buys = { $buyer } buys { $drinker } a beer.
play-owes = { $buyer } owes { $drinker }: { $forfeit }
play-ruling-amend = A referee has changed the places.
play-ruling-void = A referee has voided this game.
play-abandoned-deserted = Everybody left the table.
play-abandoned-idle = Nothing happened here for a week.
play-abandoned-voided = The game was stopped.
play-abandoned-no_show = Too few players checked in.
play-abandoned-called_off = The tournament called this table off.
play-abandoned-exposed = The server lost the ending after the cards had been shown.
play-rematch = Rematch
# $who is a list of $count names.
play-want-rematch =
    { $count ->
        [one] { $who } wants a rematch.
       *[other] { $who } want a rematch.
    }
play-replay = Watch the replay
play-home = Home
