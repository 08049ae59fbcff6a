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
undo-cancel-tournament-detail = Its results stop counting, games in play are called off, and only its staff still have it listed. Nothing is deleted: you can reopen it on this page.
