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
play-hurry = Dochází ti čas.
play-moves-lost = Server přišel o poslední tahy. Hraje se dál odtud.
play-dealt = { $round }. kolo: rozdává { $who }.
play-hands-pass = Fero! Všichni posílají karty sousedovi.
play-challenge = Vytknout
play-risks-card = riskuješ kartu
play-watching = Jen se díváš
play-watching-explained = Karty hráčů uvidíš až při počítání.

play-score-is = Skóre = výchozí karty
play-score-none = Komu dojdou, prohrává
play-scoreboard = Skóre
play-score-explained = Skóre jsou tvoje výchozí karty: kolik jich dostaneš na začátku kola. Kdo klesne na nulu, prohrává zápas.
play-score-drops = Kdo má na konci kola nejvíc bodů, přijde o jednu: nad 100 bodů o dvě, nad 200 o tři a tak dál. O jednu přijde i ten, koho chytí při chybě.
play-score-rounds = Hraje se nejdéle do { $rounds }. kola.
play-score-dealer = Rozdává toto kolo, proto má značku „{ $mark }“
play-score-brink = Jedno kolo od prohry

play-menu = Tenhle stůl
play-history = Co se dělo
play-prices = Kolik karty stojí
play-sound = Zvuk a vibrace
play-goes-on = Hra běží dál, i když se díváš jinam.
play-points-are-bad = Body nechceš: kdo jich má při zavření kola v ruce nejvíc, kolo prohrává.
play-you-hold =
    Teď máš { $points ->
        [one] { $points } bod
        [few] { $points } body
       *[other] { $points } bodů
    }.
play-challenging = Vytýkání chyb
play-challenge-explained = Porušil někdo pravidla? Vytkni mu to, než zahraje další hráč, a kolo prohraje.
play-false-alarms-left =
    { $count ->
        [0] V tomhle kole už vytýkat nemůžeš.
        [one] Ještě jeden planý poplach a do konce kola máš s vytýkáním utrum.
       *[other] Po dalších { $count } planých poplaších máš do konce kola s vytýkáním utrum.
    }
play-rules = Jak se hraje
play-resign = Vzdát
play-really-resign = Vzdát zápas?
play-resigning = Dostaneš nejhorší volné místo a ke stolu se už nevrátíš. Rozehrané kolo se nepočítá. Ostatní hrají dál, pokud jich zbude dost.

play-lost-seat-unseated = U tohohle stolu už nesedíš
play-lost-seat-left-out = Odveta se hraje bez tebe
play-home = Domů
