### A league, and the beer ledger.

league-table = Tabulka
league-ratings = Rating
league-events = Turnaje
league-beer = Piva
league-members = Členové
league-join = Přidat se do ligy
league-joined = Jsi v lize.
league-organisers-invite = Tahle liga je jen pro zvané a odkaz, který do ní pustí, mají jen pořadatelé. Dá ti ho: { $names }.
league-you-play-in = Hraješ { $division }. divizi
league-division = { $division }. divize
league-which-division = Divize

league-season = Sezóna
league-player = Hráč
league-results = Výsledky
league-penalties = Tresty
league-points = Body
league-total = Celkem
league-dropped = Nepočítá se
league-nobody = Tady zatím nikdo nehraje.
league-up = ▲ Postup
league-down = ▼ Sestup
league-all-count = Počítají se všechny výsledky.
league-best-count =
    { $count ->
        [one] Počítá se nejlepší výsledek.
        [few] Počítají se { $count } nejlepší výsledky.
       *[other] Počítá se { $count } nejlepších výsledků.
    }
league-arrows = Označení hráči mění s koncem sezóny divizi.
league-fill-divisions = Nováčci začínají v nejnižší divizi a do prázdné divize nikdo nepostupuje. Hráče přesuneš na kartě Členové.
league-new-season = Nová sezóna
league-close-season = Uzavřít sezónu
league-really-close-season = Uzavřít { $season }. sezónu a začít další?

league-rating = Rating
league-games = Hry
league-no-ratings = Rating se objeví po první ligové hře.
league-rating-after =
    { $games ->
        [one] { $rating } po { $games } hře
       *[other] { $rating } po { $games } hrách
    }
league-rating-hint = Velké tečky jsou výhry. Rating začíná nízko a s každou hrou se zpřesňuje.
league-chart-label = Rating hru po hře, od { $first } do { $last }
league-game-by-game = Hra po hře
league-when = Kdy
league-place = Místo

league-new-fixtures = Nové ligové zápasy
league-events-for-members = Turnaje ligy vidí jen její členové.
league-fixtures-hint = Každý s každým v jedné divizi. Stůl si zahraje, kdy se mu to hodí.
league-days-for-round = Dní na každé kolo

league-manage = Upravit
league-move = Přeřadit
league-make-organiser = Jmenovat pořadatelem
league-organisers = Pořadatelé
league-leave = Odejít
league-really-leave = Opravdu z ligy odejít?
league-remove = Vyřadit z ligy
league-release = Odvolat
league-really-release = { $name }: opravdu odvolat?

league-ledger = Pivní účet
league-ledger-lead = Poslední platí vítězi pivo a ten si ho odškrtne. Boti serveru se nepočítají.
league-sign-in-for-beer = Přihlas se a uvidíš svoje piva
league-owed-to-you = Kdo dluží tobě
league-you-owe = Komu dlužíš ty
league-still-owed = Na sekeru
league-settled = Vyrovnáno
league-all-square = Čistý tácek.
league-nothing-paid = Zatím nikdo nic nezaplatil.
league-owes = Platí { $debtor }, dostane { $creditor }
league-treated = { $debtor } → { $creditor }
league-beers =
    { $count ->
        [one] { $count } pivo
        [few] { $count } piva
       *[other] { $count } piv
    }
league-paid = Odškrtnout
league-one-paid = Odškrtnout jedno
league-undo = Vrátit
league-no-longer-owed = Už se nedluží: výsledek se změnil
league-really-undo = Tohle se už nedluží, takže to z účtu zmizí. Opravdu se to nezaplatilo?
league-ticked-off = Odškrtnuto
league-undone = Odškrtnutí vráceno
