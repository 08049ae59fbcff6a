### The menu, dialogs and errors of every screen.

shell-menu = Main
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
