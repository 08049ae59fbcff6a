### The replay of a game, with its disputes.

replay-replay = Záznam
replay-side = Pohled
replay-spectator = Divák
replay-open-cards = Odkryté karty
replay-controls = Ovládání záznamu
replay-rounds = Kola
replay-round =
    { $round ->
        [0] Úvod
       *[other] { $round }. kolo
    }
replay-faults =
    { $count ->
        [one] { $count } chyba
        [few] { $count } chyby
       *[other] { $count } chyb
    }
replay-moment = Okamžik
replay-back = Krok zpět
replay-forward = Krok vpřed
replay-back-to-mark = Předchozí chyba, hláška nebo vytknutí
replay-forward-to-mark = Další chyba, hláška nebo vytknutí
replay-keys = ← → krok · se Shiftem na značku
replay-mark-fault = chyba
replay-mark-window = lhůta
replay-mark-call = hláška
replay-mark-upheld = vytknuto
replay-mark-dismissed = planý poplach
replay-annotation = Co se stalo
replay-arrived = na server dorazilo
replay-window-opens = Lhůta začíná
replay-window-closes = Lhůta končí
replay-still-open = { $name } má otevřenou chybu
replay-decided-by = Rozhoduje
replay-whole-round = Celé kolo
replay-result = Výsledek
replay-player = Hráč
replay-as-played = Podle hry
replay-as-ruled = Podle rozhodčího
replay-voided = Hra je anulovaná.
replay-abandoned = Hra byla zrušena.
replay-no-disputes = Nikdo nic nenamítá.
replay-dispute = Vznést námitku
replay-share = Sdílet
replay-share-moment = Sdílet tenhle okamžik
replay-private-game = Hra je soukromá, takže tenhle odkaz otevřou jen její hráči a rozhodčí.
replay-open-to-all = Kdo má tenhle odkaz, může si přehrát celou hru.
replay-make-link = Vytvořit odkaz pro kohokoli
replay-links = Odkazy pro kohokoli
replay-revoke = Zneplatnit
replay-record = Stáhnout
replay-download-record = Stáhnout podepsaný záznam
replay-not-over = Tahle hra ještě neskončila
replay-why-not = Záznam by prozradil karty, a tak se otevře až po konci hry.
replay-up-to-look = Vidíš ji po svoje poslední nahlédnutí.
replay-show-moment = Ukázat ten okamžik
