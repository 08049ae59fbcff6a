## A request that cannot be decoded. $diagnostic is msgspec's, in English.

correct-part =
    Correct { $part ->
       *[body] the body
        [query] the query
        [message] the message
        [header] the header
    }:
malformed = { correct-part } { $diagnostic }.

## A field that breaks a limit: $field and $limit. The diagnostic says both in English.

malformed-too_short = { malformed }
malformed-too_long = { malformed }
malformed-wrong_form = { malformed }
malformed-too_small = { malformed }
malformed-not_above = { malformed }
malformed-too_big = { malformed }

## A value that fails one of our own checks. $cause is one of the sentences below it.

malformed-invalid = { correct-part } { $cause }
invalid-long_name = Shorten the name to { $most } characters.
invalid-query_or_user_code = Give either `query` or `user_code`
invalid-control_character =
    Remove the control character { $character } from { $field ->
        [none] the name
       *[other] `{ $field }`
    }.
invalid-nothing_visible =
    Write something visible in { $field ->
        [none] the name
       *[other] `{ $field }`
    }.
invalid-incomplete_deck = Deck { $deck } must hold each card once, but lacks { $card }.
invalid-too_many_dealt = `starting_cards` may add up to { $most } at most.
invalid-no_such_dealer = `practice.dealer` must be a seat from 0 to { $last }.
invalid-no_such_scripted_seat = Each `seat` in `practice.script` must be from 0 to { $last }.
invalid-starting_cards_per_seat = `practice.starting_cards` must hold { $seats } numbers, one per seat.
invalid-rounds_missing = Say how many `rounds` there are.
invalid-name_and_player = Give only one of `name`, `member` and `player`.
invalid-points_too_precise = Give `points` to two decimal places at most.
invalid-year = Check the year: it must be from { $first } to { $last }.
