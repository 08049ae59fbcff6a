### The replay of a game, with its disputes.

replay-replay = Replay
replay-side = Side
replay-spectator = Spectator
replay-open-cards = Open cards
replay-controls = Replay controls
replay-rounds = Rounds
replay-round =
    { $round ->
        [0] Start
       *[other] Round { $round }
    }
replay-faults =
    { $count ->
        [one] { $count } fault
       *[other] { $count } faults
    }
replay-moment = Moment
replay-back = Step back
replay-forward = Step forward
replay-back-to-mark = Previous fault, call or challenge
replay-forward-to-mark = Next fault, call or challenge
replay-keys = ← → step · with Shift, to a mark
replay-mark-fault = fault
replay-mark-window = still open
replay-mark-call = call
replay-mark-upheld = caught
replay-mark-dismissed = false alarm
replay-annotation = What happened
replay-arrived = reached the server at
replay-window-opens = Open to challenge from
replay-window-closes = Until
replay-still-open = { $name } has a fault open
replay-decided-by = Decided by
replay-whole-round = The whole round
replay-result = Result
replay-player = Player
replay-as-played = As played
replay-as-ruled = As ruled
replay-voided = The game is void.
replay-abandoned = The game was abandoned.
replay-no-disputes = Nobody has disputed anything.
replay-dispute = Dispute this
replay-share = Share
replay-share-moment = Share this moment
replay-private-game = The game is private, so this link opens only for its players and referees.
replay-open-to-all = Whoever has this link can replay the whole game.
replay-make-link = Make a link for anyone
replay-links = Links for anyone
replay-revoke = Revoke
replay-record = Download
replay-download-record = Download the signed record
replay-not-over = This game is not over
replay-why-not = The replay would show hidden cards, so it opens when the game ends.
replay-up-to-look = You see it as far as your last look.
replay-show-moment = Show the moment
