### The menu, dialogs and errors of every screen.

shell-menu = Menu
shell-referee = Referee
shell-lobby = Lobby
shell-host = Events
shell-rules = Rules
shell-sign-in = Sign in
shell-reconnecting = Reconnecting…
shell-failed = That did not work
shell-home = Back to the start
shell-try-again = Try again
shell-offline = The server cannot be reached.
shell-close = Close
shell-cancel = Cancel
shell-go-back = Go back
shell-your-name = Your name
shell-who-are-you = What do they call you?
shell-carry-on = Continue
shell-have-login = I have a login
shell-link = Link
shell-qr-code = QR code of the link
shell-share = Share
shell-copy = Copy
shell-copied = Copied.
shell-copy-by-hand = It is selected: copy it from there.
shell-account-changed = The account in this browser has changed. Check it before you go on.
shell-signed-out = You are signed out.
shell-not-remembered = This browser does not let Fero remember you. Add a login before you close or reload the page.
shell-unanswered = The server did not answer, so that may or may not have worked. It is safe to try again.

## What is wrong with a field

shell-field-missing = Fill this in.
shell-field-unreadable = That is not complete, or has a slip in it.
shell-field-short = That is too short. The fewest characters allowed: { $count }.
shell-field-small = That must be at least { $limit }.
shell-field-big = That may be { $limit } at most.
shell-field-early = That is too early.
shell-field-late = That is too late.
shell-field-precise = Round that off.

## The call bar

shell-call-check-in = Check in at table { $table }!
shell-call-table = Round { $round }: you sit at table { $table }.
shell-call-turn = A table is waiting for you to play.
shell-call-invited = { $name } invites you to a game.
shell-call-go = Go there
shell-call-show = Show me
shell-call-later = Put this away
shell-notice-dispute_opened = A game of yours is disputed.
shell-notice-statement_added = A dispute over a game of yours has a new statement.
shell-notice-referee_looked = A referee has looked at the cards in a game of yours.
shell-notice-ruled = A referee has ruled on a game of yours.
shell-notice-dispute_to_referee = A new dispute has come to the referees.
shell-notice-statement_to_referee = A dispute in your queue has a new statement.
shell-notice-knocked_out = A tournament goes on without you.
shell-notice-back_in = You are back in a tournament.
