### The list of tournaments and leagues, and what their screens share.

host-title = Turnaje a ligy
host-lead = Večer v hospodě s opravdovými kartami, nebo online open pro stovky hráčů.
host-new-tournament = Nový turnaj
host-new-league = Nová liga
host-beer = Pivní účet
host-your-tournaments = Tvoje turnaje
host-your-leagues = Tvoje ligy
host-public-tournaments = Veřejné turnaje
host-public-leagues = Veřejné ligy
host-no-tournaments = Zatím žádný turnaj.
host-no-leagues = Zatím žádná liga.
host-show-more = Ukázat další
host-players =
    { $count ->
        [one] { $count } hráč
        [few] { $count } hráči
       *[other] { $count } hráčů
    }
host-members =
    { $count ->
        [one] { $count } člen
        [few] { $count } členové
       *[other] { $count } členů
    }
host-round = { $round }. kolo
host-season = { $season }. sezóna
host-fixtures = Ligové zápasy
host-status-signing_up = Přihlášky
host-status-running = Hraje se
host-status-finished = Dohráno
host-format-swiss = Švýcar
host-format-round_robin = Každý s každým
host-format-knockout = Pavouk
host-format-hint-swiss = Potkávají se hráči s podobným počtem bodů.
host-format-hint-round_robin = Každý potká co nejvíc různých soupeřů.
host-format-hint-knockout = Nejlepší od každého stolu postupují, až zbude jediný stůl.
host-venue-offline = U stolu
host-venue-online = Online
host-mode-pub = Hospodská: chyby hlídají hráči
host-mode-strict = Přísná: chybný tah neprojde
host-role-organiser = Pořadatel
host-role-referee = Rozhodčí

host-create = Založit
host-name = Název
host-venue = Kde se hraje
host-format = Systém
host-rounds = Počet kol
host-more-options = Další nastavení
host-final = Na závěr finále nejlepších
host-auto-advance = Další kolo rozsadit hned po dohrání
host-invited = Jen pro zvané
host-public = Ukázat ve veřejném seznamu
host-cap = Nejvyšší počet hráčů
host-require-login = Jen hráči s heslem
host-allow-bots = Smějí hrát i boti
host-table-size = Hráčů u stolu
host-forfeit = O co se hraje
host-a-beer = o pivo
host-mode = Pravidla
host-turn-seconds = Sekund na tah
host-check-in-minutes = Minut na příchod ke stolu
host-round-minutes = Minut na kolo
host-no-limit = bez omezení
host-divisions = Počet divizí
host-movers = Kolik hráčů postupuje a sestupuje
host-best-of = Kolik výsledků se za sezónu počítá
host-all = všechny

host-sections = Části
host-invite = Pozvat
host-scan-to-join = Dej kód naskenovat, nebo pošli odkaz.
host-local-only = Odkazy z této stránky fungují jen na tomto počítači. Pro telefony otevři Fero přes jeho adresu v síti.
host-add = Přidat
host-add-by-name = Přidat hráče jménem
host-added = Přidáno: { $name }
host-search = Najít jméno
host-nobody-found = Nikdo takový tu není.
host-you = Ty
host-bot = Bot
host-claim-link = Osobní odkaz
host-claim-hint = Nedávej ho nikomu jinému: kdo ho použije první, tomu místo patří.
host-claim-title = Máš tu zamluvené místo
host-claim-as-guest = Nikdo tu není přihlášený, takže dostaneš nový účet na toto jméno. Pak tady uvidíš svůj stůl i výsledky.
host-claim-as = Místo i s výsledky přejde na tvůj účet: { $name }.
host-claim = Převzít místo
host-sign-in-first = Mám účet
host-other-account = Použít jiný účet
host-claim-not-you = Není to tvoje jméno? Nech to být a řekni pořadateli o svůj odkaz.
host-claim-dead = Tenhle odkaz už neplatí
host-claim-dead-hint = Někdo ho už použil, byl nahrazen novým, nebo je v něm překlep. Jestli je místo tvoje, řekni pořadateli o nový.
host-welcome = Místo je tvoje. Hraješ jako { $name }.
