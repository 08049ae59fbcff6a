### Histories, the standings of clubs, and a league's statistics and files.

records-history = History
records-earlier = Show earlier
records-history-hint = Who changed what, and when.
records-in-league = Names, merges and links to accounts are changed in the league.
records-of-league = See the league’s history
records-by-league = Taken from the league
records-by-server = Automatically

records-clubs = Clubs
records-club = Club
records-clubs-hint = A club has the points of its best three players.

records-all-seasons = All seasons
records-players = Players
records-online = Games online
records-faults = Faults made online
records-faults-caught = Faults caught
records-wins = Wins
records-mean = Mean
records-statistics-hint = The mean is points per game: 1 for first place, and 0 for last. Tap a name for more.

records-which-table = Season of the table
records-whole-league = The whole league, as JSON
records-for-programs = For other programs
