### The history of a tournament or a league.
### A name gives no gender or declension, hence the nouns.

## Sentences. $items lists all that one change did of that kind, and $count is how many those are.

history-tournament_created = Turnaj byl založen.
history-league_created = Liga byla založena.
history-settings = Změna nastavení. { $items }
history-renamed = Změna názvu: { $items }
history-invite_renewed = Pozvánka byla vyměněna a stará už neplatí.
history-external_id = Externí ID turnaje bylo změněno.
history-their_id = Změna externího ID: { $items }
history-cancelled = Zrušeno, takže se nic nepočítá.
history-reopened = Znovu otevřeno.
history-ended = Turnaj byl předčasně ukončen.
history-start_reached = Nastal čas automatického startu.
history-start_missed = Na automatický start bylo málo přihlášených, a tak přihlašování pokračuje.
history-staff = Změna pořadatelů a rozhodčích. { $items }
history-entered = Přihlášení: { $items }
history-status = Změna účasti. { $items }
history-joined = Vstup do ligy: { $items }
history-guested = První přihláška do ligového turnaje: { $items }
history-restored = Návrat do ligy: { $items }
history-moved = Změna divize. { $items }
history-left = Konec členství: { $items }
history-named = Změna jména nebo klubu: { $items }
history-linked = Propojení s účtem. { $items }
history-released = Odpojení od účtu a nový odkaz k převzetí: { $items }
history-merged = Sloučení: { $items }
history-unmerged = Sloučení vráceno: { $items }
history-asked = { $items }
history-request_dropped = Konec žádosti o místo hosta: { $items }
history-round_seated =
    { $count ->
        [one] { $round }. kolo bylo rozesazeno k jednomu stolu.
       *[other] { $round }. kolo bylo rozesazeno. Počet stolů: { $count }.
    }
history-final_seated = Finále bylo rozesazeno jako { $round }. kolo.
history-round_cancelled = Rozesazení { $round }. kola bylo zrušeno.
history-reseated = Změna rozesazení. { $items }
history-reported = Nahlášení výsledku. { $items }
history-result = Zápis výsledku. { $items }
history-confirmed = Potvrzení nahlášeného výsledku. { $items }
history-corrected = Změna výsledku. { $items }
history-result_deleted = Smazání výsledku. { $items }
history-penalty_given = Udělení trestu. { $items }
history-penalty_lifted = Zrušení trestu. { $items }
history-season_closed =
    { $count ->
        [0] { $season }. sezóna byla uzavřena.
       *[other] { $season }. sezóna byla uzavřena a mění se divize. { $items }
    }
history-season_reopened =
    { $count ->
        [0] { $season }. sezóna byla znovu otevřena.
       *[other] { $season }. sezóna byla znovu otevřena a divize se vracejí. { $items }
    }

## Parts of sentences

history-change = { $before } → { $after }
history-labelled = { $label }: { $value }
history-and_more = { $items } a další ({ $count })
history-quoted = „{ $text }“
history-erased = (smazáno)
history-pair_merged = { $name } → { $other }
history-pair_unmerged = { $name } a { $other } jsou zase dva lidé
history-pair_asked = { $name } žádá o místo, které má host { $other }.
history-table = { $round }. kolo, { $table }. stůl
history-gone = Stůl zrušeného kola
history-place = { $place }. { $name }
history-void = anulováno
history-nobody = nehrálo se
history-dated = { $places } (hráno { $time })
history-no_debts = { $places } (bez dluhů)
history-walkover = { $places } (kontumačně)
history-penalty = −{ $points } za { $why }

## Values

history-yes = ano
history-no = ne
history-none = není
history-all = všechny
history-beer = pivo
history-usual = obvyklá
history-no_role = bez role
history-days =
    { $count ->
        [one] { $count } den
        [few] { $count } dny
       *[other] { $count } dní
    }
history-minutes = { $count } min
history-seconds = { $count } s
history-value_organiser = pořadatel
history-value_referee = rozhodčí
history-value_active = hraje
history-value_withdrawn = odstoupení
history-value_disqualified = diskvalifikace
history-value_removed = odebrání
history-value_round_robin = každý s každým
history-value_swiss = švýcar
history-value_knockout = vyřazovací
history-value_online = online
history-value_offline = s kartami u stolu
history-value_open = pro všechny
history-value_invited = na pozvánku
history-value_pub = hospodský
history-value_strict = přísný
history-value_free = zdarma
history-value_draw = stojí kartu
history-value_at_deal = podle posledního rozdání
history-value_after_loss = podle karet po posledním kole

## Settings

history-setting_format = Systém
history-setting_rounds = Počet kol
history-setting_final = Finále
history-setting_venue = Hraje se
history-setting_seats = Hráčů u stolu
history-setting_mode = Režim
history-setting_public = Ve veřejném seznamu
history-setting_signup = Přihlášky
history-setting_cap = Nejvíc hráčů
history-setting_require_login = Nutné přihlašovací jméno
history-setting_allow_bots = Boti smějí hrát
history-setting_auto_advance = Další kolo začne samo
history-setting_check_in_ms = Čas na příchod
history-setting_round_ms = Časový limit kola
history-setting_window_ms = Lhůta na kolo
history-setting_turn_ms = Čas na tah
history-setting_closing_ms = Čas na odpověď při zavření
history-setting_pause_ms = Pauza po tahu
history-setting_break_ms = Přestávka po sčítání
history-setting_forfeit = Hraje se o
history-setting_starts_at = Termín
history-setting_auto_start = Začne samo
history-setting_place = Místo
history-setting_description = Popis
history-setting_divisions = Počet divizí
history-setting_best_of = Započítané výsledky
history-setting_movers = Postupujících a sestupujících
history-setting_rule_starting_cards = Karet na začátku
history-setting_rule_rounds = Nejvíc rozdání v zápase
history-setting_rule_eight_answers_eight = Osma přebíjí osmu
history-setting_rule_stops_stack = Každé eso či osma zastaví o hráče víc
history-setting_rule_false_challenge = Planý poplach
history-setting_rule_ranking = Pořadí
