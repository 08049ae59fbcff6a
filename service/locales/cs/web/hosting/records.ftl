### Histories, the standings of clubs, and a league's statistics and files.

records-history = Historie
records-earlier = Zobrazit starší
records-history-hint = Kdo, kdy a co změnil.
records-in-league = Jména, sloučení a propojení s účty se mění v lize.
records-of-league = Zobrazit historii ligy
records-by-league = Převzato z ligy
records-by-server = Automaticky

records-clubs = Kluby
records-club = Klub
records-clubs-hint = Klubu se sčítají body jeho tří nejlepších hráčů.

records-all-seasons = Všechny sezóny
records-players = Hráči
records-online = Hry online
records-faults = Chyby online
records-faults-caught = Z toho vytknuté
records-wins = Výhry
records-mean = Průměr
records-statistics-hint = Průměr jsou body na hru: 1 za první místo a 0 za poslední. Klepnutím na jméno zobrazíš víc.

records-which-table = Sezóna pro tabulku
records-whole-league = Celá liga jako JSON
records-for-programs = Pro jiné programy
