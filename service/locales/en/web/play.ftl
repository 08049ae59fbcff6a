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
play-hurry = Time is nearly up.
play-moves-lost = The server lost the last moves. Play goes on from here.
play-dealt = Round { $round }: { $who } deals.
play-hands-pass = Fero! Everyone passes their hand on.
play-challenge = Challenge
play-risks-card = risks a card
play-watching = You are watching
play-watching-explained = The players’ cards stay hidden until the count.

# Two short lines at the head of the table.
play-score-is = Score = starting cards
play-score-none = None left, and you lose
play-scoreboard = Scores
play-score-explained = Your score is your starting cards: how many you are dealt each round. Whoever has none left loses the match.
play-score-drops = Hold the most points when a round ends, and it drops by one: by two for over 100 points, three for over 200, and so on. Being caught breaking a rule costs one.
play-score-rounds = It ends after round { $rounds } at the latest.
play-score-dealer = Dealt this round, and wears the “{ $mark }”
play-score-brink = One lost round from defeat

play-menu = This table
play-history = What happened
play-prices = What the cards cost
play-sound = Sound and vibration
play-goes-on = The game goes on while you look elsewhere.
play-points-are-bad = Points are bad: whoever holds the most when a round is closed loses it.
play-you-hold =
    You hold { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
play-challenging = Challenging
play-challenge-explained = Seen someone break a rule? Challenge them before the next player moves, and they lose the round.
play-false-alarms-left =
    { $count ->
        [0] You have no more challenges this round.
        [one] One more false alarm, and you cannot challenge again this round.
       *[other] After { $count } more false alarms you cannot challenge again this round.
    }
play-rules = How to play
play-resign = Resign
play-really-resign = Resign from the match?
play-resigning = You take the worst place that is still free, and cannot come back. This round is not counted. The others play on if enough of them are left.

play-lost-seat-unseated = You no longer sit at this table
play-lost-seat-left-out = The rematch has gone ahead without you
play-home = Home
