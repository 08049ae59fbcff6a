## A game, told event by event. $cards is a list of `card-object`.
## $seq is an event's number, or 0 for a reader who is shown no numbers.
## A name gives no gender or declension, hence the present tense.

timeline-and = { $head } a { $last }
timeline-or = { $head } nebo { $last }
timeline-duration = { NUMBER($seconds, minimumFractionDigits: 3) } s

## Events

timeline-created = Stůl je připraven a míchání je zapečetěno.
timeline-rule_starting_cards = Domácí pravidlo: každý dostane na začátku { card-count-object } (H1).
timeline-rule_rounds = Domácí pravidlo: { $count }. kolo je poslední (H2).
timeline-rule_eight_answers_eight = Domácí pravidlo: osmu lze přebít osmou (H3).
timeline-rule_stops_stack = Domácí pravidlo: každé eso či osma zastaví o hráče víc (H4).
timeline-rule_false_challenge = Domácí pravidlo: planý poplach stojí kartu (H5).
timeline-rule_ranking = Domácí pravidlo: o pořadí rozhodují karty, které zbyly po posledním kole (H6).
timeline-shrunk = Zápas začíná, hrají jen { $count } hráči.
timeline-entropy_awaited = Místa jsou obsazena a míchání čeká na tyto hráče: { $names }.
timeline-entropy_revealed = { $name } přidává svůj díl k míchání.
timeline-entropy_withheld = Na míchání se nepodílí: { $names } (D8).
timeline-ready = { $name } může hrát dál.
timeline-break_ended = Přestávka končí.
timeline-stops = Počet hráčů, kteří teď stojí: { $count } (H4).
timeline-for_challenge = To je cena za planý poplach (H5).
timeline-clock_started = { $name } spouští hodiny. Čeká se, až zahraje { $against } (T8).
timeline-extended = Server neběžel, a tak hodiny dostávají ten čas zpět.
timeline-left_removed = { $name } už na tomto serveru nehraje a opouští zápas.
timeline-round_limit = To bylo poslední kolo, takže rozhodují zbylé karty (H2).
timeline-only_bots = Zbyli jen boti (T2).
timeline-joined = { $name } usedá ke stolu.
timeline-vacated = { $name } vstává od stolu.
timeline-cut = Snímání: { $cuts }. Rozdává { $name }.
timeline-cuts = { $name } má { card-object }
timeline-cut_again = { $head }. Po shodě znovu: { $last }
timeline-dealt = { $number }. kolo: rozdává { $name }. Otočená karta: { card-name }.
timeline-dealt_shown = Platí spodní karta: { card-name }.
timeline-dealt_passed = Všichni posílají karty po směru hodinových ručiček (D4).
timeline-holds = { $name } má v ruce { $cards }.
timeline-holds_nothing = { $name } nemá v ruce nic.
timeline-played = { $name } vykládá { $cards }.
timeline-names = Mění na { demand-object }.
timeline-closes = Tím zavírá kolo.
timeline-reverses = Směr hry se obrací.
timeline-passed = Všichni posílají karty o jedno místo dál (C7).
timeline-shuffled = Odhozené karty se míchají do nového balíčku.
timeline-drew = { $name } si líže { card-count-object }.
timeline-drew_these = { $name } si líže { card-count-object }: { $cards }.
timeline-drew_nothing = { $name } si nemá co líznout (P7).
timeline-stood = { $name } stojí.
timeline-called = { $name } hlásí „poslední karta“.
timeline-called_late =
    { $seq ->
        [0] Pozdě: čas na hlášení skončil o { $ago } dříve (L2).
       *[other] Pozdě: čas na hlášení skončil událostí { $seq }, o { $ago } dříve (L2).
    }
timeline-accepted = { $name } uznává zavření.
timeline-challenged = { $name } tvrdí, že { $against } má chybu.
timeline-counted = Počítají se karty.
timeline-left_resigned = { $name } se vzdává.
timeline-left_timeout = Už potřetí za sebou, a tak { $name } ze zápasu odchází (T2).
timeline-timeout = Vypršel čas.
timeline-restarted = Server neběžel, a tak se čas počítá znovu.
timeline-time_added = Server neběžel, a tak se časový limit prodlužuje (T5).
timeline-history_lost = Server přišel o poslední tahy, a ty se nepočítají.
timeline-exposed = Konec hry se ztratil, když už byly karty odkryté, a tak se hra ruší.
timeline-paused = Rozhodčí { $name } přerušuje hru.
timeline-resumed = Rozhodčí { $name } obnovuje hru.
timeline-looked = Rozhodčí { $name } nahlíží do všech karet.
timeline-finished = Konec zápasu: { $places }.
timeline-finished_as_played = Konec zápasu. Pořadí podle hry: { $places }.
timeline-amended = Po opravě rozhodčím platí: { $places }.
timeline-voided_since = Hra byla později anulována, takže nikdo nic nedluží.
timeline-beer = { $buyer } platí pivo, { $drinker } ho pije.
timeline-forfeit = Sázku platí { $buyer }, dostává ji { $drinker }.
timeline-deserted = Všichni odešli a hra se ruší.
timeline-idle = Týden se nic nestalo a hra se ruší.
timeline-time_limit = Vypršel časový limit, rozhodují zbylé výchozí karty (T5).
timeline-released = Nedorazí: { $names }.
timeline-left_dismissed = { $name } končí v turnaji a odchází od stolu.
timeline-no_show = Nesešlo se dost hráčů a hra se ruší.
timeline-called_off = Turnaj tuto hru odvolává.
timeline-count_overtime = Časový limit dávno vypršel, kolo se počítá, jak je (T5).
timeline-voided = Rozhodčí hru anuluje.

## What came of a challenge or a count, as the table is told. $deed is one of the next two.

timeline-laid = { $name } vykládá { $cards }
timeline-took = { $name } si líže
timeline-why_did_not_wait = { $deed }, i když se { $turn } ještě rozhoduje.
timeline-why_out_of_turn = { $deed }, i když je na řadě { $turn }.
timeline-why_drew_twice = { $deed } znovu, i když má kartu buď vyložit, nebo nahlásit.
timeline-why_no_rychlik = { $deed } najednou, i když má málo výchozích karet.
timeline-why_mixed_ranks = { $deed } najednou.
timeline-why_ignored_penalty =
    { $count ->
        [0] { $deed }, i když má stát.
       *[other] { $deed }, i když si má líznout { card-count-object }.
    }
timeline-why_does_not_fit = { $deed }, i když se hraje na { demand-object }.
timeline-why_missed_call = { $name } má jedinou kartu a mlčí, i když už { $turn } vykládá { $cards }.
timeline-caught = Uznáno: { fault-name } ({ $rule }).
timeline-false_alarm = Planý poplach!
timeline-points = Body: { $sums }.
timeline-loses =
    { $count ->
        [one] { $name } přichází o výchozí kartu.
        [few] { $name } přichází o { $count } výchozí karty.
       *[other] { $name } přichází o { $count } výchozích karet.
    }

## Faults and challenges. $span and $ago are a `timeline-duration`.

timeline-fault = { $name } chybuje: { fault-name } ({ $rule }).
timeline-demand = Hrálo se na { demand-object }.
timeline-was_legal = Podle pravidel { $name } smí { $options }.
timeline-or_else = { $head }, případně { $last }
timeline-may_lay = vyložit { $cards }
timeline-may_draw = líznout
timeline-may_stand = stát
timeline-may_call = nahlásit poslední kartu
timeline-may_wait = jen čekat
timeline-punished =
    { $seq ->
        [0] Chyba byla vytknuta po { $span }.
       *[other] Chyba byla vytknuta po { $span }, událostí { $seq }.
    }
timeline-played_out =
    { $seq ->
        [0] Na vytknutí bylo { $span }, pak byla chyba zahrána (F4).
       *[other] Na vytknutí bylo { $span }, pak byla chyba zahrána událostí { $seq } (F4).
    }
timeline-round_ended =
    { $seq ->
        [0] Na vytknutí bylo { $span }, pak kolo skončilo.
       *[other] Na vytknutí bylo { $span }, pak kolo skončilo událostí { $seq }.
    }
timeline-open = Chybu lze stále vytknout.
timeline-is_upheld = Uznáno.
timeline-is_dismissed = Zamítnuto.
timeline-upheld =
    { $seq ->
        [0] Chyba ({ fault-name }, { $rule }) nebyla po { $ago } ještě zahrána. { $name } přichází o výchozí kartu (F5).
       *[other] Chyba z události { $seq } ({ fault-name }, { $rule }) nebyla po { $ago } ještě zahrána. { $name } přichází o výchozí kartu (F5).
    }
timeline-too_late =
    { $seq ->
        [0] Chyba ({ fault-name }) byla zahrána o { $ago } dříve (F4).
       *[other] Chyba z události { $seq } ({ fault-name }) byla zahrána událostí { $closed }, o { $ago } dříve (F4).
    }
timeline-time_to_call = { $name } má na hlášení ještě čas (L2).
timeline-called_in_time =
    { $seq ->
        [0] { $name } hlásí poslední kartu včas (L2).
       *[other] { $name } hlásí poslední kartu včas, v události { $seq } (L2).
    }
timeline-no_fault = { $name } nemá v tomto kole žádnou chybu (F6).

## The count

timeline-count_empty = bez karet, 0
timeline-count_card = { $points } ({ card-name })
timeline-count_double = { $sum }, po zdvojnásobení { $points }
timeline-count_closer = { $name } zavírá, a nemůže tedy prohrát (S3).
timeline-count_too_long = Ani po 700 vyloženích a líznutích nikdo nezavřel (T3).
timeline-count_doubled = Červený svršek všechny součty zdvojnásobuje (S2).
timeline-count_most_cards = Při shodném součtu prohrává, kdo má více karet (S3).
timeline-count_loses = { $name } má nejvyšší součet, { $points }, a přichází o { card-count-object } (S4).
timeline-count_twice = Pod červeným svrškem prohrává více hráčů, ztráta je dvojnásobná (S5).

## Rulings

timeline-ruling_dismiss = Rozhodnutí { $number } ({ $name }): spor o událost { $seq } se zamítá.
timeline-ruling_amend = Rozhodnutí { $number } ({ $name }) k události { $seq }: pořadí je { $places }.
timeline-ruling_void = Rozhodnutí { $number } ({ $name }) k události { $seq }: hra se anuluje.
