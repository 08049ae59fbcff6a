### The short guide, the frame of the rulebook, and the house rules wherever they are chosen or shown.

rules-how-to-play = Jak se hraje
rules-learn = Nauč se to hrou (5 min)

rules-guide-goal = O co jde
rules-point-points = Body nechceš.
rules-about-points = Zbavuj se karet: kolo prohrává ten, komu na konci zbude v ruce nejvíc bodů.
rules-point-ober = Kolo zavře jedině svršek,
rules-about-ober = když ho vyložíš jako poslední kartu. V rohu má Sv. Prázdnou rukou nic nevyhraješ.
rules-point-score = Výchozí karty jsou tvoje skóre.
rules-about-score = Po prohraném kole dostáváš o kartu míň. Komu dojdou, platí pivo.

rules-guide-turn = Tvůj tah
rules-guide-on-pile = Na stole
rules-guide-same-suit = Stejná barva
rules-guide-same-rank = Stejná hodnota
rules-guide-no-fit = Nepasuje
rules-guide-lay-or-draw = Vylož kartu, která pasuje, nebo si jednu lízni. Tím tvůj tah končí.
rules-point-rychlik = Rychlík.
rules-about-rychlik = Máš-li aspoň čtyři výchozí karty, smíš vyložit víc karet stejné hodnoty najednou.

rules-guide-special = Zvláštní karty
rules-point-seven = Sedma:
rules-about-seven = další hráč si lízne dvě, nebo ji přebije svou sedmou.
rules-point-stop = Osma nebo eso:
rules-about-stop = další hráč stojí a přijde o tah. Eso se dá přebít esem.
rules-point-naming = Spodek (Sp) mění hodnotu, svršek (Sv) barvu.
rules-about-naming = Jdou skoro na všechno.
rules-point-king = Zelený král
rules-about-king = tě ochrání před sedmou, osmou i esem.
rules-point-nine = Žaludová devítka
rules-about-nine = obrací směr hry.
rules-point-fero = Fero:
rules-about-fero = každý pošle své karty dalšímu hráči.

rules-guide-ending = Jak kolo končí
rules-point-last-card = Hlas „Poslední karta!“,
rules-about-last-card = kdykoli ti zbude jediná, a to dřív, než někdo vyloží.
rules-guide-count = Zavřeš a ostatní počítají.
rules-guide-prices = Čísla stojí, kolik ukazují, ale pozor na červenou osmu.
rules-point-doubling = Zavření červeným svrškem body zdvojnásobí.
rules-about-doubling = Přes 100 stojí víc výchozích karet.
rules-point-cheat = Nebo někoho nachytáš.
rules-about-cheat = Špatná karta i zapomenutá hláška projdou, pokud je nikdo nevytkne před dalším tahem. Nachytaný přijde o výchozí kartu.

rules-rulebook = Úplná pravidla
rules-short-guide = Stručný návod
rules-contents = Obsah

rules-house = Domácí pravidla
rules-starting-cards = Karet na začátku
rules-rounds = Rozdání v zápase
rules-no-limit = bez omezení
rules-eights = Osmu lze přebít osmou
rules-stops = Každé eso či osma zastaví o hráče víc
rules-false-alarm = Planý poplach stojí kartu
rules-ranking = O pořadí rozhodují karty zbylé po posledním kole
rules-break = Přestávka po každém kole
rules-no-break = žádná

rules-tag-starting-cards =
    { $count ->
        [few] { $count } karty na začátku
       *[other] { $count } karet na začátku
    }
rules-tag-rounds =
    { $count ->
        [one] jediné rozdání
       *[other] nejvýš { $count } rozdání
    }
rules-tag-eights = osma na osmu
rules-tag-stops = stání se sčítá
rules-tag-false-alarm = planý poplach stojí kartu
rules-tag-ranking = pořadí až po ztrátě
rules-tag-break =
    { $seconds ->
        [0] bez přestávky
       *[other] přestávka { NUMBER($seconds, maximumFractionDigits: 2) } s
    }
