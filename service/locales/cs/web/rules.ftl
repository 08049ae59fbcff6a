### The frame of the rulebook, and the house rules wherever they are chosen or shown.

rules-rules = Pravidla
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
