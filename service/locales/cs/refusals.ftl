### Why a command was refused. A key is the refusal's code, and then its reason if it has one.

## At the table

stale-ahead = Událost { $after } ještě nenastala. Vyjdi ze stavu po události { $seq }.
stale-moves_lost = Server mezitím přišel o poslední tahy. Podívej se znovu.
stale-new_round = Mezitím se rozdalo nové kolo. Podívej se znovu.
stale-moved_on = Hra se mezitím pohnula. Podívej se znovu.
wrong_phase-left_match = V tomto zápase už nehraješ, můžeš se jen dívat.
wrong_phase-paused = Rozhodčí hru přerušil. Počkej, až ji obnoví.
wrong_phase-closing = Kolo se zavírá: uznej to, nebo někomu vytkni chybu.
wrong_phase-not_closing = Kolo nikdo nezavřel, hraje se dál.
name_missing-rank = Spodek mění hodnotu: řekni v `rank`, na kterou.
name_missing-suit = Svršek mění barvu: řekni v `suit`, na kterou.
nothing_to_draw = Nejsi na tahu a není co líznout.
not_stopped = Stojí jen ten, koho zastavilo eso nebo osma.
bad_seat = Chybu můžeš vytknout jen soupeři, který ještě hraje.
already_challenged = Tomuto hráči teď znovu nic vytknout nemůžeš. Počkej, až někdo vyloží nebo lízne.
no_challenges_left = V tomto kole máš už tři plané poplachy. Počkej na další rozdání.
wrong_phase-not_dealt = Počkej na rozdání, stůl ještě není plný.
wrong_phase-match_over = Zápas skončil. Můžeš si říct o odvetu.
wrong_phase-abandoned = Tato hra je zrušená. Založ novou.
not_in_hand-not_held = Nemáš v ruce { card-object }. Vylož některou ze svých karet.
not_in_hand-listed_twice = Vykládáš { card-object } dvakrát, ale tu kartu máš jen jednou.
nothing_to_call =
    { $held ->
        [1] Tuto kartu už máš nahlášenou
       *[other] Karet v ruce máš { $held }
    }. „Poslední karta“ se hlásí jednou, a jen s jedinou kartou v ruce.
nothing_to_accept-closer = Kolo zavíráš ty. Počkej na ostatní.
nothing_to_accept-accepted = Zavření už máš uznané. Počkej na ostatní.
did_not_wait = Počkej: hráč na tahu si lízl do prázdné ruky a ještě se rozhoduje.
out_of_turn = Nejsi na tahu. Počkej, až na tebe přijde řada.
drew_twice = Podruhé líznout nemůžeš. Pokud karta pasuje, vylož ji, nebo hlas „poslední karta“.
no_rychlik = Vykládej po jedné: na rychlík jsou potřeba aspoň čtyři výchozí karty.
mixed_ranks = Karty vyložené najednou musí mít stejnou hodnotu, až na Fera.
ignored_penalty =
    { $rank ->
        [7] Platí na tebe sedma. Vylož sedmu nebo zeleného krále, nebo si lízni { $count }.
        [ace] Zastavilo tě eso. Vylož eso nebo zeleného krále, nebo stůj.
       *[8] Zastavila tě osma. Vylož zeleného krále, nebo stůj.
    }
does_not_fit = Tato karta nepasuje: hraje se na { demand-object }. Vylož jinou, nebo si lízni.
wrong_phase-clock_running = Čas ještě nevypršel.
forbidden-not_for_tournament = Takový příkaz této hře žádný turnaj dát nemůže.
unknown_rules-game = Tato hra má novější pravidla, než server zná.
forbidden-not_for_clock = Hodiny nemohou dát příkaz za hráče.
forbidden-not_for_player = Takový příkaz hráč dát nemůže.

## Replays and disputes

wrong_phase-cards_hidden = To by ukázalo skryté karty. Počkej do konce hry.
not_found-seat = Místo { $seat } v této hře není.
not_found-frame = Záznam končí událostí { $last }.
not_found-replay_round = { $round }. kolo v záznamu není.
wrong_phase-not_playing = Tato hra se právě nehraje.
own_game-referee = Vlastní hru nikdo nesoudí. Požádej jiného rozhodčího.
forbidden-not_for_referee = Takový příkaz rozhodčí dát nemůže.
bad_places-count = Uveď místo každého hráče, celkem { $players }.
bad_places-sequence = Pořadí se píše 1, 2, 3 a dělené místo další přeskočí: 1, 1, 3.
not_found-dispute = Takový spor tato hra nemá.
wrong_phase-nothing_to_dispute = Před rozdáním není o co vést spor.
no_such_event = Událost { $event } tu není, poslední je { $last }.
bad_places-only_to_amend = Pořadí (`places`) uveď při opravě, a jen při ní.
wrong_phase-no_places = Pořadí jde opravit jen u dohrané hry.
forbidden-no_queue = Frontu sporů má jen rozhodčí.
forbidden-not_referee = To může jen rozhodčí této hry.
limit_reached-disputes = Víc sporů už u této hry být nemůže: limit je { $most }.
limit_reached-statements = Víc vyjádření už u této hry být nemůže: limit je { $most }.
limit_reached-rulings = Víc rozhodnutí už u této hry být nemůže: limit je { $most }.

## Tournaments

wrong_phase-leaving_while_closing = Když se kolo zavírá, nikdo neodchází.

## Any request

key_reused = Tento Idempotency-Key už přišel s jiným obsahem. Použij nový.
unknown_rules-stored = Tohle uložilo novější Fero, než jaké běží na tomto serveru.
unavailable-interrupted = Zpracování se přerušilo. Pošli požadavek znovu.
unavailable-stopping_command = Server se vypíná. Pošli příkaz znovu.
not_found = Nic takového tu není.

## Accounts

not_found-player = Takový hráč tu není.
no_login = Tento hráč nemá přihlašovací jméno, a tedy ani heslo.
forbidden-operator_ban = Správce zablokovat nejde. Nejdřív ho odvolej.
login_taken = Toto přihlašovací jméno už někdo má. Zvol jiné.

## Finding a seat

wrong_phase-player_erased = Jeden z hráčů si smazal účet. Založ novou hru.
forbidden-league_game = Ligová hra je jen pro členy. Nejdřív vstup do ligy.
too_many_games = Máš rozehráno { $most } her. Některou dohraj nebo opusť.
wrong_phase-match_unfinished = Odveta může být až po dohraném zápase.
not_seated = U tohoto stolu nesedíš, můžeš se jen dívat.
table_full-reserved = Všechna místa u tohoto stolu jsou zadaná. Přisedni jinam.
not_host = Boty přidává ten, kdo stůl založil, a po něm ten, kdo u něj sedí nejdéle.
table_full-too_many_bots = Volných míst u tohoto stolu: { $free }.
wrong_phase-match_begun = Zápas už začal a do jeho konce se místa nemění.
wrong_phase-game_over = Tato hra skončila. Založ novou.
table_full-seats_fixed = Všechna místa u tohoto stolu jsou zadaná.
not_found-game = Taková hra tu není. K soukromé potřebuješ místo u stolu nebo pozvánku.
limit_reached-invitations = K jedné hře jde poslat nejvýš { $most } pozvánek.
not_found-invitation = K této hře pozvánku nemáš.

## Leagues and beer

not_found-debt = Takový dluh tu není.
forbidden-not_owed = Dluh může odškrtnout jen ten, komu se dluží.

## Webhooks

key_reused-webhook = Webhook s tímto klíčem už neexistuje, nebo patří jinému tokenu. Použij nový klíč.
limit_reached-webhooks = Máš už { $most } webhooků. Některý smaž.
not_found-webhook = Takový webhook nemáš.
bad_url-form = Zadej adresu http nebo https, bez jména a hesla.
bad_url-private = Soukromé a místní adresy server odmítá.
