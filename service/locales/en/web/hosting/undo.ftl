### Changing settings, and taking back mistakes.

undo-save = Save
undo-yes = yes
undo-no = no
undo-fixed = A round has been seated, so the format, the cards and what the loser owes are fixed.
undo-settings-changed = Not saved: someone changed the settings while you had them open.
undo-settings-kept = The form now has their changes, with yours on top. Check it, and save again.

undo-finish-detail = No more rounds are seated. You can reopen it under More.
undo-reopen-tournament = Reopen the tournament
undo-add-round = Play another round
undo-really-add-round = Add round { $round }?
undo-add-round-detail = The tournament goes on, and the standings are no longer final. To take this back, cancel the round if it is seated, and lower the number of rounds in the plan.
undo-really-cancel = Cancel “{ $name }”?
undo-cancel-tournament = Cancel the tournament
undo-cancel-tournament-detail = Its results stop counting, games in play are called off, and it is listed only for its staff, under “{ host-your-tournaments }”. Nothing is deleted: you can reopen it on this page.
undo-cancelled = Cancelled
undo-tournament-cancelled = This tournament has been cancelled. Nothing in it counts.
undo-finished-early = The tournament was finished early.

undo-renew = Replace the link
undo-really-renew = Replace the invitation?
undo-renew-detail = The old link and its printed codes will admit nobody, for good. Those who are in stay in.

undo-table-changed = This table has changed since you looked, so nothing was done.
undo-result-is = Its result: { $order }.
undo-no-result = It has no result, and seats { $names }.
undo-save-again = Your places are still above. Save again to make them the result.
undo-withdrew-meanwhile = Withdrawn since you opened this: { $names }. Check the places, and save again.
undo-excused = Withdrawn, or seated at another table too: { $names }. They count as absent unless you tap their name.
undo-delete-result = Delete the result
undo-delete-reports = Delete the reports
undo-really-delete = Clear table { NUMBER($table, useGrouping: 0) } of round { $round }?
undo-delete-detail = The table will wait for a result, and no round is seated until it has one. To take this back, enter the places again.
undo-walkover = A walkover: the game was not played.
undo-timed-out = No result came by the deadline, so all score 0.
undo-round-open = Round { $round } is missing a result.
undo-show-round = Show it

undo-seats-changed = Not swapped: these tables have changed since you looked.
undo-seated-again = This round has been seated anew since you looked, so it was not cancelled.
undo-seated-already = Someone has seated this round already.
undo-cancel-round-detail = Its tables are dissolved, and any printed sheets no longer hold. You can then seat it again.
undo-reseat = { $round }: a correction changes who goes on
undo-reseat-in = Should be in it: { $names }
undo-reseat-out = Should not be: { $names }
undo-reseat-swap = Seat { $coming } in place of { $going }
undo-reseat-anew = Cancel the round, to seat it again
undo-reseat-blocked =
    { $count ->
        [one] To change the seating, first delete what has been entered at table { $tables } ({ $round }).
       *[other] To change the seating, first delete what has been entered at tables { $tables } ({ $round }).
    }
undo-reseat-late = The round has been played online, so its seating stays.

undo-move-deadline = Move the deadline
undo-new-deadline = New deadline
undo-deadline-hint = In your time zone. Each later round gets as much time as this one.
undo-deadline-needless = Nothing was changed: no table is waiting to play now.
undo-deadline-changed = Not saved: things have changed since you looked. Round { $round } now ends on { $time }. Save again to move that.

undo-league-settings = Settings
undo-league-settings-hint = Closed seasons stay as they are. House rules are for games and tournaments made from now on.
undo-cancel-league = Cancel the league
undo-cancel-league-detail = Nobody can join or play in it, and only its organisers still have it listed. Nothing is deleted: you can reopen it on this page.
undo-league-cancelled = This league has been cancelled.
undo-reopen-league = Reopen the league
undo-release-staff-detail = They can no longer enter results or run this tournament. An organiser can appoint them again.
undo-release-detail = They also stop running all of the league’s tournaments and fixtures, even those that they created. If they play in it, they still do. Any organiser can appoint them again.

undo-past-season = Season { $season } (closed)
undo-past-arrows = Those who are marked changed division when this season closed.
undo-close-season-detail = Those who are marked Up or Down change division. You can reopen it until the next season has a tournament.
undo-season-moved = Nothing was closed: someone got there first, and the open season is now { $season }.
undo-reopen-season = Reopen season { $season }
undo-really-reopen-season = Reopen season { $season }?
undo-reopen-season-detail = Everyone goes back to the division they had in it, and its settings for the table return. You can close it again.
