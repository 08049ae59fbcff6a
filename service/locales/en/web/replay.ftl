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
replay-event = Event { NUMBER($event, useGrouping: 0) }
replay-event-of = Event { NUMBER($event, useGrouping: 0) } of { NUMBER($last, useGrouping: 0) }
replay-back = Previous event
replay-forward = Next event
replay-back-to-mark = Previous fault, call or challenge
replay-forward-to-mark = Next fault, call or challenge
replay-keys = ← → step · with Shift, to a mark
replay-mark-fault = fault
replay-mark-window = window
replay-mark-call = call
replay-mark-upheld = caught
replay-mark-dismissed = false alarm
replay-annotation = What happened
replay-arrived = reached the server at
replay-window-opens = Window opens
replay-window-closes = Window closes
replay-still-open = { $name } has a fault open
replay-decided-by = Decided by
replay-whole-round = The whole round
replay-result = Result
replay-player = Player
replay-as-played = As played
replay-as-ruled = As ruled
replay-voided = The game is void.
replay-abandoned = The game was abandoned.
replay-ruling = Ruling by { $name }
replay-verdict-dismiss = Dismissed
replay-verdict-amend = Places amended
replay-verdict-void = Game voided
replay-replaced = Replaced
replay-disputes = Disputes
replay-no-disputes = Nobody has disputed anything.
replay-dispute = Dispute this
replay-dispute-latest = Dispute what just happened
replay-disputing = Dispute event { NUMBER($event, useGrouping: 0) }
replay-reason = What is wrong?
replay-readers = A referee will read it, and so will the other players.
replay-open-dispute = Open the dispute
replay-dispute-opened = The dispute is open.
replay-add-statement = Give your side
replay-statement = Your statement
replay-send = Send
replay-share = Share
replay-share-moment = Share this moment
replay-private-game = The game is private, so this link opens only for its players and referees.
replay-open-to-all = Whoever has this link can replay the whole game.
replay-make-link = Make a link for anyone
replay-links = Links for anyone
replay-revoke = Revoke
replay-record = Record
replay-download-record = Download the signed record
replay-not-over = This game is not over
replay-why-not = The replay would show hidden cards, so it opens when the game ends.
replay-up-to-look = The game is still on. You can see it up to your last look at the cards.
replay-to-table = To the table
