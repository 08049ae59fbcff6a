### The referee's queue and the ruling form.

referee-queue = Stolek rozhodčího
referee-not-referee = Hry soudí jen správci serveru a pořadatelé nebo rozhodčí turnajů.
referee-account = Přihlásit se jako rozhodčí
referee-empty = Žádný spor nečeká. Dej si pivo.
referee-more = Ukázat další
referee-game-waiting = Hra ještě nezačala.
referee-game-playing = Hra ještě neskončila.
referee-game-finished = Hra je dohraná.
referee-game-abandoned = Hra byla zrušena.
referee-paused = Přerušeno
referee-pause = Přerušit
referee-resume = Obnovit hru
referee-look = Nahlédnout do karet
referee-really-look = Hráči se o tom dozvědí. Nahlédnout?
referee-rule = Rozhodnout spor
referee-rule-again = Změnit rozhodnutí
referee-rulings-so-far = Dosavadní rozhodnutí o této hře
referee-verdict = Verdikt
referee-verdict-dismiss = Zamítnout námitku
referee-verdict-amend = Opravit pořadí
referee-verdict-void = Anulovat hru
referee-void-ends = Anulováním hra hned skončí a už se v ní nedá pokračovat.
referee-places = Pořadí
referee-reason = Odůvodnění
referee-reason-hint = Zůstane v záznamu a přečte si ho každý, kdo hru smí vidět.
referee-submit = Rozhodnout
referee-ruled = Rozhodnutí je zapsané.
referee-amend-later = Pořadí jde opravit až po konci hry, a to i když teď námitku zamítneš.
referee-heard-later = Hra není přerušena, takže se rozhodnutí teď dozví jen ten, kdo námitku podal. Ostatní až při přerušení, nebo po hře.
referee-resume-after = S rozhodnutím hru obnovit

## The parts of the queue

referee-paused-games = Přerušené hry
referee-paused-since = Přerušeno { $time }. Dokud hru neobnovíš, nikdo nemůže hrát.
referee-waiting = Čekají na rozhodnutí
referee-past-rulings = Dřívější rozhodnutí
referee-no-rulings = Zatím se o ničem nerozhodovalo.
referee-to-table = Ke stolu
referee-to-replay = Ukázat v záznamu
