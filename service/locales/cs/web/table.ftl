### The card table, in a game and in a replay.

table-table = Stůl
table-opponents = Kolem stolu
table-you = ty
table-bot = bot
table-outside-bot = cizí bot
table-level-beginner = nováček
table-level-regular = štamgast
table-level-expert = mistr
table-on-clock = na čas
table-dealer = rozdává
table-dealer-mark = R
table-on-turn = na tahu
table-deciding = rozmýšlí
table-called = Poslední!
table-closed = zavírá
table-accepted = souhlasí
table-left = mimo hru
table-cards =
    { $count ->
        [one] { $count } karta
        [few] { $count } karty
       *[other] { $count } karet
    }
table-score = Skóre
table-in-hand =
    { $count ->
        [one] { $count } karta v ruce
        [few] { $count } karty v ruce
       *[other] { $count } karet v ruce
    }
table-drew = Beru { $count }
table-stood = Stojím
table-timed-out = Došel čas
table-starting-cards =
    { $count ->
        [one] { $count } výchozí karta
        [few] { $count } výchozí karty
       *[other] { $count } výchozích karet
    }
table-stock = Balíček
table-pile = Na stole
table-round = { $round }. kolo
table-round-of = Kolo { $round }/{ $rounds }
table-demand = Hraje se
table-or = nebo
table-draw = Bere se { $count }
table-stand = Stojí se
table-more-stops =
    { $count ->
        [one] a pak ještě jeden
       *[other] a pak ještě { $count }
    }
table-clockwise = po směru
table-anticlockwise = proti směru
