## A CSV file, as a spreadsheet that is set to this language expects it

csv-separator = ,
csv-decimal_mark = { "." }

## Headers

export-round = Round
export-table = Table
export-seat = Seat
export-name = Name
export-place = Place
export-points = Points
export-note = Note
export-rank = Rank
export-opponents_mean = Opponents' mean
export-first_places = First places
export-lot = Lot
export-penalties = Penalties
export-final = Final
export-club = Club
export-season = Season
export-division = Division
export-next_division = Next division
export-results = Results
export-rating = Rating
export-mu = Mu
export-sigma = Sigma
export-games = Games
export-time = Time (UTC)
export-tournament = Tournament
export-entrant = Entrant id
export-member = Member id
export-player = Player id
export-external_id = External id

## Notes

export-house_bot = House bot
export-absent = absent
export-left = left
export-void = void
export-withdrawn = withdrawn
export-disqualified = disqualified
