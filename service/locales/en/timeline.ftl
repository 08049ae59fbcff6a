## A game, told event by event. $cards is a list of `card-object`.
## $seq is an event's number, or 0 for a reader who is shown no numbers.

timeline-and = { $head } and { $last }
timeline-or = { $head } or { $last }
timeline-duration = { NUMBER($seconds, minimumFractionDigits: 3) } s

## Events

timeline-created = The table is set, and the shuffle is sealed.
timeline-rule_starting_cards = House rule: everyone starts with { card-count-object } (H1).
timeline-rule_rounds = House rule: round { $count } is the last (H2).
timeline-rule_eight_answers_eight = House rule: an eight answers an eight (H3).
timeline-rule_stops_stack = House rule: each ace or eight stops one more player (H4).
timeline-rule_false_challenge = House rule: a false challenge costs a card (H5).
timeline-rule_ranking = House rule: places go by the starting cards left after the last round (H6).
timeline-shrunk = The match starts with the { $count } who have come.
timeline-entropy_awaited = The seats are fixed, and the shuffle waits for a share from: { $names }.
timeline-entropy_revealed = { $name } adds their share to the shuffle.
timeline-entropy_withheld = The cards are shuffled without a share from: { $names } (D8).
timeline-ready = { $name } is ready.
timeline-break_ended = The break is over.
timeline-stops = That stops the next { $count } players (H4).
timeline-for_challenge = That is the price of the false challenge (H5).
timeline-clock_started = { $name } puts { $against } on a clock (T8).
timeline-extended = The server was down, so the clock gets that time back.
timeline-left_removed = { $name } is no longer on this server, and leaves the match.
timeline-round_limit = That was the last round, so the starting cards left decide (H2).
timeline-only_bots = Only house bots are left (T2).
timeline-joined = { $name } sits down.
timeline-vacated = { $name } gets up.
timeline-cut = The cut: { $cuts }. { $name } deals.
timeline-cuts = { $name } shows { card-object }
timeline-cut_again = { $head }. On the tie, { $last }
timeline-dealt = Round { $number }: { $name } deals. Turned up: { card-name }.
timeline-dealt_shown = The card to match: { card-name }.
timeline-dealt_passed = The hands pass one seat clockwise (D4).
timeline-holds = { $name } holds { $cards }.
timeline-holds_nothing = { $name } holds nothing.
timeline-played = { $name } lays { $cards }.
timeline-names = The demand is now { demand-object }.
timeline-closes = That closes the round.
timeline-reverses = The direction of play changes.
timeline-passed = Every hand passes one seat on (C7).
timeline-shuffled = The pile is shuffled into a new stock.
timeline-drew = { $name } draws { card-count-object }.
timeline-drew_these = { $name } draws { card-count-object }: { $cards }.
timeline-drew_nothing = { $name } finds no card left to draw (P7).
timeline-stood = { $name } stands.
timeline-called = { $name } calls "last card".
timeline-called_late =
    { $seq ->
        [0] Too late: the time to call had ended { $ago } earlier (L2).
       *[other] Too late: the time to call ended at event { $seq }, { $ago } earlier (L2).
    }
timeline-accepted = { $name } accepts the close.
timeline-challenged = { $name } challenges { $against }.
timeline-counted = The hands are counted.
timeline-left_resigned = { $name } resigns.
timeline-left_timeout = That makes three turns running, so { $name } leaves the match (T2).
timeline-timeout = Time ran out.
timeline-restarted = The server was down, so the clock starts again.
timeline-time_added = The server was down, so the time limit is extended (T5).
timeline-history_lost = The server lost its last moves, and they do not count.
timeline-exposed = The ending was lost after the cards had been shown, so the game is abandoned.
timeline-paused = The referee, { $name }, pauses the game.
timeline-resumed = The referee, { $name }, resumes the game.
timeline-looked = The referee, { $name }, looks at all the cards.
timeline-finished = The match is over: { $places }.
timeline-finished_as_played = The match is over. As played: { $places }.
timeline-amended = A referee has since amended the places: { $places }.
timeline-voided_since = A referee has since voided the game, so nothing is owed.
timeline-beer = { $buyer } buys a beer for { $drinker }.
timeline-forfeit = { $buyer } owes { $drinker } the forfeit.
timeline-deserted = Everyone has left, and the game is abandoned.
timeline-idle = Nothing has happened for a week, and the game is abandoned.
timeline-time_limit = The time limit has passed, so the starting cards left decide (T5).
timeline-released = Not coming: { $names }.
timeline-left_dismissed = { $name } is out of the tournament, and leaves the match.
timeline-no_show = Too few players have come, and the game is abandoned.
timeline-called_off = The tournament calls this game off.
timeline-count_overtime = The time limit is long past: the round is counted as it is (T5).
timeline-voided = A referee voids the game.

## What came of a challenge or a count, as the table is told. $deed is one of the next two.

timeline-laid = { $name } laid { $cards }
timeline-took = { $name } drew
timeline-why_did_not_wait = { $deed } while { $turn } was still deciding.
timeline-why_out_of_turn = { $deed } when it was { $turn }'s turn.
timeline-why_drew_twice = { $deed } again, instead of laying the card or calling.
timeline-why_no_rychlik = { $deed } at once, with too few starting cards.
timeline-why_mixed_ranks = { $deed } at once.
timeline-why_ignored_penalty =
    { $count ->
        [0] { $deed } instead of standing.
       *[other] { $deed } instead of drawing { card-count-object }.
    }
timeline-why_does_not_fit = { $deed } when the demand was { demand-object }.
timeline-why_missed_call = { $name } had one card, and had not called when { $turn } laid { $cards }.
timeline-caught = Upheld: { fault-name } ({ $rule }).
timeline-false_alarm = False alarm!
timeline-points = Points: { $sums }.
timeline-loses =
    { $count ->
        [one] { $name } loses a starting card.
       *[other] { $name } loses { $count } starting cards.
    }

## Faults and challenges. $span and $ago are a `timeline-duration`.

timeline-fault = { $name } is at fault: { fault-name } ({ $rule }).
timeline-demand = The demand was { demand-object }.
timeline-was_legal = The rules allowed { $name } { $options }.
timeline-or_else = { $head }, or { $last }
timeline-may_lay = to lay { $cards }
timeline-may_draw = to draw
timeline-may_stand = to stand
timeline-may_call = to call
timeline-may_wait = only to wait
timeline-punished =
    { $seq ->
        [0] The fault was challenged after { $span }.
       *[other] The fault was challenged after { $span }, at event { $seq }.
    }
timeline-played_out =
    { $seq ->
        [0] The fault was open for { $span }, until it was played out (F4).
       *[other] The fault was open for { $span }, until event { $seq } played it out (F4).
    }
timeline-round_ended =
    { $seq ->
        [0] The fault was open for { $span }, until the round ended.
       *[other] The fault was open for { $span }, until the round ended at event { $seq }.
    }
timeline-open = The fault can still be challenged.
timeline-is_upheld = Upheld.
timeline-is_dismissed = Dismissed.
timeline-upheld =
    { $seq ->
        [0] The fault ({ fault-name }, { $rule }) was still open after { $ago }. { $name } loses a starting card (F5).
       *[other] The fault at event { $seq } ({ fault-name }, { $rule }) was still open after { $ago }. { $name } loses a starting card (F5).
    }
timeline-too_late =
    { $seq ->
        [0] The fault ({ fault-name }) had been played out { $ago } earlier (F4).
       *[other] The fault at event { $seq } ({ fault-name }) had been played out by event { $closed }, { $ago } earlier (F4).
    }
timeline-time_to_call = { $name } still had time to call (L2).
timeline-called_in_time =
    { $seq ->
        [0] { $name } called in time (L2).
       *[other] { $name } called in time, at event { $seq } (L2).
    }
timeline-no_fault = { $name } has committed no fault in this round (F6).

## The count

timeline-count_empty = no cards, 0
timeline-count_card = { $points } ({ card-name })
timeline-count_double = { $sum }, doubled to { $points }
timeline-count_closer = { $name } closed the round, and so cannot lose (S3).
timeline-count_too_long = Nobody has closed the round in 700 plays and draws (T3).
timeline-count_doubled = The ober of hearts doubles every sum (S2).
timeline-count_most_cards = On equal sums, whoever holds more cards loses (S3).
timeline-count_loses = { $name } has the highest sum, { $points }, and loses { card-count-object } (S4).
timeline-count_twice = A loss that is shared under the ober of hearts is doubled (S5).

## Rulings

timeline-ruling_dismiss = Ruling { $number }, by { $name }: the dispute over event { $seq } is dismissed.
timeline-ruling_amend = Ruling { $number }, by { $name }, on event { $seq }: the places are { $places }.
timeline-ruling_void = Ruling { $number }, by { $name }, on event { $seq }: the game is void.
