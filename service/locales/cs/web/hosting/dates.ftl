## When and where

dates-starts = Datum a čas
dates-auto-start = V ten čas začít automaticky
dates-place = Místo
dates-description = Popis
dates-fixtures-start = Tehdy se otevře první kolo. Když nic nevyplníš, otevře se hned.
dates-deadline = Odehrát do: { $time }
dates-starts-by-itself = První kolo se rozsadí samo: { $time }.
dates-missed = Turnaj nezačal včas, protože se nepřihlásili aspoň tři hráči. Přihlásit se dá dál.
dates-missed-organiser = Turnaj nezačal včas, protože se nepřihlásili aspoň tři hráči. Až budou tři, rozsaď první kolo, nebo na kartě Další nastav nový čas.

## Results from the past

dates-results-dated = Tohle se hrálo už dřív, takže výsledky dostanou datum { $time } a nikdo za ně nedluží pivo. Pokud se turnaj jen odložil, změň jeho datum na kartě Další.
dates-earlier = Hrálo se jiný den?
dates-played = Odehráno { $time }
dates-played-at = Kdy se hrálo
dates-played-hint = Podle tohoto data se počítá rating. Za výsledek zapsaný o víc než týden později nikdo nedluží pivo.
dates-no-debts = bez piva

## Seating by hand

dates-seat-by-hand = Rozsadit ručně
dates-seat-round = Rozsadit { $round }. kolo
dates-previous-table = Předchozí stůl
dates-next-table = Další stůl
dates-tap-names = Klepni na ty, kdo tu sedí.
dates-table-unfit = Stůl { $table } potřebuje tři až pět hráčů.
dates-sitting-out =
    { $count ->
        [0] Všichni mají místo.
        [one] Jeden hráč nemá místo a toto kolo vynechá.
        [few] { $count } hráči nemají místo a toto kolo vynechají.
       *[other] { $count } hráčů nemá místo a toto kolo vynechá.
    }
dates-seat-them = Rozsadit

## The calendar

dates-subscribe = Přidat do kalendáře
dates-subscribe-hint = Termíny a uzávěrky ligy uvidíš ve svém kalendáři, i se všemi pozdějšími změnami.
dates-open-in-calendar = Otevřít v kalendáři
dates-subscribe-by-address = Když se nic neotevře, přidej si v aplikaci kalendář podle této adresy.
