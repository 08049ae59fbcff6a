## Words by which a roster is read, separated by commas. Those of every language are always in use.

# Above a column. `other` holds no names, but shows that its row is a header.
roster-heading-full_name =
    celé jméno, jméno a příjmení, jméno příjmení, příjmení a jméno, příjmení jméno, hráč,
    hráčka, hráč/ka, účastník, účastnice, soutěžící, člen, osoba, jméno hráče, jméno účastníka
roster-heading-name = jméno, vaše jméno, tvoje jméno
roster-heading-first_name = křestní jméno, křestní
roster-heading-surname = příjmení, příjmení hráče
roster-heading-people = jména, hráči, účastníci
roster-heading-nickname = přezdívka
roster-heading-other = klub, tým, oddíl, telefon, město, obec, poznámka, číslo, pořadí, body, stůl
# At the start of a last row that is a sum.
roster-totals = celkem, součet
# At the start of a word in a title.
roster-titles = turnaj, seznam

## Why a roster was refused

bad_roster-bad_name = Na řádku { $row } je { QUOTED($name) }. { $cause }
bad_roster-not_text = Soubor není textový. Ulož seznam jako CSV nebo .xlsx.
bad_roster-markup = Soubor je HTML, XML, RTF nebo JSON. Ulož seznam jako CSV nebo .xlsx.
bad_roster-wrong_charset = Řádek { $row } není v kódování { $encoding }. Uveď správné kódování, nebo soubor ulož jako UTF-8.
bad_roster-unknown_charset = Kódování { QUOTED($charset) } není známé. Zkus utf-8 nebo windows-1250, nebo žádné neuváděj.
bad_roster-stray_quote = Na řádku { $row } přebývá uvozovka, nebo je tam příliš dlouhá buňka. Oprav to, nebo soubor znovu ulož z tabulkového procesoru.
bad_roster-extra_cells = Řádek { $row } má víc buněk než záhlaví na řádku { $header }. Dej každému sloupci nadpis a buňku, která obsahuje { QUOTED($separator) }, uzavři do uvozovek.
bad_roster-empty = Soubor je prázdný. Napiš na každý řádek jedno jméno.
bad_roster-too_large = Soubor má přes { $size } MB. Zkopíruj do nového jen jména.
bad_roster-no_names = V souboru nejsou žádná jména. Napiš je pod záhlaví, každé na svůj řádek.
bad_roster-too_many_names = Řádek { $row } je už nad limitem { NUMBER($most, useGrouping: "true") } jmen. Zkrať seznam.
bad_roster-no_name = Na řádku { $row } chybí jméno. Doplň ho, nebo řádek smaž.
bad_roster-garbled_name = Na řádku { $row } je { QUOTED($name) }, což zbylo po chybném vzorci nebo špatném kódování. Napiš jméno znovu.
bad_roster-repeated_name = Na řádku { $row } se opakuje { QUOTED($name) } z řádku { $earlier }. Jedno jméno smaž, nebo je něčím odliš.
bad_roster-unpacks_too_large = Soubor je po rozbalení na seznam hráčů příliš velký. Zkopíruj do nového sešitu jen jména, nebo je ulož jako CSV.
bad_roster-several_sheets = Seznam může být na listu { QUOTED($first) } i na listu { QUOTED($second) }. Nech jen jeden a ostatní skryj nebo smaž.
bad_roster-damaged = Soubor je poškozený, nebo to není sešit .xlsx. Otevři ho v tabulkovém procesoru a ulož jako .xlsx nebo CSV.
bad_roster-no_such_header = Žádný sloupec nemá nadpis { QUOTED($wanted) }: na řádku { $row } je { $cells }. Zadej sloupec jeho nadpisem nebo číslem.
bad_roster-unclear_column = Není jasné, ve kterém sloupci jsou jména: na řádku { $row } je { $cells }. Napiš nad ně nadpis Jméno, nebo zadej sloupec jeho nadpisem či číslem.
bad_roster-empty_column = Ve sloupci { $column } nic není: na řádku { $row } je { $cells }. Zadej číslo sloupce se jmény, počítáno od 1.
bad_roster-names_above_header = Řádek { $row } vypadá jako záhlaví, ale řádky nad ním jako jména. Dej záhlaví na první řádek, nebo nech pod názvem prázdný řádek.
bad_roster-maybe_title = Na řádku { $row } je { $cells }, což nemusí být hráč, ale název nebo záhlaví. Napiš hned nad první jméno nadpis Jméno.
bad_roster-too_many_rows = List sahá až na řádek { NUMBER($row, useGrouping: "true") }, ale seznam smí mít nejvýš { NUMBER($rows, useGrouping: "true") } řádků a { NUMBER($cells, useGrouping: "true") } buněk včetně prázdných. Zkopíruj do nového souboru jen jména.
bad_roster-too_many_columns = Řádek { $row } má přes { NUMBER($most, useGrouping: "true") } sloupců. Zkopíruj do nového souboru jen jména, každé na svůj řádek.
bad_roster-pdf = Soubor je PDF. Ulož seznam jako CSV nebo obyčejný .xlsx.
bad_roster-old_office = Soubor je ve starém formátu Office (.xls), nebo má heslo. Ulož seznam jako CSV nebo obyčejný .xlsx.
bad_roster-several_columns = Podle řádku { $row } mohou být jména ve sloupci { $first } ({ QUOTED($first_header) }) i ve sloupci { $second } ({ QUOTED($second_header) }). Zadej číslo toho správného.
in-row =
    { $row ->
        [none] { "" }
       *[other] Řádek { $row }:{ " " }
    }
duplicate_name-listed = { in-row }{ $name } už v seznamu je.
duplicate_name-ambiguous = { in-row }Jméno { $name } má víc členů ligy. Ať se ten pravý přihlásí sám, nebo ho přidej přes `player`.
not_eligible-named = { in-row }{ $name } se nemůže přihlásit. { $cause }
