### The events of a game, as its history lists them and a screen reader speaks them.
### They are in the present tense, which does not depend on a player's gender.

narration-joins = { $who } si sedá ke stolu.
narration-deals = { $who } rozdává a otáčí
narration-to-match = (platí { $card })
narration-lays = { $who } vykládá
narration-names = a mění: { $what }
narration-draws =
    { $count ->
        [one] { $who } si líže kartu
        [few] { $who } si líže { $count } karty
       *[other] { $who } si líže { $count } karet
    }
narration-pays = { $who } si za to líže kartu
narration-stands = { $who } stojí
narration-calls = { $who }: „Poslední karta!“
narration-accepts = { $who } souhlasí se zavřením
narration-leaves = { $who } odchází od stolu
narration-time-ran-out = (vypršel čas)
narration-catches = { $who } hlásí chybu a { $whom } pyká: { $fault }.
narration-false-alarm = { $who } hlásí chybu, ale { $whom } hraje čistě. Planý poplach!
narration-loses =
    { $count ->
        [one] { $who } přichází o kartu.
        [few] { $who } přichází o { $count } karty.
       *[other] { $who } přichází o { $count } karet.
    }
narration-starts-clock = { $who } spouští hodiny. Čeká se, až zahraje { $whom }.
narration-withheld = Na míchání se nepodílí: { $who }.
narration-event-entropy_awaited = Míchají se karty.
narration-event-break_ended = Přestávka končí.
narration-event-hands_passed = Fero! Všichni posílají karty dál.
narration-event-pile_shuffled = Odhozené karty se míchají do balíčku.
narration-event-clock_restarted = Čas běží znovu.
narration-event-time_added = Server neběžel, a tak se časový limit prodlužuje.
narration-event-game_paused = Rozhodčí přerušuje hru.
narration-event-game_resumed = Hraje se dál.
narration-event-referee_looked = Rozhodčí se dívá do karet.
narration-event-game_finished = Je dohráno.
narration-fault-did_not_wait = tah, když se jiný ještě rozmýšlel
narration-fault-out_of_turn = tah mimo pořadí
narration-fault-drew_twice = dvojí líznutí
narration-fault-no_rychlik = rychlík bez nároku
narration-fault-mixed_ranks = různé hodnoty najednou
narration-fault-ignored_penalty = nesplněný postih
narration-fault-does_not_fit = karta, která nepasuje
narration-fault-missed_call = nenahlášená poslední karta
