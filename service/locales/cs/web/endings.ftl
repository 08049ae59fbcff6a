### The end of a round, and of the match.

## Notes at the table.

endings-put-on-clock = { $who } nehraje: spustit hodiny
endings-you-are-on-clock = Spustili ti hodiny. Zahraj včas, jinak můžeš přijít o místo.
endings-timed-out =
    { $left ->
        [one] Zase ti došel čas. Zmeškej ještě jeden tah a v zápase končíš!
       *[other] Došel ti čas, a tak za tebe táhly hodiny. Ještě { $left }× po sobě a končíš.
    }
endings-carried =
    { $who } splácí vysokou prohru z minula: místo { $usual } karet má na začátku jen { $count }.

## Any round's end.

endings-thrown-in = Kolo se ruší
endings-dealt-again = Nikdo o kartu nepřichází a rozdává se znovu.
endings-play-on = Hrát dál
endings-watch-on = Dívat se dál
endings-starting-cards = Skóre: výchozí karty
endings-score-stays = Výchozí karty: pořád { $before }
endings-score-falls = Výchozí karty: dřív { $before }, teď { $after }
endings-loses =
    { $count ->
        [one] { $who } ztrácí výchozí kartu.
        [few] { $who } ztrácí { $count } výchozí karty.
       *[other] { $who } ztrácí { $count } výchozích karet.
    }
endings-each-lose =
    { $count ->
        [one] { $who } ztrácejí po jedné výchozí kartě.
       *[other] { $who } ztrácejí po { $count } výchozích kartách.
    }

## A count.

endings-count = Počítá se
endings-points =
    { $count ->
        [one] { $count } bod
        [few] { $count } body
       *[other] { $count } bodů
    }
endings-closed-safe = Zavírá, takže prohrát nemůže.
endings-price-hearts-8 = Červená osma je za { $points }.
endings-price-hearts-ober = Červený svršek je za { $points }.
endings-ground-most_points = Prohrává, kdo má nejvíc bodů.
endings-ground-most_cards = Při shodě bodů prohrává, kdo drží víc karet.
endings-ground-tied = Mají shodně nejvíc bodů i stejně karet.
endings-counted-too_long = Nikdo nezavřel: kolo trvalo příliš dlouho.
endings-counted-overtime = Nikdo nezavřel: vypršel čas turnaje.
endings-doubled = Zavření červeným svrškem všem body zdvojuje.
endings-dear = Každých započatých { $step } bodů stojí kartu, takže { $points } bodů stojí { $cost }.
endings-twice = Při shodě pod tímhle svrškem se zdvojuje i ztráta.

## An upheld challenge.

endings-caught = Chyba!
endings-catches = Vytýká { $catcher }, pyká { $who }.
endings-fault-did_not_wait = Ten tah přišel, když se jiný hráč ještě rozmýšlel.
endings-fault-out_of_turn = Ten tah byl mimo pořadí.
endings-fault-drew_twice = To bylo druhé líznutí v jednom tahu.
endings-fault-no_rychlik = To byl rychlík bez dostatku výchozích karet.
endings-fault-mixed_ranks = Ty karty nemají stejnou hodnotu.
endings-fault-ignored_penalty = Ten tah nedbal na trest.
endings-fault-does_not_fit = Ta karta nepasuje.
endings-fault-missed_call = „Poslední karta!“ nezaznělo včas.
endings-on-the-pile = Na stole
endings-laid = { $who } vykládá
endings-drew = { $who } si líže
endings-held-one = { $who } drží jednu kartu
endings-then-laid = { $who } pak vykládá
endings-demanded = Správně:
endings-due-draw = brát { $count }, nebo sedmu přebít
endings-due-stand = stát, nebo přebít
endings-due-out_of_turn = počkat, hraje { $who }
endings-due-did_not_wait = počkat, { $who } se rozmýšlí
endings-due-drew_twice = líznutou kartu vyložit, nebo si ji nechat a nahlásit
endings-due-no_rychlik = pod čtyři výchozí karty se vykládá jen po jedné
endings-due-mixed_ranks = jen karty jedné hodnoty
endings-due-missed_call = nahlásit „Poslední karta!“, než padne další karta
endings-rule = Přečíst pravidlo

## A player who has left.

endings-you-are-out = Zápas pro tebe skončil
endings-you-left-resigned = Vzdáváš se.
endings-you-left-timeout = Čas ti došel příliš mnohokrát po sobě.
endings-you-left-dismissed = Vyřadili tě z turnaje.
endings-you-left-removed = Tvůj účet byl zrušen.
endings-others-play-on = Ostatní hrají dál.
endings-will-buy =
    { $place ->
        [1] Platíš pivo vítězi.
       *[other] Platíš pivo tomu, kdo skončí druhý.
    }
endings-will-owe =
    { $place ->
        [1] Vítězi dlužíš: { $forfeit }
       *[other] Tomu, kdo skončí druhý, dlužíš: { $forfeit }
    }

## The result.

endings-you-win = Vyhráváš!
endings-you-share-win = Dělíš se o výhru!
endings-wins =
    { $count ->
        [one] Vyhrává { $who }
       *[other] O výhru se dělí { $who }
    }
endings-no-result = Bez výsledku
endings-your-place = Končíš na { $place }. místě.
endings-ended-out =
    { $count ->
        [one] { $who } už nemá výchozí karty, a tím zápas končí.
       *[other] { $who } už nemají výchozí karty, a tím zápas končí.
    }
endings-ended-too_few = U stolu nezbylo dost hráčů.
endings-ended-only_bots = U stolu zbyli jen boti, a tak zápas končí.
endings-ended-rounds = To bylo poslední kolo.
endings-ended-time = Vypršel čas turnaje.
endings-abandoned-deserted = Všichni odešli od stolu.
endings-abandoned-idle = Týden se tu nic nedělo.
endings-abandoned-voided = Hra byla zastavena.
endings-abandoned-no_show = Nepřišlo dost hráčů.
endings-abandoned-called_off = Turnaj tenhle stůl odvolal.
endings-abandoned-exposed = Server přišel o konec hry, když už byly karty odkryté.
endings-buys = Pivo platí { $buyer }, pije { $drinker }.
endings-owes = Platí { $buyer }, dostává { $drinker }: { $forfeit }
endings-debt-by-seating = Při děleném místě rozhoduje o tom, kdo komu platí, pořadí u stolu.
endings-ruling-amend = Pořadí změnil verdikt rozhodčího. Platí to, které vidíš tady.
endings-ruling-void = Hru zrušil verdikt rozhodčího. Nikam se nepočítá.
endings-to-last-round = Jak dopadlo poslední kolo
endings-replay = Pustit záznam
endings-rematch = Odveta
endings-want-rematch =
    { $count ->
        [one] { $who } chce odvetu.
       *[other] { $who } chtějí odvetu.
    }
endings-carry-ahead =
    { $who } má za poslední kolo zaplatit { $cost ->
        [few] { $cost } výchozí karty
       *[other] { $cost } výchozích karet
    }, ale zbývala jen jedna. Zbytek se přenáší: v odvetě dostane místo { $usual } karet jen { $count }.

## Why a place is what it is.

endings-ranked-at_deal = O pořadí rozhodují výchozí karty při posledním rozdání, potom méně bodů za celý zápas.
endings-ranked-after_loss = O pořadí rozhodují výchozí karty, které zbyly na konci, potom méně bodů za celý zápas.
endings-had-at_deal =
    { $count ->
        [one] { $count } výchozí karta při posledním rozdání.
        [few] { $count } výchozí karty při posledním rozdání.
       *[other] { $count } výchozích karet při posledním rozdání.
    }
endings-had-after_loss =
    { $count ->
        [one] Zbývá { $count } výchozí karta.
        [few] Zbývají { $count } výchozí karty.
       *[other] Zbývá { $count } výchozích karet.
    }
endings-went-out = Výchozí karty došly.
endings-tie-points = Při shodě rozhodly body za zápas: { $points }.
endings-tie-shared = Shoda i v bodech: { $points }.
endings-left-resigned = Vzdává se a bere nejhorší volné místo.
endings-left-timeout = Nestíhá tahy a bere nejhorší volné místo.
endings-left-dismissed = Končí vyřazením z turnaje.
endings-left-removed = Na tomhle serveru už není.
endings-as-played = Stejně jako u stolu.
endings-moved = Přesun verdiktem z { $place }. místa.
endings-placed-by-referee = Místo určil verdikt.
