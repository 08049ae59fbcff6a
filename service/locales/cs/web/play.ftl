### A game in play.

play-game = Hra
play-you = ty

play-to-tournament = Zpět na turnaj

play-mode-pub = hospodská pravidla
play-mode-strict = přísná pravidla
play-per-turn = { NUMBER($seconds, maximumFractionDigits: 2) } s na tah
play-no-clock = bez hodin
play-public = veřejný stůl
play-practice = trénink
play-played-for = v sázce: { $forfeit }
play-last-deal = rozdává se do { $time }

play-your-turn = Jsi na tahu
play-challenge = Chyba!
play-risks-card = riskuješ kartu
play-hurry = Dochází ti čas.
play-moves-lost = Server přišel o poslední tahy. Hraje se dál odtud.

play-menu = Tenhle stůl
play-history = Co se dělo
play-prices = Kolik karty stojí
play-standing =
    V ruce máš { $points ->
        [one] { $points } bod
        [few] { $points } body
       *[other] { $points } bodů
    }. V tomhle kole ti { $challenges ->
        [one] zbývá { $challenges } planý poplach
        [few] zbývají { $challenges } plané poplachy
       *[other] zbývá { $challenges } planých poplachů
    }.
play-rules = Pravidla
play-resign = Vzdát
play-really-resign = Odejít od stolu a skončit poslední?

play-lost-seat-unseated = U tohohle stolu už nesedíš
play-lost-seat-left-out = Odveta se hraje bez tebe
play-home = Domů
