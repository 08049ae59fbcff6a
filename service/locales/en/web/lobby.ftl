### The list of games.

lobby-lobby = Lobby
lobby-new-game = New game
lobby-public-games = Public tables
lobby-your-games = Your games
lobby-no-public-games = No such table just now. Start one yourself.
lobby-no-games-yet = You have not played yet.
lobby-more = Show more
lobby-show = Show
lobby-seats = Seats
lobby-mode = Mode
lobby-any = All
lobby-joinable = Free seat
lobby-status-waiting = Waiting
lobby-status-playing = Playing
lobby-status-finished = Over
lobby-status-abandoned = Abandoned
lobby-mode-pub = Pub
lobby-mode-strict = Strict
lobby-practice = Practice
lobby-voided = Voided
lobby-amended = Amended
lobby-join = Join
lobby-watch = Watch
lobby-resume = To the table
lobby-replay = Replay
lobby-free =
    { $count ->
        [one] { $count } seat free
       *[other] { $count } seats free
    }
lobby-place =
    { $place ->
        [1] 1st place
        [2] 2nd place
        [3] 3rd place
       *[other] { $place }th place
    }
