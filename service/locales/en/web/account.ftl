### Signing in, and the account screen.

account-account = Your account
account-welcome = Pull up a chair
account-new-here = New here?
account-name-is-enough = A name is all it takes. You can add a login later.
account-become-player = Become a player
account-have-login = Been here before?
account-sign-in = Sign in
account-login = Login
account-login-hint = 3 to 32 characters: a–z, digits, dots and hyphens.
account-password = Password
account-new-password = New password
account-password-hint = At least 8 characters.
account-current-password = Current password
account-have-token = I have a token
account-token = Token
account-token-hint = Such as the one that “fero operator create” prints.
account-use-token = Use the token
account-carry-on = Continue
account-guest = Guest
account-operator = Operator
account-rename = Rename
account-save = Save
account-beer = Beer ledger
account-referee = Referee's queue
account-sign-out = Sign out
account-guest-warning = You have no login, so you could not get back to your games. Sign out anyway?
account-add-login = Add a login
account-why-login = For now you exist only in this browser. With a login you can play from anywhere.
account-change-login = Change login or password
account-change-warning = This signs you out everywhere else, and ends your apps' access, your other tokens and their webhooks.
account-login-saved = Your login is saved.
account-statistics = Statistics
account-games = Games
account-mean-points = Mean points
account-faults-made = Faults made
account-faults-punished = Times caught
account-faults-caught = Others caught
account-place =
    { $place ->
        [1] 1st place
        [2] 2nd place
        [3] 3rd place
       *[other] { $place }th place
    }
account-tokens = Devices and tokens
account-for-programs = For programmers
account-your-id = Your id
account-id-hint = Programs know you by it, and so does whoever runs this server.
account-this-browser = This browser
account-signed-in = Another sign-in
account-until = until { $time }
account-revoke = Revoke
account-really-revoke = Revoke “{ $name }”?
account-webhooks = Webhooks: { $count }
account-stops-webhooks = This also stops the webhooks that were made with this token ({ $count }).
account-new-token = New token
account-token-name = What is it for?
account-lasts = It lasts
account-lifetime-day = A day
account-lifetime-month = 30 days
account-lifetime-always = Until revoked
account-scope-profile = See your name and results
account-scope-read = See all that you do (your cards too)
account-scope-play = Play
account-scope-organise = Organise and referee
account-scope-account = Manage the account
account-make-token = Make the token
account-shown-once = Copy it now: it is shown only this once.
account-your-data = Your data
account-data-hint = Erasing removes your name, login and all that you wrote. Your games stay, nameless.
account-export = Download it all
account-erase = Erase my account
account-really-erase = Erase the account “{ $name }” for good?
account-signed-out-here = You are signed out in this browser. The server did not confirm it, so it may still list this device.
account-erased = Your account is erased.
