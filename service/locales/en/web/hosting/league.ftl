### A league, and the beer ledger.

league-table = Table
league-ratings = Ratings
league-events = Events
league-beer = Beer
league-members = Members
league-join = Join the league
league-joined = You are in the league.
league-organisers-invite = This league is by invitation, and only its organisers have the link that lets people in. Ask { $names } for it.
league-you-play-in = You play in division { $division }
league-division = Division { $division }
league-which-division = Division

league-season = Season
league-player = Player
league-results = Results
league-penalties = Penalties
league-points = Points
league-total = Total
league-dropped = Does not count
league-nobody = Nobody plays here yet.
league-up = ▲ Up
league-down = ▼ Down
league-all-count = Every result counts.
league-best-count =
    { $count ->
        [one] The best result counts.
       *[other] The best { $count } results count.
    }
league-arrows = Those who are marked change division when the season closes.
league-fill-divisions = Newcomers join the lowest division, and nobody goes up into an empty one. Move people under Members.
league-new-season = New season
league-close-season = Close the season
league-really-close-season = Close season { $season }, and open the next?

league-rating = Rating
league-games = Games
league-no-ratings = Ratings appear after the league’s first game.
league-rating-after =
    { $games ->
        [one] { $rating } after { $games } game
       *[other] { $rating } after { $games } games
    }
league-rating-hint = Large dots are wins. A rating starts low, and firms up with every game.
league-chart-label = Rating game by game, from { $first } to { $last }
league-game-by-game = Game by game
league-when = When
league-place = Place

league-new-fixtures = New fixtures
league-events-for-members = Only members see the league’s tournaments.
league-fixtures-hint = A round robin of one division. Each table plays when it suits them.
league-days-for-round = Days for each round

league-manage = Manage
league-move = Move
league-make-organiser = Make an organiser
league-organisers = Organisers
league-leave = Leave
league-really-leave = Leave the league?
league-remove = Remove from the league
league-release = Remove
league-really-release = Should { $name } stop being an organiser?

league-ledger = Beer ledger
league-ledger-lead = Last place buys one for the winner, who ticks it off. House bots do not count.
league-sign-in-for-beer = Sign in to see your beers
league-owed-to-you = Owed to you
league-you-owe = You owe
league-still-owed = Still owed
league-settled = Settled
league-all-square = All square.
league-nothing-paid = Nothing has been paid yet.
league-owes = { $debtor } owes { $creditor }
league-treated = { $debtor } treated { $creditor }
league-beers =
    { $count ->
        [one] { $count } beer
       *[other] { $count } beers
    }
league-paid = Tick off
league-one-paid = Tick one off
league-undo = Undo
league-no-longer-owed = No longer owed: the result was changed
league-really-undo = This is no longer owed, so it will leave the ledger. Was it never paid?
league-ticked-off = Ticked off
league-undone = Tick undone
