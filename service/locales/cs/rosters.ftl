## Words by which a roster is read. Those of every language are always in use, without case or accents.

# Somewhere in a column's header. Two words that count only together are written as one.
roster-heading-other = telefon, město, obec, poznámka, číslo, pořadí, body, stůl
roster-heading-club = klub, klubu, tým, týmu, oddíl, oddílu
roster-heading-nickname = přezdívka, uživatelské
roster-heading-full_name = celéjméno, jménopříjmení, příjmeníjméno
roster-heading-surname = příjmení
roster-heading-name = jméno, jména, křestní
roster-heading-person = hráč, hráčka, hráči, účastník, účastnice, účastníci, soutěžící, člen, osoba
# In a title or a sum, and in nobody's name.
roster-titles = turnaj, seznam, kolo, skupina, stůl, náhradníci, náhradník, muži, ženy, celkem, součet
# In a name, although they are long and in lower case.
roster-in_names = mladší, starší, nejmladší

## Why a row was skipped

roster-skipped-no_name = Chybí jméno.
roster-skipped-unusable = Jméno nebo klub jsou moc dlouhé, nebo to není jeden řádek textu.
roster-skipped-excluded = Vynecháno na tvé přání.
roster-skipped-hidden = Řádek je v listu skrytý.
roster-skipped-above_header = Je nad záhlavím.
roster-skipped-title = Vypadá jako nadpis nebo poznámka.
roster-skipped-half = Je tu jen část jména.
roster-skipped-garbled = Obsahuje znaky, které zbyly po špatném kódování.
roster-skipped-not_a_name = Nevypadá jako jméno jednoho člověka.
roster-skipped-repeat = Opakuje řádek { $earlier }.

## Why a roster was refused

bad_roster-bad_name = Na řádku { $row } je { QUOTED($name) }. { $cause }
bad_roster-not_text = Soubor není textový. Ulož seznam jako CSV nebo .xlsx.
bad_roster-markup = Soubor je HTML, XML, RTF nebo JSON. Ulož seznam jako CSV nebo .xlsx.
bad_roster-wrong_charset = Řádek { $row } není v kódování { $encoding }. Uveď správné kódování, nebo soubor ulož jako UTF-8.
bad_roster-unclear_charset = V souboru je příliš málo diakritiky, než aby šlo poznat jeho kódování, a řádek { $row } by se mohl přečíst špatně. Ulož ho jako CSV UTF-8 nebo .xlsx, nebo uveď kódování.
bad_roster-unknown_charset = Kódování { QUOTED($charset) } není známé. Zkus utf-8 nebo windows-1250, nebo žádné neuváděj.
bad_roster-stray_quote = Na řádku { $row } přebývá uvozovka, nebo je tam příliš dlouhá buňka. Oprav to, nebo soubor znovu ulož z tabulkového procesoru.
bad_roster-extra_cells = Řádek { $row } má víc buněk než záhlaví na řádku { $header }. Dej každému sloupci nadpis a buňku, která obsahuje { QUOTED($separator) }, uzavři do uvozovek.
bad_roster-empty = Soubor je prázdný. Napiš na každý řádek jedno jméno.
bad_roster-too_large = Soubor má přes { $size } MB. Zkopíruj do nového jen jména.
bad_roster-no_names = V souboru nejsou žádná jména. Napiš je pod záhlaví, každé na svůj řádek, nebo se v náhledu podívej, proč se řádky vynechávají.
bad_roster-too_many_names = Řádek { $row } je už nad limitem { NUMBER($most, useGrouping: "true") } jmen. Zkrať seznam.
bad_roster-no_name = Na řádku { $row } chybí jméno. Doplň ho, nebo řádek smaž.
bad_roster-unpacks_too_large = Sešit je na seznam hráčů příliš velký, možná kvůli zapomenuté buňce daleko od seznamu. Zkopíruj do nového jen jména, nebo je ulož jako CSV.
bad_roster-several_sheets = Seznam může být na listu { QUOTED($first) } i na listu { QUOTED($second) }. Vyber ten správný.
bad_roster-no_such_sheet = List { QUOTED($wanted) } v sešitu není. Vyber jeden z těchto: { $sheets }.
bad_roster-no_such_row = Na řádku { $row } nic není, takže ho nejde přidat ani vynechat. Zobraz si náhled znovu.
bad_roster-damaged = Soubor je poškozený, nebo to není sešit .xlsx, .xls ani .ods. Otevři ho v tabulkovém procesoru a ulož jako .xlsx nebo CSV.
bad_roster-no_such_header = Žádný sloupec nemá nadpis { QUOTED($wanted) }: na řádku { $row } je { $cells }. Zadej sloupec jeho nadpisem nebo číslem.
bad_roster-unclear_column = Není jasné, ve kterém sloupci jsou jména: na řádku { $row } je { $cells }. Zadej sloupec jeho nadpisem či číslem, nebo dva sloupce se jménem a příjmením.
bad_roster-empty_column = Ve sloupci { $column } nic není: na řádku { $row } je { $cells }. Zadej číslo sloupce se jmény, počítáno od 1.
bad_roster-too_many_rows = List sahá až na řádek { NUMBER($row, useGrouping: "true") }, ale seznam smí mít nejvýš { NUMBER($rows, useGrouping: "true") } řádků a { NUMBER($cells, useGrouping: "true") } buněk včetně prázdných. Zkopíruj do nového souboru jen jména.
bad_roster-too_many_columns = Řádek { $row } má přes { NUMBER($most, useGrouping: "true") } sloupců. Zkopíruj do nového souboru jen jména, každé na svůj řádek.
bad_roster-pdf = Soubor je PDF. Ulož seznam jako CSV nebo obyčejný .xlsx.
bad_roster-password = Sešit má heslo. Ulož ho bez něj.
bad_roster-several_columns = Podle řádku { $row } mohou být jména v kterémkoli ze sloupců { $cells }. Zadej číslo toho správného.
in-row =
    { $row ->
        [none] { "" }
       *[other] Řádek { $row }:{ " " }
    }
duplicate_name-listed = { in-row }{ $name } už v seznamu je.
duplicate_name-ambiguous = { in-row }{ $name } může být { $candidates }. V náhledu urči, o koho jde, nebo že je to někdo nový.
not_eligible-named = { in-row }{ $name } se nemůže přihlásit. { $cause }
