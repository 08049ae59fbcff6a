### Joining a table, and its waiting room.

waiting-sit-down = Take a seat
waiting-waiting-for =
    { $count ->
        [one] Waiting for one more
       *[other] Waiting for { $count } more
    }
waiting-shuffling = Shuffling the cards…
waiting-free-seat = Free seat
waiting-not-here = not here yet
waiting-check-in = Check in
waiting-check-in-ends = Time left to check in:
waiting-check-in-means = Check in only when you can play. The game starts as soon as everyone is checked in, even if you have left this page. Until then you can check out.
waiting-checked-in = You are checked in
waiting-checked-in-means = The game starts as soon as everyone is checked in, even if you have left this page. If you have to go, check out: the seat stays yours.
waiting-check-in-all-or-none = A check-in lasts until { $until }. If the game has not started by then, nobody at this table scores.
waiting-check-in-or-left-out = Check-in closes on { $until }. Whoever is not checked in by then is left out of this game.
waiting-check-out = Check out
waiting-count-me-in = Count me in
waiting-start-with-bots = Start with bots
waiting-add-bot = Add a bot
waiting-bot-level = How well the bots play
waiting-start-with = Start with { $count }
waiting-bots-in-their-seats =
    { $count ->
        [one] Start with a bot in that seat
       *[other] Start with bots in their seats
    }
waiting-leave = Leave
waiting-invite-friends = Let your friends scan this
waiting-invite-by-login = Invite by login
waiting-login = Their login
waiting-login-hint = What they sign in with, not their name at the table.
waiting-invite = Invite
waiting-invited = { $who } is invited.
waiting-level-beginner = Beginner: makes mistakes
waiting-level-regular = Regular: plays soundly
waiting-level-expert = Expert: counts cards

## An invite link.

waiting-vacancy-free = There is a free seat at the table.
waiting-vacancy-begun = This game has started without you.
waiting-vacancy-over = This game is over.
waiting-vacancy-reserved = The seats at this table are reserved.
waiting-vacancy-members_only = This table is for a league’s members.
waiting-vacancy-unknown = This link leads to no table.
waiting-no-seat-begun = No seat is left. Ask your friends to invite you to the next one.
waiting-no-seat-over = Ask your friends for a link to their next one.
waiting-no-seat-reserved = It is a rematch or a tournament’s table, so only its own players can sit down.
waiting-no-seat-members_only = Join the league first, or sign in if you are a member.
waiting-no-seat-unknown = It may have been cut short when it was copied. Ask for it again.
waiting-watch = Watch
waiting-see-result = See the result
waiting-own-game = Start a game of your own
waiting-other-tables = Find a free seat

## A quick match.

waiting-looking = Looking for players…
waiting-bots-after = Bots take any seats that are still free after { $seconds } seconds.
waiting-stay-here = Your seat is kept only while you stay on this screen.
waiting-bots-now = Start now with bots
waiting-stop-looking = Stop looking
waiting-dealt-already = Too late: the cards were being dealt. The game is waiting for you on the home screen.
waiting-deadline-offline = Play and report by { $time }. A table with no result by then scores 0 for all.
waiting-deadline-online = Play by { $time }. Whoever has not checked in by then scores 0.
