## What any request can be refused for.

unauthorized-no_token = Nejdřív se přihlas: chybí `Authorization: Bearer TOKEN`.
unauthorized-bad_token = Přihlášení neplatí: token je chybný, zrušený nebo prošlý. Přihlas se znovu.
unauthorized-bad_ticket = Vstupenka vypršela, nebo patří k jinému proudu. Vyžádej si novou.
missing_scope = Na to je potřeba token s oprávněním `{ $scope }`.
forbidden = K tomu nemáš oprávnění.
banned = Tento účet je zablokovaný. Obrať se na správce serveru.

malformed-not_http = Požadavek není platné HTTP.
malformed-parameter = Oprav parametr `{ $name }`: { $diagnostic }.
malformed-unknown_parameter =
    Parametr { QUOTED($name) } tu není. Tato cesta { $count ->
        [0] žádné nepřijímá
       *[other] přijímá { $accepted }
    }.
malformed-repeated_parameter = Parametr `{ $name }` uveď jen jednou.
malformed-long_url = Adresa smí mít nejvýš { $longest } znaků.
malformed-form = Pošli jako tělo požadavku přímo soubor, ne formulář.
malformed-incomplete_body = Tělo požadavku nedošlo celé.
malformed-key_length = Idempotency-Key má 1 až { $longest } znaků.
too_large = Pošli nejvýš { $kilobytes } KB.
headers_too_large = Pošli nejvýš { $kilobytes } KB hlaviček.

not_found-not_an_id = V adrese je něco, co není ID.
not_found-route = Taková cesta tu není. Všechny jsou v /docs.
not_found-socket = Tady žádný WebSocket není.
method_not_allowed = Tato cesta takovou metodu nepřijímá. Povolené jsou v /docs.
malformed-is_a_stream = Tahle cesta je proud zpráv. Pošli pro ni `follow`, ne `request`.
malformed-not_a_stream = Tahle cesta není proud zpráv. Pošli pro ni `request`, ne `follow`.
malformed-not_json_route = Tahle cesta vrací soubor, který socket nepřenese. Stáhni ho přes HTTP.
malformed-feed_in_use = Tenhle socket už odběr { $feed } má. Dej každému `follow` vlastní `id`.
upgrade_required = Tuto cestu otevři jako WebSocket.

rate_limited =
    Příliš mnoho { $limit ->
       *[requests] požadavků
        [anonymous_requests] požadavků bez platného tokenu
        [busy_address] požadavků z vytížené adresy
        [creating] založených věcí
        [exports] záznamů a exportů
        [downloads] stažení záznamů
        [new_players] nových hráčů
        [device_codes] kódů pro zařízení
        [user_codes] chybných kódů
        [passwords] zadaných hesel
        [guesses] pokusů o přihlášení
        [guesses_from_address] pokusů o přihlášení z jedné adresy
    }: limit je { $most } za { $minutes } min. Zkus to znovu za { $retry_after } s.
too_many_streams-downloads = Běží příliš mnoho stahování. Počkej, až některé skončí, a zkus to znovu.
too_many_streams = Je otevřeno příliš mnoho spojení. Některá zavři.

overloaded = Server je přetížený. Za chvíli to zkus znovu, se stejným klíčem.
unavailable-database = Databáze není dostupná. Požadavek se mohl provést: zopakuj ho se stejným klíčem.
unavailable-stopping = Server se vypíná.
internal_error = Server selhal. Zkus to znovu se stejným klíčem, nebo dej vědět správci.

not_found-metrics = Metriky jsou vypnuté. Provozovatel může nastavit FERO_METRICS_TOKEN.
unauthorized-metrics = Pošli FERO_METRICS_TOKEN jako bearer token.
