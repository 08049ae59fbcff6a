### A game in play.

play-game = Game
play-you = you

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
play-challenge = Challenge
play-risks-card = risks a card
play-hurry = Time is nearly up.
play-moves-lost = The server lost the last moves. Play goes on from here.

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

play-lost-seat-unseated = You no longer sit at this table
play-lost-seat-left-out = The rematch has gone ahead without you
play-home = Home
