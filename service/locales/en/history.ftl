### The history of a tournament or a league.

## Sentences. $items lists all that one change did of that kind, and $count is how many those are.

history-tournament_created = The tournament was created.
history-league_created = The league was created.
history-settings = Settings changed. { $items }
history-renamed = Renamed: { $items }
history-invite_renewed = The invitation was replaced, so the old one admits nobody.
history-external_id = The tournament's external id was changed.
history-their_id = External id changed: { $items }
history-cancelled = Cancelled, so nothing in it counts.
history-reopened = Reopened.
history-ended = The tournament was finished early.
history-start_reached = The time of the automatic start came.
history-start_missed = Too few had entered for the automatic start, so signing up went on.
history-staff = Staff changed. { $items }
history-entered = Entered: { $items }
history-status = Status changed. { $items }
history-joined = Joined the league: { $items }
history-guested = Entered one of its tournaments for the first time: { $items }
history-restored = Back in the league: { $items }
history-moved = Division changed. { $items }
history-left = No longer in the league: { $items }
history-named = Name or club changed: { $items }
history-linked = Linked to an account. { $items }
history-released = Unlinked from any account, and given a new claim link: { $items }
history-merged = Merged: { $items }
history-unmerged = Merge undone: { $items }
history-asked = { $items }
history-request_dropped = No longer asking for a guest’s place: { $items }
history-round_seated =
    { $count ->
        [one] Round { $round } was seated, at one table.
       *[other] Round { $round } was seated, at { $count } tables.
    }
history-final_seated = The final was seated, as round { $round }.
history-round_cancelled = The seating of round { $round } was cancelled.
history-reseated = Seating changed. { $items }
history-reported = Result reported. { $items }
history-result = Result recorded. { $items }
history-confirmed = Reported result confirmed. { $items }
history-corrected = Result changed. { $items }
history-result_deleted = Result deleted. { $items }
history-penalty_given = Penalty given. { $items }
history-penalty_lifted = Penalty lifted. { $items }
history-season_closed =
    { $count ->
        [0] Season { $season } was closed.
       *[other] Season { $season } was closed, and divisions changed. { $items }
    }
history-season_reopened =
    { $count ->
        [0] Season { $season } was reopened.
       *[other] Season { $season } was reopened, and divisions changed back. { $items }
    }

## Parts of sentences

history-change = { $before } → { $after }
history-labelled = { $label }: { $value }
history-and_more = { $items } and { $count } more
history-quoted = “{ $text }”
history-erased = (erased)
history-pair_merged = { $name } into { $other }
history-pair_unmerged = { $name } and { $other } are two people again
history-pair_asked = { $name } asked for the place of the guest { $other }.
history-table = Round { $round }, table { $table }
history-gone = A table of a cancelled round
history-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    } { $name }
history-void = void
history-nobody = not played
history-dated = { $places } (played { $time })
history-no_debts = { $places } (no debts)
history-walkover = { $places } (walkover)
history-penalty = −{ $points } for { $why }

## Values

history-yes = yes
history-no = no
history-none = none
history-all = all
history-beer = a beer
history-usual = the usual
history-no_role = no role
history-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
history-minutes = { $count } min
history-seconds = { $count } s
history-value_organiser = organiser
history-value_referee = referee
history-value_active = playing
history-value_withdrawn = withdrawn
history-value_disqualified = disqualified
history-value_removed = removed
history-value_round_robin = round robin
history-value_swiss = Swiss
history-value_knockout = knockout
history-value_online = online
history-value_offline = real cards
history-value_open = open
history-value_invited = by invitation
history-value_pub = pub
history-value_strict = strict
history-value_free = free
history-value_draw = costs a card
history-value_at_deal = the cards at the last deal
history-value_after_loss = the cards left after the last round

## Settings

history-setting_format = Format
history-setting_rounds = Rounds
history-setting_final = Final
history-setting_venue = Played
history-setting_seats = Table size
history-setting_mode = Mode
history-setting_public = Listed publicly
history-setting_signup = Sign-up
history-setting_cap = Most players
history-setting_require_login = Login needed
history-setting_allow_bots = Bots allowed
history-setting_auto_advance = Next round starts by itself
history-setting_check_in_ms = Time to check in
history-setting_round_ms = Time limit of a round
history-setting_window_ms = Time to play each round
history-setting_turn_ms = Time for a turn
history-setting_closing_ms = Time to answer a closing
history-setting_pause_ms = Pause after a move
history-setting_break_ms = Break to read the count
history-setting_forfeit = Played for
history-setting_starts_at = Date
history-setting_auto_start = Starts by itself
history-setting_place = Place
history-setting_description = Description
history-setting_divisions = Divisions
history-setting_best_of = Results that count
history-setting_movers = Players who go up and down
history-setting_rule_starting_cards = Starting cards
history-setting_rule_rounds = Most deals in a match
history-setting_rule_eight_answers_eight = An eight answers an eight
history-setting_rule_stops_stack = Each ace or eight stops one more player
history-setting_rule_false_challenge = A false alarm
history-setting_rule_ranking = Places go by
