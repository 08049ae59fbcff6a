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

## Notes

export-absent = absent
export-left = left
export-void = void
export-withdrawn = withdrawn
export-disqualified = disqualified
