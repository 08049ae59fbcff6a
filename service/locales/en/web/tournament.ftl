### A tournament, its television page and its printed sheets.

tournament-tables = Tables
tournament-standings = Standings
tournament-players = Players
tournament-more = More
tournament-television = Television
tournament-league = League
tournament-round = Round
tournament-final = Final
tournament-round-of = Round { $round } of { $rounds }
tournament-table = Table { NUMBER($table, useGrouping: 0) }
tournament-table-in-round = Table { NUMBER($table, useGrouping: 0) }, round { $round }
tournament-progress =
    { $all ->
        [one] { NUMBER($done, useGrouping: 0) } of { $all } table in
       *[other] { NUMBER($done, useGrouping: 0) } of { $all } tables in
    }
tournament-status-withdrawn = Withdrawn
tournament-status-disqualified = Disqualified
tournament-save = Save

tournament-join-in = Fancy a game?
tournament-enter = Enter
tournament-by-invitation = By invitation only. Ask the organiser for the link.
tournament-knockout-begun = The knockout has begun. Only an organiser can add you now.
tournament-you-are-in = You are in. When you have a table, it will show here.
tournament-you-withdrew = You have withdrawn. Your points stand.
tournament-you-are-disqualified = You have been disqualified.
tournament-withdraw = Withdraw
tournament-really-withdraw = Withdraw from the tournament?
tournament-come-back = Come back
tournament-your-table = You are at table { NUMBER($table, useGrouping: 0) }
tournament-against = With { $names }
tournament-go-to-table = Go to your table
tournament-report = Report the result
tournament-change-report = Change the report
tournament-send = Send
tournament-awaits-confirmation = Reported. The staff will confirm it.

tournament-need-players = Add or invite at least three players to begin.
tournament-everyone-here = Is everyone here?
tournament-all-results-in = All results are in.
tournament-all-over = That was the last round.
tournament-who-won = Who won?
tournament-seat-first = Seat the first round
tournament-seat-next = Seat the next round
tournament-not-seated = No round has been seated yet.
tournament-only-unfinished = Only without a result
tournament-print-sheets = Print sheets
tournament-swap = Swap seats
tournament-swap-them = Swap
tournament-one-player = One player
tournament-other-player = The other
tournament-no-seat = no seat
tournament-cancel-round = Cancel the round
tournament-really-cancel = Take back the seating of round { $round }?

tournament-enter-result = Enter result
tournament-correct = Correct
tournament-play = Play
tournament-watch = Watch
tournament-see-game = See the game
tournament-voided = Voided by a referee.
tournament-own-table = Entered by someone who sat here.
tournament-reported-by = Reported by { $names }
tournament-reports-differ = The reports differ.
tournament-confirm = Confirm
tournament-left = Left
tournament-absent = Absent
tournament-tie = Tie
tournament-tied-with-previous = Tie with the one before: { $name }
tournament-tap-in-order = Tap the names, winner first. Tie shares the place of the one before.
tournament-start-again = Start again

tournament-player = Player
tournament-points = Points
tournament-opponents = Opponents
tournament-places-by-round = Places
tournament-first-places = First places
tournament-tie-break-hint = Ties go by the opponents’ mean points, then first places, then the lot. Tap a name for the workings.
tournament-find-me = Find me
tournament-results = Results
tournament-place-of = place { $place } of { $players }
tournament-not-played = did not play
tournament-total = Total
tournament-mean = Mean
tournament-first-tie-break = First tie-break: the opponents
tournament-later-tie-breaks = If still tied
tournament-value = Value
tournament-lot = Lot, lowest first
tournament-final-place = Place { $place } in the final, which counts before points.
tournament-reached = Reached round { $round }, which counts before points.

tournament-nobody-yet = Nobody yet
tournament-play-too = I’m playing too
tournament-manage = Manage
tournament-withdraw-them = Withdraw
tournament-reinstate = Reinstate
tournament-disqualify = Disqualify
tournament-really-disqualify = Disqualify { $name }?
tournament-import-roster = Import a roster
tournament-roster-file = A CSV, text or Excel file
tournament-roster-pasted = Or paste the names, one to a line
tournament-column = Column with the names
tournament-column-automatic = find it for me
tournament-column-hint = Its header, or its number from 1.
tournament-preview = Preview
tournament-roster-read =
    { $count ->
        [one] { $count } name, read as { $encoding }.
       *[other] { $count } names, read as { $encoding }.
    }
tournament-roster-read-under =
    { $count ->
        [one] { $count } name under “{ $column }”, read as { $encoding }.
       *[other] { $count } names under “{ $column }”, read as { $encoding }.
    }
tournament-import-them = Enter them all

tournament-penalties = Penalties
tournament-penalty = Penalty
tournament-no-penalties = None.
tournament-how-to-penalise = None. To give one, manage that person under Players.
tournament-give-penalty = Give a penalty
tournament-points-off = Points off (a win is worth 1)
tournament-reason = Reason
tournament-lift = Lift
tournament-staff = Staff
tournament-appoint = Appoint someone
tournament-appoint-them = Appoint
tournament-make-referee = Make a referee
tournament-make-organiser = Make an organiser
tournament-role = Role
tournament-player-id = Player id
tournament-player-id-hint = It is on their account page. Anyone who has entered can be appointed under Players.
tournament-release = Remove
tournament-really-release = Take { $name } off the staff?
tournament-plan = The plan
tournament-and-final = { $rounds } and a final
tournament-entry = Entry
tournament-open-to-all = Open to anyone with the link
tournament-change-plan = Change the plan
tournament-finish = Finish now
tournament-really-finish = End the tournament with the standings as they are?
tournament-downloads = Download as CSV
tournament-file-standings = Standings
tournament-file-results = Results
tournament-file-seating = Seating

tournament-scan-to-enter = Scan to enter
tournament-scan-to-follow = Open it on your phone
tournament-find-your-table = Find your table
tournament-winners = The winners
tournament-pause = Hold this page
tournament-sheets = Table sheets
tournament-claim-slips = Claim slips
tournament-print-claims = Print claim links
tournament-no-claims = There is no claim link to print.
tournament-slip-hint = Scan to take your place and see your table. For you alone.
tournament-more-slips = Next: { NUMBER($count, useGrouping: 0) } more
tournament-print = Print
tournament-back = Back
tournament-starting-cards = Starting cards, deal by deal
tournament-place = Place
tournament-sheet-hint = Sit in this order. Equal players share the better place: 1, 1, 3. Hand this in, or scan the code and report the result.
