### The events of a game, as its history lists them and a screen reader speaks them.

narration-joins = { $who } sits down.
# The card follows this text.
narration-deals = { $who } deals and turns up
narration-to-match = (follow: { $card })
# The cards follow this text.
narration-lays = { $who } lays
narration-names = and names { $what }
narration-draws =
    { $count ->
        [one] { $who } draws a card
       *[other] { $who } draws { $count } cards
    }
narration-pays = { $who } draws a card for it
narration-stands = { $who } stands
narration-calls = { $who }: “Last card!”
narration-accepts = { $who } accepts the close
narration-leaves = { $who } leaves the match
narration-time-ran-out = (out of time)
narration-catches = { $who } catches { $whom }: { $fault }.
narration-false-alarm = { $who } challenges { $whom }. False alarm!
narration-loses =
    { $count ->
        [one] { $who } loses a starting card.
       *[other] { $who } loses { $count } starting cards.
    }
narration-starts-clock = { $who } puts { $whom } on a clock.
# $who is a list of names.
narration-withheld = The cards are shuffled without a share from { $who }.
narration-event-entropy_awaited = The cards are being shuffled.
narration-event-break_ended = The break is over.
narration-event-hands_passed = Fero! Every hand moves on.
narration-event-pile_shuffled = The pile is shuffled into a new stock.
narration-event-clock_restarted = The clock starts again.
narration-event-time_added = The server was down, so the time limit is extended.
narration-event-game_paused = A referee has stopped play.
narration-event-game_resumed = Play goes on.
narration-event-referee_looked = A referee has looked at the cards.
narration-event-game_finished = The match is over.
narration-fault-did_not_wait = not waiting for a decision
narration-fault-out_of_turn = playing out of turn
narration-fault-drew_twice = drawing twice
narration-fault-no_rychlik = a rychlík without the right to one
narration-fault-mixed_ranks = mixed ranks
narration-fault-ignored_penalty = ignoring a penalty
narration-fault-does_not_fit = a card that does not fit
narration-fault-missed_call = not calling “last card”
