### Refusals as a screen shows them, where the usual sentence speaks to a programmer. A key is `plain-`
### and then that of one refusal, or a code, which stands for all its reasons that have none here.

# What only a faulty or outdated program can bring about.
client-fault = Tomu server nerozuměl. Obnov stránku a zkus to znovu.
try-again-soon = Server má potíže. Zkus to za chvíli znovu.

## What was typed. A screen shows it at the field that `params` names.

plain-malformed = { client-fault }
plain-malformed-too_short = To je moc krátké: napiš aspoň { character-count }.
plain-malformed-too_long = To je moc dlouhé: napiš nejvýš { character-count }.
plain-malformed-wrong_form = Některé z těchto znaků tu použít nejde. Zkontroluj, jestli to není překlep.
plain-malformed-too_small = Musí to být aspoň { $limit }.
plain-malformed-not_above = Musí to být víc než { $limit }.
plain-malformed-too_big = Smí to být nejvýš { $limit }.
plain-malformed-invalid = { $cause }
plain-malformed-long_url = Tolik toho najednou nejde. Rozděl to na menší části.
plain-malformed-since_after_until = Začátek musí být dřív než konec.
plain-malformed-app_request = Žádost aplikace je chybná, a tak ji nejde povolit. Dej vědět jejímu autorovi.
plain-invalid = { client-fault }
plain-invalid-long_name = { invalid-long_name }
plain-invalid-year = { invalid-year }
plain-invalid-control_character = Je v tom neviditelný znak. Napiš to znovu, bez vkládání.
plain-invalid-nothing_visible = Napiš něco, co je vidět.
plain-invalid-rounds_missing = { wrong_phase-rounds_needed }
plain-invalid-points_too_precise = { invalid-points_too_precise }
plain-invalid-club_alone = Ke klubu uveď i jméno.
character-count =
    { $limit ->
        [one] { $limit } znak
        [few] { $limit } znaky
       *[other] { $limit } znaků
    }

## Any request

plain-unauthorized = Nejdřív se přihlas.
plain-unauthorized-bad_token = Toto přihlášení je chybné, nebo už skončilo. Přihlas se znovu.
plain-unauthorized-wrong_password = { unauthorized-wrong_password }
plain-missing_scope = Toto přihlášení je omezené. Na tohle se přihlas heslem.
plain-forbidden-password = { plain-missing_scope }
plain-forbidden-consent = { plain-missing_scope }
plain-forbidden-current_password = Tohle není tvoje současné heslo.
plain-not_found-token = Tento přístup už skončil.
plain-limit_reached-tokens = Máš už { $most } zařízení a aplikací. Některé zruš na stránce svého účtu.
plain-not_found-not_an_id = Odkaz je chybný, nebo není celý.
plain-not_found-route = { client-fault }
plain-not_found-socket = { client-fault }
plain-not_found-metrics = { client-fault }
plain-not_found-after_game = { client-fault }
plain-method_not_allowed = { client-fault }
plain-upgrade_required = { client-fault }
plain-key_reused = { client-fault }
plain-headers_too_large = { client-fault }
plain-too_large = To je moc velké: limit je { $kilobytes } KB.
plain-rate_limited = To bylo moc pokusů za krátkou dobu. Zkus to znovu za { $retry_after } s.
plain-too_many_streams = Fero máš otevřené v příliš mnoha panelech. Některé zavři.
plain-too_many_streams-downloads = { too_many_streams-downloads }
plain-overloaded = { try-again-soon }
plain-unavailable = { try-again-soon }
plain-internal_error = { try-again-soon }

## Games

plain-stale-ahead = { stale-moves_lost }
plain-stale-resumed_ahead = { stale-moves_lost }
plain-stale-events_lost = { stale-moves_lost }
plain-name_missing-rank = Spodek mění hodnotu: vyber, na kterou.
plain-name_missing-suit = Svršek mění barvu: vyber, na kterou.
plain-did_not_wait = { did_not_wait }
plain-out_of_turn = { out_of_turn }
plain-forbidden-not_for_tournament = { forbidden }
plain-forbidden-not_for_clock = { forbidden }
plain-forbidden-not_for_player = { forbidden }
plain-forbidden-not_for_referee = { forbidden }
plain-not_found-seat = Tam v této hře nikdo neseděl.
plain-not_found-frame = { plain-no_such_event }
plain-not_found-ahead = { plain-no_such_event }
plain-no_such_event = Takový okamžik v této hře není.
plain-bad_places-only_to_amend = Pořadí uveď při opravě výsledku, a jen při ní.
plain-wrong_phase-revealing = Počkej na rozdání: karty se míchají.
plain-wrong_phase-reveal_early = { wrong_phase-not_dealt }
plain-wrong_phase-reveal_late = Karty už jsou zamíchané.
plain-bad_entropy = Toto zařízení se nemohlo zapojit do míchání. Rozdá se i bez něj.

## Tournaments and leagues

plain-forbidden-not_member = Takhle jde přihlásit jen člena ligy, do které turnaj patří.
plain-forbidden-tournament_invite = Tento turnaj je jen pro zvané. Řekni si pořadateli o odkaz.
plain-forbidden-league_invite = Tato liga je jen pro zvané. Řekni si pořadateli o odkaz.
plain-reports_differ = { reports_differ }
plain-bad_places-unplaced = Každému od stolu dej umístění, nebo označ, že chyběl.
plain-stale-empty_season = Sezóna { $season } teprve začala a nic se v ní nehrálo.
plain-bad_roster-wrong_charset = Písmena na řádku { $row } k tomuto kódování nesedí. Vyber jiné, nebo soubor ulož jako .xlsx.
plain-bad_roster-unclear_charset = Diakritika na řádku { $row } by se mohla přečíst špatně. Vyber kódování, nebo soubor ulož jako .xlsx.
plain-bad_roster-unknown_charset = Takové kódování není známé. Vyber jiné, nebo soubor ulož jako .xlsx.
plain-bad_roster-markup = Takový soubor přečíst nejde. Ulož seznam jako CSV nebo .xlsx.
plain-bad_roster-several_sheets = { bad_roster-several_sheets }
plain-bad_roster-no_such_sheet = { bad_roster-no_such_sheet }
plain-bad_roster-no_such_header = Žádný sloupec nemá nadpis { QUOTED($wanted) }. Vyber sloupec se jmény.
plain-bad_roster-unclear_column = Není jasné, ve kterém sloupci jsou jména: na řádku { $row } je { $cells }. Vyber ho.
plain-bad_roster-empty_column = Ve sloupci { $column } nic není. Vyber ten se jmény.
plain-bad_roster-several_columns = Podle řádku { $row } mohou být jména v kterémkoli ze sloupců { $cells }. Vyber ten správný.
