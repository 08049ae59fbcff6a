### A tournament, its television page and its printed sheets.

tournament-tables = Stoly
tournament-standings = Pořadí
tournament-players = Hráči
tournament-more = Další
tournament-television = Televize
tournament-league = Liga
tournament-share = Sdílet
tournament-follow-only = S tímto odkazem může kdokoli sledovat stoly a pořadí. Přihlásit se přes něj nedá.
tournament-round = Kolo
tournament-final = Finále
# The preposition follows the spoken number: „ze tří“, but „z pěti“. The list holds up to 30,
# the most rounds there can be.
tournament-round-of =
    { $round }. kolo { $rounds ->
        [1] z
        [5] z
        [8] z
        [9] z
        [10] z
        [11] z
        [15] z
        [18] z
        [19] z
       *[other] ze
    } { $rounds }
tournament-table = Stůl { NUMBER($table, useGrouping: 0) }
tournament-table-in-round = Stůl { NUMBER($table, useGrouping: 0) }, { $round }. kolo
tournament-progress = Dohrané stoly: { NUMBER($done, useGrouping: 0) }/{ NUMBER($all, useGrouping: 0) }
tournament-status-withdrawn = Odstoupení
tournament-status-disqualified = Diskvalifikace
tournament-save = Uložit

tournament-you-referee = Jsi tu rozhodčí. Výsledky a hry najdeš na kartě Stoly.
tournament-to-disputes = Spory
tournament-join-in = Zahraješ si?
tournament-enter = Jdu do toho
tournament-by-invitation = Jen pro zvané. Řekni si pořadateli o odkaz.
tournament-entry-over = Turnaj už skončil.
tournament-for-division = Tyto zápasy hraje { $division }. divize ligy. Jestli do ní patříš, řekni pořadateli, ať tě zapíše.
tournament-knockout-begun = Pavouk už běží. Přidat tě může jen pořadatel.
tournament-you-are-in = Jsi ve hře. Až budeš mít stůl, objeví se tady.
tournament-entered = Přihláška je přijatá.
tournament-others-play = Tvůj stůl dohrál. Další se tu objeví, až dohrají i ostatní.
tournament-cut-awaited = Tvůj stůl dohrál. Kdo postupuje, bude jasné, až dohrají i ostatní.
tournament-sitting-out = V tomto kole nehraješ. Jestli v dalším dostaneš stůl, objeví se tady.
tournament-next-round = Kolo skončilo. Tvůj další stůl se objeví tady.
tournament-you-go-on = Postupuješ! Tvůj další stůl se objeví tady.
tournament-played-last = To byla tvoje poslední hra. Konečné pořadí bude, až dohrají všechny stoly.
tournament-no-seat-left = Hraje se poslední kolo a ty v něm nemáš místo.
tournament-knocked-out = Do dalšího kola nepostupuješ. Díky za hru!
tournament-missed-cut = Do finále nepostupuješ. Body ti zůstávají.
tournament-you-came = Turnaj skončil. Máš { $place }.
tournament-you-won = Turnaj skončil a vyhráváš ho ty!
tournament-see-standings = Ukázat pořadí
tournament-full = Turnaj je plný. Místo se uvolní, když někdo odstoupí.
tournament-you-withdrew = Už nehraješ. Body ti zůstávají.
tournament-you-are-disqualified = Máš diskvalifikaci.
tournament-withdraw = Odstoupit
tournament-really-withdraw = Opravdu z turnaje odstoupit?
tournament-come-back = Vrátit se
tournament-your-table = Sedíš u stolu { NUMBER($table, useGrouping: 0) }
tournament-against = Hrají s tebou { $names }
tournament-go-to-table = Jít ke stolu
tournament-report = Nahlásit výsledek
tournament-change-report = Opravit hlášení
tournament-send = Odeslat
tournament-awaits-confirmation = Nahlášeno. Ještě to potvrdí pořadatel.

tournament-need-players = Na začátek přidej nebo pozvi aspoň tři hráče.
tournament-everyone-here = Jsou tu všichni?
tournament-all-results-in = Všechny stoly dohrály.
tournament-all-over = To bylo poslední kolo.
tournament-who-won = Kdo vyhrál?
tournament-seat-first = Rozsadit první kolo
tournament-seat-next = Rozsadit další kolo
tournament-not-seated = Ještě není rozsazené žádné kolo.
tournament-only-unfinished = Jen bez výsledku
tournament-print-sheets = Tisk lístků
tournament-swap = Prohodit hráče
tournament-swap-them = Prohodit
tournament-one-player = Jeden hráč
tournament-other-player = Druhý hráč
tournament-no-seat = bez stolu
tournament-cancel-round = Zrušit kolo
tournament-really-cancel = Zrušit rozsazení { $round }. kola?

tournament-enter-result = Zapsat výsledek
tournament-correct = Opravit
tournament-play = Hrát
tournament-watch = Kibicovat
tournament-watch-or-pause = Sledovat či přerušit
tournament-see-game = Ukázat hru
tournament-voided = Rozhodčí hru anuloval.
tournament-own-table = Zapsal někdo, kdo tu sám hrál.
tournament-reported-by = Hlásí { $names }
tournament-reports-differ = Hlášení se liší.
tournament-confirm = Potvrdit
tournament-left = Odchod
tournament-absent = Chybí
tournament-tie = Dělí
tournament-tied-with-previous = Dělí místo s předchozím: { $name }
tournament-tap-in-order = Ťukej na jména od vítěze. „Dělí“ znamená stejné místo jako předchozí.
tournament-tap-to-correct = Pořadí změníš tak, že jména naťukáš znovu od vítěze. „Dělí“ znamená stejné místo jako předchozí.
tournament-start-again = Začít znovu

tournament-player = Hráč
tournament-points = Body
tournament-opponents = Soupeři
tournament-places-by-round = Umístění
tournament-first-places = První místa
tournament-tie-break-hint = Při shodě rozhoduje průměr bodů soupeřů, pak první místa a nakonec los. Ťukni na jméno a uvidíš výpočet.
tournament-find-me = Kde jsem já?
tournament-results = Výsledky
tournament-place-of =
    { $place }. místo { $players ->
        [1] z
        [5] z
        [8] z
        [9] z
        [10] z
        [11] z
        [15] z
        [18] z
        [19] z
       *[other] ze
    } { $players }
tournament-not-played = nehráno
tournament-total = Celkem
tournament-mean = Průměr
tournament-first-tie-break = Při shodě rozhodují soupeři
tournament-later-tie-breaks = Při další shodě
tournament-value = Hodnota
tournament-lot = Los, nižší vyhrává
tournament-final-place = { $place }. místo ve finále, které má přednost před body.
tournament-reached = Postup do { $round }. kola, který má přednost před body.

tournament-nobody-yet = Zatím nikdo
tournament-add-bots = Přidat boty
tournament-bot-count = Kolik botů
tournament-bots-hint = Ke stolům si sednou a hrají sami.
tournament-no-league-bots = Boti serveru v lize nehrají: její body a rating patří členům.
tournament-play-too = Hraju taky
tournament-manage = Upravit
tournament-withdraw-them = Odhlásit z turnaje
tournament-reinstate = Vrátit do turnaje
tournament-disqualify = Diskvalifikovat
tournament-really-disqualify = { $name }: opravdu diskvalifikovat?

tournament-penalties = Penalizace
tournament-penalty = Penalizace
tournament-no-penalties = Žádné.
tournament-how-to-penalise = Žádné. Udělíš je u jména na kartě Hráči.
tournament-give-penalty = Strhnout body
tournament-points-off = Kolik bodů (výhra je za 1)
tournament-reason = Za co
tournament-lift = Odpustit
tournament-staff = Pořadatelé a rozhodčí
tournament-appoint = Přibrat někoho
tournament-appoint-them = Jmenovat
tournament-make-referee = Jmenovat rozhodčím
tournament-make-organiser = Jmenovat pořadatelem
tournament-role = Role
tournament-whom = Koho
tournament-choose-whom = Vyber…
tournament-someone-else = Někoho, kdo není na seznamu
tournament-volunteer-link-hint = Ať si otevře tenhle odkaz. Dostane vlastní kód, ten pak načteš ty a jmenování potvrdíš.
tournament-volunteer-intro = Soudit nebo pořádat můžeš, i když nehraješ. Zadej jméno a dostaneš kód, který ukážeš pořadateli.
tournament-volunteer-hint = Jsi tu jako { $name }. Ukaž tenhle kód pořadateli, ať si ho načte, nebo mu pošli odkaz. Jakmile tě jmenuje, otevře se ti tu turnaj.
tournament-appoint-who = { $name }: jmenovat?
tournament-appoint-warning = Pořadatelé a rozhodčí zapisují výsledky a smějí v turnaji nahlížet do karet. Jmenuj jen toho, od koho máš kód přímo.
tournament-only-organisers-appoint = { $name } nabízí pomoc. Jmenovat může jen pořadatel.
tournament-sign-in-to-appoint = Přihlásit se jako pořadatel
tournament-appointed-organiser = { $name } teď turnaj spolupořádá.
tournament-appointed-referee = { $name } je teď rozhodčí.
tournament-release = Odvolat
tournament-really-release = { $name }: opravdu odvolat?
tournament-plan = Propozice
tournament-and-final = { $rounds } a finále
tournament-entry = Přihlášky
tournament-open-to-all = Každý, kdo má odkaz
tournament-change-plan = Změnit propozice
tournament-finish = Ukončit turnaj
tournament-really-finish = Ukončit turnaj s pořadím, jaké je teď?
tournament-downloads = Stáhnout jako CSV
tournament-file-standings = Pořadí
tournament-file-results = Výsledky
tournament-file-seating = Rozsazení

tournament-scan-to-enter = Naskenuj a hraj
tournament-scan-to-follow = Otevři si turnaj v mobilu
tournament-find-your-table = Najdi svůj stůl
tournament-winners = Stupně vítězů
tournament-pause = Podržet stránku
tournament-sheets = Lístky na stoly
tournament-claim-slips = Osobní odkazy
tournament-print-claims = Tisk osobních odkazů
tournament-no-claims = Žádný osobní odkaz k tisku tu není.
tournament-slip-hint = Naskenuj, převezmi své místo a uvidíš svůj stůl. Jen pro tebe.
tournament-more-slips = Další: zbývá { NUMBER($count, useGrouping: 0) }
tournament-print = Tisk
tournament-back = Zpět
tournament-starting-cards = Počet karet v každém rozdání
tournament-place = Místo
tournament-sheet-hint = Sedněte si v tomto pořadí. Dělené místo se píše 1, 1, 3. Lístek odevzdejte. Kdo je v turnaji přihlášený z mobilu, může místo toho naskenovat kód a výsledek nahlásit.
