### Joining a table, and its waiting room.

waiting-seat-kept = There is a seat for you at the table.
waiting-sit-down = Take a seat
waiting-too-late = No seat is left, but you can watch.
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
