## The names of cards and faults. An `-object` is in the case that follows a verb.

card-name =
    { $card ->
        [hearts-7] červená sedma
        [hearts-8] červená osma
        [hearts-9] červená devítka
        [hearts-10] červená desítka
        [hearts-unter] červený spodek
        [hearts-ober] červený svršek
        [hearts-king] červený král
        [hearts-ace] červené eso
        [leaves-7] zelená sedma
        [leaves-8] zelená osma
        [leaves-9] zelená devítka
        [leaves-10] zelená desítka
        [leaves-unter] zelený spodek
        [leaves-ober] zelený svršek
        [leaves-king] zelený král
        [leaves-ace] zelené eso
        [acorns-7] žaludová sedma
        [acorns-8] žaludová osma
        [acorns-9] žaludová devítka
        [acorns-10] žaludová desítka
        [acorns-unter] žaludový spodek
        [acorns-ober] žaludový svršek
        [acorns-king] žaludový král
        [acorns-ace] žaludové eso
        [bells-7] kulová sedma
        [bells-8] kulová osma
        [bells-9] kulová devítka
        [bells-10] kulová desítka
        [bells-unter] kulový spodek
        [bells-ober] kulový svršek
        [bells-king] kulový král
        [bells-ace] kulové eso
       *[fero] Fero
    }

card-object =
    { $card ->
        [hearts-7] červenou sedmu
        [hearts-8] červenou osmu
        [hearts-9] červenou devítku
        [hearts-10] červenou desítku
        [hearts-unter] červeného spodka
        [hearts-ober] červeného svrška
        [hearts-king] červeného krále
        [hearts-ace] červené eso
        [leaves-7] zelenou sedmu
        [leaves-8] zelenou osmu
        [leaves-9] zelenou devítku
        [leaves-10] zelenou desítku
        [leaves-unter] zeleného spodka
        [leaves-ober] zeleného svrška
        [leaves-king] zeleného krále
        [leaves-ace] zelené eso
        [acorns-7] žaludovou sedmu
        [acorns-8] žaludovou osmu
        [acorns-9] žaludovou devítku
        [acorns-10] žaludovou desítku
        [acorns-unter] žaludového spodka
        [acorns-ober] žaludového svrška
        [acorns-king] žaludového krále
        [acorns-ace] žaludové eso
        [bells-7] kulovou sedmu
        [bells-8] kulovou osmu
        [bells-9] kulovou devítku
        [bells-10] kulovou desítku
        [bells-unter] kulového spodka
        [bells-ober] kulového svrška
        [bells-king] kulového krále
        [bells-ace] kulové eso
       *[fero] Fera
    }

card-short =
    { $suit ->
        [hearts] ❤️{ $index }
        [leaves] 🍃{ $index }
        [acorns] 🌰{ $index }
        [bells] 🔔{ $index }
       *[none] 🃏Fero
    }

suit-object =
    { $suit ->
        [hearts] červené
        [leaves] zelené
        [acorns] žaludy
       *[bells] kule
    }

rank-object =
    { $rank ->
        [7] sedmu
        [8] osmu
        [9] devítku
        [10] desítku
        [unter] spodka
        [ober] svrška
        [king] krále
       *[ace] eso
    }

# What the pile demands. Either $suit or $rank may be `none`.
demand-object =
    { $suit ->
        [none] { rank-object }
       *[other]
            { $rank ->
                [none] { suit-object }
               *[other] { suit-object } nebo { rank-object }
            }
    }

card-count-object =
    { $count ->
        [one] { $count } kartu
        [few] { $count } karty
       *[other] { $count } karet
    }

fault-name =
    { $fault ->
        [did_not_wait] hra dřív, než se jiný hráč rozhodl
        [out_of_turn] hra mimo pořadí
        [drew_twice] druhé líznutí
        [no_rychlik] více karet bez rychlíku
        [mixed_ranks] karty různých hodnot
        [ignored_penalty] nedodržení postihu
        [does_not_fit] karta, která nepasuje
       *[missed_call] nenahlášená poslední karta
    }
