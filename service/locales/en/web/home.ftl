### The home screen.

home-motto = The loser buys the beer.
home-pitch = Follow suit or rank, close with an ober, and cheat if you dare.
home-play-bots = Play against bots
home-invite-friends = Invite friends
home-quick-match = Quick match
home-sign-in = Have a login? Sign in

home-settings = Table settings
home-seats = Players
home-mode = Rules
home-pub = Pub
home-strict = Strict
home-mode-hint = In a pub, a wrong card stands unless somebody notices. A strict table refuses it.
home-break-hint = A quick match always has the usual break. Against bots, that one stretches to a minute.
home-with-friends = With friends
home-turn = Time for a turn
home-no-clock = No clock
home-forfeit = Played for
home-beer = a beer
home-listed = Anyone may join or watch

home-waiting-for-you = Waiting for you
home-table = Table { NUMBER($table, useGrouping: 0) }
home-tournament-round = Tournament, round { $round }
home-to-table = To your table
home-invites-you = invites you to a game
home-join = Join
home-decline = Decline
home-bots = Against bots
home-your-table = Your table
home-your-turn = Your turn
home-not-started = Waiting for players
home-rematch = Rematch
home-in-play = In play
home-go-back = Go back
home-invitation-gone = invited you, but that table has no seat left
home-idle-since = { $state }. Last touched { $time }
home-dormant =
    { $count ->
        [one] { $count } game left unfinished
       *[other] { $count } games left unfinished
    }
home-dismiss = Give up
home-dismiss-all = Give them all up
home-really-resign = Give this game up?
home-resign-means = You resign, and take the worst place that is still free.
home-really-leave = Give up your seat?
home-leave-means = The game has not started, so it costs you nothing.
home-really-dismiss-all = Give all these games up?
home-dismiss-all-means = You resign from those in play, and leave the tables that have not started.

home-notice-invited = You have an invitation.
home-notice-rematch_asked = Somebody wants a rematch.
home-notice-game_started = A game of yours is in play.
home-notice-your_turn = It is your turn.
home-notice-game_ended = A game of yours has ended.
home-notice-table_assigned = You have a table in a tournament.
