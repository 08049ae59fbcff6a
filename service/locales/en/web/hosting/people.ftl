### A league's members and a tournament's entrants.

## Adding

people-club-optional = Club, if any
people-suggestions = Similar names
people-tap-to-add = tap to add
people-already-in = already on the list
people-former = not a member now
people-namesake = Add another person of that name
people-double = Is { $name } someone you have already?
people-double-hint = If so, do not add them twice: their results would be split.
people-add-as-typed = Add { $name } as a new person
people-queue = Not added yet
people-adding-one = Adding { $name }…
people-not-added = Not added: { $name }
people-do-not-add = Do not add
people-pick = Pick members
people-bring-back = Bring back former members
people-ticked = Ticked: { $count }
people-nobody-to-pick = Everyone whom the league knows is on the list already.

## Correcting

people-no-account = no account yet
people-has-account = has an account
people-account = account: { $account }
people-for-league-organisers = Only the league’s organisers can rename or merge people, or replace their links.
people-rename = Change the name or club
people-now = Now: { $facts }
people-gone = { $name } has been merged or removed.
people-release = Unlink the account
people-release-hint = The account will stop being { $name } here. The results stay, and you get a new claim link for the right person. If this was a mistake, hand that link to the same account.
people-new-link = Replace the claim link
people-new-link-hint = The old link will stop working, on printed slips too. You get a new one to hand over.
people-merge = Merge with a double
people-merge-with = Who is the same person as { $name }?
people-nobody-else = There is nobody else.
people-merge-title = Make them one person
people-which-name = Which name and club stay?
people-account-stays = The account of { $account } stays linked.
people-two-accounts = The account of { $kept } stays linked. That of { $dropped } can no longer play here.
people-link-stays = Neither has an account. The claim link of { $name } is the one to use.
people-merge-hint = Points, ratings, statistics and beers are put together. You can undo it in this person’s menu.
people-merge-them = Merge
people-merged = They are now one: { $name }
people-unmerge = Undo the merge with { $name }
people-unmerge-hint = { $name } and { $other } will be two people again, each with the results that were entered for them. You can merge them again.
people-unmerge-them = Undo the merge
people-remove-entrant = Remove from the list
people-remove-entrant-hint = Only for someone who has not played. If they are seated, their table goes on without them. To undo it, add them again.
people-remove-member-hint = They leave the league and its fixtures. Their results are kept, and “{ people-bring-back }” undoes it.

## Asking for a place

people-on-the-list = Are you on the list?
people-on-the-list-hint = If the organiser has put you down already, tap your name, so that your results stay together.
people-not-on-the-list = I am not on the list
people-waiting = Waiting for the organiser
people-waiting-hint = You have said that you are { $place }. Once an organiser approves, that place and its results are yours.
people-take-back = Take it back
people-take-back-hint = You will stay in, as a new person: { $name }.
people-asks = { $name } asks for the place of { $place }
people-asks-for = asks for the place of { $place }
people-asks-hint = Approve if they are one person. Decline, and they are two. Until you answer, they get one seat.
people-asks-league = An organiser of the league must answer. Until then, they get one seat.
people-approve = Approve
people-decline = Decline
people-approved = { $place } now has an account. To undo it, undo the merge in their menu.
people-declined = { $name } stays, as another person.
people-request-gone = That request has been answered or taken back.

## Rosters

people-import-roster = Import a roster
people-roster-file = A CSV, text or spreadsheet file
people-roster-pasted = Or paste the names, one to a line
people-roster-missing = Choose a file, or paste the names.
people-preview = Preview
people-reading = Reading…
people-adding = Adding…
people-layout = Wrong names, clubs or letters?
people-sheet = Sheet
people-name-column = Column with the names
people-second-column = Rest of the name, such as the surname
people-club-column = Column with the clubs
people-column = Column { $number }
people-choose = Choose…
people-none = None
people-encoding = Encoding, if the letters look wrong
people-automatic = Detect it
people-which-sheet = Several sheets have names. Choose the sheet.
people-which-column = It is unclear which column holds the names. Choose it.
people-unclear-encoding = The file’s encoding is unclear. Choose one, and check the letters. For a Czech list, try WINDOWS-1250 first.
people-which-encoding = The file is not in that encoding. Choose another.
people-rows-likely = Perhaps someone you have: { $count }
people-rows-skipped = Skipped (tick to add): { $count }
people-rows-new = New: { $count }
people-rows-known = Known from before: { $count }
people-rows-entered = Already on the list: { $count }
people-row = Row { NUMBER($row, useGrouping: 0) }
people-means = It is { $name }
people-who-is = Who is { $name }?
people-is-it = { $names }? Choose…
people-someone-new = It is someone new
people-other-person = Namesake
people-all-same = All are as suggested
people-all-new = All are new people
people-unanswered =
    { $count ->
        [one] First say who is meant in { $count } row.
       *[other] First say who is meant in { $count } rows.
    }
people-too-many-choices = One import cannot hold more choices about single rows. Answer the rest all at once, or correct those rows in the file.
people-leave-out = Leave out row { NUMBER($row, useGrouping: 0) }
people-save-clubs = Nobody to add: save their clubs
people-import =
    { $count ->
        [0] Nobody to add
        [one] Add { $count } person
       *[other] Add { $count } people
    }
