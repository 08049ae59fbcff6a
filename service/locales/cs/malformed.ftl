## A request that cannot be decoded. $diagnostic is msgspec's, in English.

correct-part =
    Oprav { $part ->
       *[body] zadání
        [query] dotaz
        [message] zprávu
        [header] hlavičku
    }.
malformed = { correct-part } { $diagnostic }.

## A field that breaks a limit

malformed-too_short = { correct-part } Pole `{ $field }` je příliš krátké, nejmenší délka je { $limit }.
malformed-too_long = { correct-part } Pole `{ $field }` je příliš dlouhé, největší délka je { $limit }.
malformed-wrong_form = { correct-part } Pole `{ $field }` obsahuje nepovolené znaky, nebo má špatný tvar.
malformed-too_small = { correct-part } V poli `{ $field }` musí být aspoň { $limit }.
malformed-not_above = { correct-part } V poli `{ $field }` musí být víc než { $limit }.
malformed-too_big = { correct-part } V poli `{ $field }` smí být nejvýš { $limit }.

## A value that fails one of our own checks. $cause is one of the sentences below it.

malformed-invalid = { correct-part } { $cause }
invalid-long_name = Zkrať jméno na { $most } znaků.
invalid-query_or_user_code = Uveď buď `query`, nebo `user_code`
invalid-control_character =
    Odstraň { $field ->
        [none] ze jména
       *[other] z pole `{ $field }`
    } řídicí znak { $character }.
invalid-nothing_visible =
    Napiš do { $field ->
        [none] jména
       *[other] pole `{ $field }`
    } něco viditelného.
invalid-incomplete_deck = V { $deck }. balíčku musí být každá karta jednou, ale chybí { $card }.
invalid-too_many_dealt = Součet `starting_cards` smí být nejvýš { $most }.
invalid-no_such_dealer = `practice.dealer` musí být místo od 0 do { $last }.
invalid-no_such_scripted_seat = Každé `seat` v `practice.script` musí být místo od 0 do { $last }.
invalid-starting_cards_per_seat = V `practice.starting_cards` musí být číslo pro každé místo, celkem { $seats }.
invalid-rounds_missing = Uveď počet kol.
invalid-name_and_player = Uveď jen jedno z `name`, `member` a `player`.
invalid-points_too_precise = Body uveď nejvýš na dvě desetinná místa.
invalid-year = Zkontroluj rok: musí být od { $first } do { $last }.
