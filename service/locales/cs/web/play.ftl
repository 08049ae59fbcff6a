### A game, from the waiting room to the result.

play-game = Hra
play-you = ty
play-left = mimo hru

play-seat-kept = U stolu ti drží místo.
play-sit-down = Přisednout
play-too-late = Místo už není, ale můžeš se dívat.
play-waiting-for =
    { $count ->
        [one] Chybí ještě jeden
        [few] Chybějí ještě { $count }
       *[other] Chybí ještě { $count }
    }
play-shuffling = Míchají se karty…
play-free-seat = Volná židle
play-not-here = ještě tu není
play-check-in = Jsem tady
play-check-in-ends = Na příchod zbývá:
play-check-in-means = Ohlas se, jen když můžeš hrát. Hra začne, jakmile se ohlásí všichni, i když tuhle stránku zavřeš. Do té doby můžeš ohlášení zrušit.
play-checked-in = Počítá se s tebou
play-checked-in-means = Hra začne, jakmile se ohlásí všichni, i když tuhle stránku zavřeš. Jestli musíš pryč, zruš ohlášení: místo ti zůstane.
play-check-in-all-or-none = Ohlášení platí do { $until }. Když hra do té doby nezačne, nikdo u stolu nedostane body.
play-check-in-or-left-out = Ohlásit se jde do { $until }. Kdo to nestihne, tuhle hru nehraje.
play-check-out = Zrušit ohlášení
play-count-me-in = Jdu do toho
play-start-with-bots = Začít s boty
play-add-bot = Přidat bota
play-bot-level = Jak dobře boti hrají
play-start-with =
    { $count ->
        [3] Začít ve třech
        [4] Začít ve čtyřech
       *[other] Začít v { $count }
    }
play-bots-in-their-seats =
    { $count ->
        [one] Začít s botem místo chybějícího
       *[other] Začít s boty místo chybějících
    }
play-leave = Odejít
play-invite-friends = Dej to naskenovat kamarádům
play-invite-by-login = Pozvat podle účtu
play-login = Přihlašovací jméno
play-login-hint = To, kterým se přihlašuje, ne jméno u stolu.
play-invite = Pozvat
play-invited = { $who } má pozvánku.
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
play-turn-of = Hraje { $who }
play-lay-or-call = Vylož, nebo hlas
play-closed = Kolo je zavřené
play-paused = Přerušeno rozhodčím
play-still-reading =
    { $count ->
        [one] Ještě čte { $who }
       *[other] Ještě čtou { $who }
    }
play-others-ready = Čeká se jen na tebe
play-move-held = Tvůj tah se zahraje, až skončí přestávka.
play-put-on-clock = { $who } nehraje: spustit hodiny
play-you-are-on-clock = Spustili ti hodiny. Zahraj včas, jinak můžeš přijít o místo.
play-hurry = Dochází ti čas.
play-moves-lost = Server přišel o poslední tahy. Hraje se dál odtud.
play-hints = Radit
play-your-hand = Tvoje karty
play-empty-hand = Nemáš karty, ale hraješ dál.
play-fits = pasuje
play-laid-as = { $place }. v pořadí
play-choose-first = Nejdřív vyber kartu.
play-draw = Líznout
play-lay = Vyložit
play-lay-several = Vyložit { $count }
play-stand = Stojím
play-accept = Souhlasím
play-call = Poslední karta!
play-and-lay = a vyložit
play-challenge = Chyba!
play-risks-card = riskuješ kartu
play-name-suit = Na jakou barvu měníš?
play-name-rank = Na jakou hodnotu měníš?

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

play-count = Počítá se
play-caught = Chyba!
play-thrown-in = Kolo se ruší
play-rule = Pravidlo
play-points =
    { $count ->
        [one] { $count } bod
        [few] { $count } body
       *[other] { $count } bodů
    }
play-cost =
    { $count ->
        [one] o { $count } kartu míň
        [few] o { $count } karty míň
       *[other] o { $count } karet míň
    }
play-play-on = Hrát dál

play-you-win = Vyhráváš!
play-wins = Vyhrává { $who }
play-shared-win = O první místo se dělí
play-no-result = Bez výsledku
play-lost-seat-unseated = U tohohle stolu už nesedíš
play-lost-seat-left-out = Odveta se hraje bez tebe
play-last-round = To bylo poslední kolo, takže rozhodují zbylé karty
play-ranked-after-loss = O pořadí rozhodují karty, které zbyly po posledním kole
play-buys = Pivo platí { $buyer }, pije { $drinker }.
play-owes = Platí { $buyer }, dostává { $drinker }: { $forfeit }
play-ruling-amend = Pořadí změnil verdikt rozhodčího.
play-ruling-void = Hru zrušil verdikt rozhodčího.
play-abandoned-deserted = Všichni odešli od stolu.
play-abandoned-idle = Týden se tu nic nedělo.
play-abandoned-voided = Hra byla zastavena.
play-abandoned-no_show = Nepřišlo dost hráčů.
play-abandoned-called_off = Turnaj tenhle stůl odvolal.
play-abandoned-exposed = Server přišel o konec hry, když už byly karty odkryté.
play-rematch = Odveta
play-want-rematch =
    { $count ->
        [one] { $who } chce odvetu.
       *[other] { $who } chtějí odvetu.
    }
play-replay = Pustit záznam
play-home = Domů
