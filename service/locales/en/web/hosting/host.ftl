### The list of tournaments and leagues, and what their screens share.

host-title = Tournaments and leagues
host-lead = An evening at the pub with real cards, or an open for hundreds online.
host-new-tournament = New tournament
host-new-league = New league
host-beer = Beer ledger
host-your-tournaments = Your tournaments
host-your-leagues = Your leagues
host-public-tournaments = Public tournaments
host-public-leagues = Public leagues
host-no-tournaments = No tournaments yet.
host-no-leagues = No leagues yet.
host-show-more = Show more
host-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
host-members =
    { $count ->
        [one] { $count } member
       *[other] { $count } members
    }
host-round = Round { $round }
host-season = Season { $season }
host-fixtures = Fixtures
host-status-signing_up = Signing up
host-status-running = Under way
host-status-finished = Finished
host-format-swiss = Swiss
host-format-round_robin = Round robin
host-format-knockout = Knockout
host-format-hint-swiss = Players meet others on like points.
host-format-hint-round_robin = Everyone meets as many others as possible.
host-format-hint-knockout = The best of each table go on, until one table is left.
host-venue-offline = Real cards
host-venue-online = Online
host-mode-pub = Pub: players catch faults
host-mode-strict = Strict: no wrong play gets through
host-role-organiser = Organiser
host-role-referee = Referee

host-create = Create
host-name = Name
host-venue = Played with
host-format = Format
host-rounds = Rounds
host-more-options = More options
host-final = End with a final of the leaders
host-auto-advance = Seat each round as soon as the last is in
host-invited = By invitation only
host-public = List it publicly
host-cap = Most players
host-require-login = Only players with a login
host-allow-bots = Bots may enter
host-table-size = Players at a table
host-forfeit = The loser owes
host-a-beer = a beer
host-mode = Rules
host-turn-seconds = Seconds for a turn
host-check-in-minutes = Minutes to come to the table
host-round-minutes = Minutes for a round
host-no-limit = no limit
host-divisions = Divisions
host-movers = Go up and down each season
host-best-of = Results that count in a season
host-all = all

host-sections = Sections
host-invite = Invite
host-scan-to-join = Scan it, or send the link.
host-local-only = Links from this page work only on this computer. For phones, open Fero by its network address.
host-add = Add
host-add-by-name = Add someone by name
# $name is a name, or a number of players in words.
host-added = Added: { $name }
host-search = Find a name
host-nobody-found = Nobody of that name.
host-you = You
host-bot = Bot
host-claim-link = Claim link
host-claim-hint = For this person alone: whoever uses it first gets the place.
host-claim-title = A place is waiting for you
host-claim-as-guest = You are not signed in, so you will get a new account in that name. This device will then show your table and your results.
host-claim-as = The place, with its results, will move to your account: { $name }.
host-claim = Take my place
host-sign-in-first = I have a login
host-other-account = Use another account
host-claim-not-you = Not your name? Leave it, and ask the organiser for your own link.
host-claim-dead = This link no longer works
host-claim-dead-hint = It has been used, replaced or mistyped. If the place is yours, ask the organiser for a new link.
host-welcome = The place is yours, { $name }.
