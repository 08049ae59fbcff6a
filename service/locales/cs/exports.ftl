## A CSV file, as a spreadsheet that is set to this language expects it

csv-separator = ;
csv-decimal_mark = ,

## Headers

export-round = Kolo
export-table = Stůl
export-seat = Místo u stolu
export-name = Jméno
export-place = Umístění
export-points = Body
export-note = Poznámka
export-rank = Pořadí
export-opponents_mean = Průměr soupeřů
export-first_places = První místa
export-lot = Los
export-penalties = Penalizace
export-final = Finále
export-club = Klub
export-season = Sezóna
export-division = Divize
export-next_division = Příští divize
export-results = Výsledky
export-rating = Rating
export-mu = Mí
export-sigma = Sigma
export-games = Hry
export-time = Čas (UTC)
export-tournament = Turnaj
export-entrant = ID účastníka
export-member = ID člena
export-player = ID hráče
export-external_id = Externí ID

## Notes

export-house_bot = Bot serveru
export-absent = neúčast
export-left = odchod
export-void = anulováno
export-withdrawn = odstoupení
export-disqualified = diskvalifikace
