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
ignored_penalty-eight_answers = Zastavila tě osma. Vylož osmu nebo zeleného krále, nebo stůj.
no_clock_to_start-has_clock = Tento stůl už hodiny má.
no_clock_to_start-old_rules = Tato hra začala podle starších pravidel, v nichž nikomu hodiny spustit nelze.
no_clock_to_start-not_awaited = Hodiny lze spustit jen jinému člověku, na jehož tah stůl čeká.
forbidden-not_for_tournament = Takový příkaz této hře žádný turnaj dát nemůže.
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
not_found-ahead = Událost { $event } ještě nenastala, poslední je { $last }.
not_found-share = Takový odkaz tato hra nemá.
wrong_phase-not_shareable = Hru jde sdílet, až skončí.
limit_reached-shares = Máš už { $most } odkazů. Nejdřív některý zruš.
stale-ruled_since = O téhle hře mezitím padlo další rozhodnutí. Přečti si ho a rozhodni znovu.
stale-rulings_ahead = Tolik rozhodnutí hra nemá, jejich počet je { $count }. Podívej se znovu.
stale-resumed_ahead = Událost { $event } ještě nenastala, poslední je { $last }.

## Tournaments

wrong_phase-leaving_while_closing = Když se kolo zavírá, nikdo neodchází.
round_unfinished-season = Nejdřív dokonči turnaje a utkání této sezóny. Zbývá: { $name }.
own_game-staff = Ve vlastní věci nikdo nerozhoduje. Požádej jiného pořadatele nebo rozhodčího.
not_found-staff_member = Tento hráč není pořadatel ani rozhodčí.
forbidden-not_organiser = To může jen pořadatel.
forbidden-not_staff = To může jen pořadatel nebo rozhodčí.
last_organiser = Nejdřív jmenuj jiného pořadatele.
limit_reached-staff = Pořadatelů a rozhodčích může být nejvýš { $most }.
forbidden-not_member = Přes `player` jde přihlásit jen člena ligy, do které turnaj patří.
already_entered-player = Tento hráč už je přihlášen.
not_eligible-login = Tento turnaj je pro hráče s přihlašovacím jménem a heslem. Nejdřív si je nastav.
not_eligible-bot = Tento turnaj boty nepřijímá.
not_eligible-bot_real_cards = Boti serveru hrají jen online a tento turnaj se hraje se skutečnými kartami.
not_eligible-bot_league = Boti serveru nemohou hrát ligový turnaj, protože se počítá do sezóny.
not_eligible-bot_record = To je bot serveru, takže ho nejde sloučit ani předat člověku. Můžeš ho odhlásit nebo odebrat.
limit_reached-house_bots = Každá úroveň má { $most } botů serveru a v této jich zbývá: { $free }. Přidej jich méně, nebo zvol jinou úroveň.
wrong_phase-house_bots_entered = Boti serveru neumějí hrát se skutečnými kartami. Nejdřív je odeber.
not_found-house_bot = To je bot serveru, a ten žádný účet nemá.
forbidden-fixture = Ligová utkání hrají jen členové ligy.
forbidden-tournament_invite = Tento turnaj je jen pro zvané: potřebuješ platnou pozvánku.
wrong_phase-knockout_begun = Pavouk už běží. Přidat tě může jen pořadatel.
tournament_full = Tolik hráčů se nevejde. Volných míst: { $free }.
not_seated-not_at_table = Výsledek může nahlásit jen ten, kdo u stolu seděl.
wrong_phase-has_result = Tento stůl už výsledek má. Opravit ho může pořadatel.
nothing_to_confirm = Takový výsledek nikdo nenahlásil.
reports_differ = Hlášení se liší: vyber, čí potvrdit.
limit_reached-penalties = Turnaj může mít nejvýš { $most } penalizací.
not_found-penalty = Taková penalizace v turnaji není.
wrong_venue = Výsledek online stolu určuje jeho hra. Otevři spor u ní.
bad_places-entrants = Uveď každého hráče od tohoto stolu jednou, a nikoho jiného.
bad_places-unplaced = Hráči { $entrant } dej místo, nebo ho uveď v `absent`.
round_unfinished-tables = Stoly, které ještě nemají výsledek: { $count }.
too_few_entrants-round = Na kolo jsou potřeba aspoň tři hráči, a ne { $count }.
bad_seating-size = U stolu sedí tři až pět hráčů, a stůl { $table } jich má { $count }.
bad_seating-twice = Někdo od stolu { $table } je nasazený dvakrát. Dej každému jen jedno místo.
bad_seating-out = Někdo od stolu { $table } už v turnaji skončil, a nejde ho posadit.
bad_seating-final = Tohle kolo je finále, a to má jen jeden stůl.
bad_date-future = To datum je v budoucnosti. Uveď, kdy se u stolu hrálo.
bad_date-start_missing = Automatický začátek potřebuje datum a čas.
bad_date-start_passed = Ten čas už minul. Zvol pozdější, nebo automatický začátek vypni.
bad_swap-pair = Vyber dva hráče, z nichž aspoň jeden v tomto kole sedí u stolu.
bad_swap-out = Kdo v turnaji skončil, toho nejde posadit.
wrong_phase-table_begun = U toho stolu se už začalo hrát.
round_unfinished-round = Nejdřív kolo dohraj, nebo ho zruš.
wrong_phase-round_over = { $round }. kolo už skončilo.
wrong_phase-play_begun = U stolu { $table } se už začalo hrát.
wrong_phase-knockout_rounds = Pavouk má tolik kol, kolik je potřeba.
wrong_phase-rounds_seated = Rozsazená kola už z propozic ubrat nejde.
not_found-round = { $round }. kolo není rozsazené.
not_found-entrant = Takový hráč v turnaji není.
not_found-table = Takový stůl v turnaji není.
wrong_phase-tournament_over = Turnaj už skončil.
key_reused-link = Tento klíč už vytvořil odkaz pod jiným tokenem. Použij nový.
not_found-claim = Odkaz je chybný, nebo už byl použit. Obrať se na pořadatele.
malformed-same = `same` uveď jako řádek a id, například 4:m_abc.
malformed-date_parameter = `{ $name }` uveď jako den, například 2027-03-01, nebo jako čas, například 2027-03-01T18:00Z.
malformed-since_after_until = `since` musí být dřív než `until`.
not_found-after_game = `after` musí být ID skončené hry, kterou smíš vidět.
malformed-league = `league` musí být ID ligy.
not_found-tournament = Takový turnaj tu není.

## Any request

key_reused = Tento Idempotency-Key už přišel s jiným obsahem. Použij nový.
unknown_rules-stored = Tohle uložilo novější Fero, než jaké běží na tomto serveru.
unavailable-interrupted = Zpracování se přerušilo. Pošli požadavek znovu.
unavailable-stopping_command = Server se vypíná. Pošli příkaz znovu.
not_found = Nic takového tu není.
stale-events_lost = Server přišel o události, které už znáš. Začni znovu od události 1.

## Accounts

not_found-player = Takový hráč tu není.
no_login = Tento hráč nemá přihlašovací jméno, a tedy ani heslo.
forbidden-operator_ban = Správce zablokovat nejde. Nejdřív ho odvolej.
login_taken = Toto přihlašovací jméno už někdo má. Zvol jiné.
forbidden-password = Heslo jde nastavit jen s tokenem, který má všechna oprávnění a nevyprší.
unauthorized-wrong_password = Přihlašovací jméno nebo heslo nesedí.
missing_scope-to_grant = Token bez oprávnění `{ $scope }` ho nemůže dát jinému.
key_reused-token = Token vytvořený s tímto klíčem už neexistuje. Použij nový klíč.
limit_reached-tokens = Máš už { $most } tokenů. Některé zruš.
forbidden-current_password = Zadej správně své současné heslo.
forbidden-consent = Aplikaci jde povolit jen s tokenem, který má všechna oprávnění a nevyprší.
malformed-app_request = Žádost aplikace je chybná, a tak ji nejde povolit. Vyřiď jejímu autorovi: { $diagnostic } ({ $error })
not_found-user_code = S tímto kódem žádná aplikace nečeká. Zkontroluj, jestli v něm není překlep.
not_found-expired_user_code = Tento kód už vypršel. Nech si od aplikace ukázat nový.
stale-user_code = Tento kód už byl použit. Pokud aplikace není přihlášená, nech si od ní ukázat nový.
not_found-token = Takový token nemáš.
forbidden-not_operator = To může jen správce serveru.

## Finding a seat

forbidden-league_game = Ligová hra je jen pro členy. Nejdřív vstup do ligy.
too_many_games = Máš rozehráno { $most } her. Některou dohraj nebo opusť.
wrong_phase-match_unfinished = Odveta může být až po dohraném zápase.
not_seated = U tohoto stolu nesedíš, můžeš se jen dívat.
table_full-reserved = Všechna místa u tohoto stolu jsou zadaná. Přisedni jinam.
table_full-went_ahead = Odveta se hraje bez tebe.
not_host = Přidat boty nebo začít smí jen zakladatel hry, po něm ten, kdo sedí nejdéle.
not_host-rematch = Nejdřív si řekni o odvetu.
too_few_players = Ke hře jsou potřeba tři hráči, ne { $count }. Počkej, nebo přidej bota.
too_few_players-practice = Tato cvičná pozice má počet hráčů { $seats }. Počkej, nebo přidej bota.
wrong_phase-revealing = Počkej na rozdání: hráči odkrývají svou entropii.
wrong_phase-reveal_early = Stůl ještě není plný. Server teď toto tajemství zná: odejdi a přisedni si znovu s novým.
wrong_phase-reveal_late = Čas na odkrytí už vypršel.
bad_entropy-no_hash = U tvého místa není žádný `entropy_hash`, takže nemáš co odkrýt.
bad_entropy-wrong = SHA-256 těchto 32 bajtů není tvůj `entropy_hash`. Hašuj bajty, ne jejich šestnáctkový zápis.
bad_entropy-open = Tato pravidla přijímají jen haš hráčovy entropie.
table_full-too_many_bots = Volných míst u tohoto stolu: { $free }.
wrong_phase-match_begun = Zápas už začal a do jeho konce se místa nemění.
wrong_phase-game_over = Tato hra skončila. Založ novou.
table_full-seats_fixed = Všechna místa u tohoto stolu jsou zadaná.
not_found-game = Taková hra tu není. K soukromé potřebuješ místo u stolu nebo pozvánku.
limit_reached-invitations = K jedné hře jde poslat nejvýš { $most } pozvánek.
not_found-invitation = K této hře pozvánku nemáš.

## Leagues and beer

not_found-debt = Takový dluh tu není.
forbidden-league_export = Tato liga je jen pro zvané, a tak si její výsledky mohou stáhnout jen členové.
forbidden-history = Historii vidí jen pořadatelé, rozhodčí a účastníci.
forbidden-not_owed = Dluh může odškrtnout jen ten, komu se dluží, a když nemůže, tak pořadatel.
forbidden-league_invite = Tato liga je jen pro zvané: potřebuješ platnou pozvánku.
limit_reached-members = Liga může mít nejvýš { $most } členů.
not_found-season = Liga má sezóny 1 až { $last }.
not_found-member = Takový člen v lize není.
no_such_division = Liga má divize 1 až { $last }.
too_few_entrants-fixtures = Na rozpis jsou potřeba aspoň tři členové, a ne { $count }.
not_found-league = Taková liga tu není.

## Members, entrants and corrections

stale-person = Mezitím toho člověka někdo změnil. Podívej se znovu.
stale-table = U toho stolu se mezitím něco změnilo. Podívej se znovu.
stale-round = Mezitím bylo nasazeno jiné kolo. Podívej se znovu.
stale-settings = Mezitím někdo změnil nastavení. Podívej se znovu.
stale-season = Teď běží sezóna { $season }. Podívej se znovu.
stale-empty_season = Sezóna { $season } teprve začala a nic se v ní nehrálo. Chceš-li uzavřít i ji, uveď ji v `season`.
bad_merge-same = Vyber dva různé lidi.
bad_merge-both_played = Oba hráli ve stejnou chvíli, takže jsou to dva lidé. Je-li výsledek chybný, nejdřív ho oprav.
bad_merge-merged = Ten záznam je sloučený s jiným. Použij ten, nebo sloučení zruš.
bad_merge-merged_again = Ten člověk byl mezitím sloučen znovu. Nejdřív zruš to pozdější sloučení.
already_entered-merged = Záznam tohoto účtu je sloučený se záznamem jiného účtu. Použij ten, nebo se obrať na pořadatele.
already_entered-both_played = Tvůj účet hrál ve stejnou chvíli jako tento člověk, takže místo nemůže být tvoje. Obrať se na pořadatele.
already_entered-other_place = Tento účet tam už jedno místo převzal. Jsou-li tvoje obě, požádej pořadatele, ať je sloučí.
already_entered-place_taken = To místo už patří nějakému účtu. Obrať se na pořadatele.
duplicate_name-namesakes = { $name } může být { $candidates }. Vyber, koho myslíš, nebo přidej jmenovce.
limit_reached-names = Jednoho člověka lze přejmenovat nejvýše { $most }krát.
wrong_phase-tournament_cancelled = Tento turnaj je zrušený. Pořadatel ho může znovu otevřít.
wrong_phase-league_cancelled = Tato liga je zrušená. Pořadatel ji může znovu otevřít.
wrong_phase-has_played = Kdo už hrál, toho nelze odebrat. Odhlas ho, nebo ho sluč se správným člověkem.
wrong_phase-played_out = Všechna kola jsou dohraná. Přidej kolo, nebo smaž výsledek.
wrong_phase-ended = Turnaj byl ukončen. Nejdřív ho znovu otevři.
wrong_phase-plan_fixed = Systém, způsob hry ani sázku už po nasazení kola změnit nelze.
wrong_phase-window_fixed = Termín lze posunout jen u ligových zápasů se skutečnými kartami.
wrong_phase-rounds_needed = Zadej počet kol.
wrong_phase-division_in_use = Divize { $division } má členy. Nejdřív je přesuň.
wrong_phase-season_order = Nejdřív znovu otevři sezónu { $season }.
wrong_phase-season_begun = Nová sezóna už začala. Nejdřív zruš její turnaje a zápasy, například { $name }.
round_unfinished-league = Nejdřív dokonči nebo zruš její turnaje a zápasy. Stále běží: { $name }.
forbidden-other_division = Tyto zápasy jsou pro divizi { $division }.
bad_places-removed = Ten účastník byl odebrán. Znovu ho přidej, nebo ho vynech.
bad_places-twice = Ten člověk už má v tomto kole umístění, u stolu { $table }.
bad_roster-no_such_person = Řádek { $row } je přiřazen někomu, kdo tu není.
invalid-club_alone = `club` uveď jen spolu s `name`.
wrong_phase-season_closed = Patří do sezóny { $season }, která není otevřená. Nejdřív tu sezónu znovu otevři.

## Webhooks

key_reused-webhook = Webhook s tímto klíčem už neexistuje, nebo patří jinému tokenu. Použij nový klíč.
limit_reached-webhooks = Máš už { $most } webhooků. Některý smaž.
not_found-webhook = Takový webhook nemáš.
bad_url-form = Zadej adresu http nebo https, bez jména a hesla.
bad_url-private = Soukromé a místní adresy server odmítá.
