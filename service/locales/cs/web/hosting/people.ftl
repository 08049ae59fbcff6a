### Členové ligy a účastníci turnaje.

## Přidávání

people-club-optional = Klub (nepovinné)
people-suggestions = Podobná jména
people-tap-to-add = klepnutím přidáš
people-already-in = už je na seznamu
people-former = teď není v lize
people-namesake = Přidat dalšího téhož jména
people-double = { $name }: nemáš už toho člověka?
people-double-hint = Jestli ano, nepřidávej ho podruhé: výsledky by se mu rozdělily.
people-add-as-typed = Přidat jako nového: { $name }
people-queue = Zatím nepřidáno
people-adding-one = Přidávám: { $name }…
people-not-added = Nepřidáno: { $name }
people-do-not-add = Nepřidávat
people-pick = Vybrat z členů
people-bring-back = Vrátit bývalé členy
people-ticked = Zaškrtnuto: { $count }
people-nobody-to-pick = Všichni, které liga zná, už na seznamu jsou.

## Opravy

people-no-account = zatím bez účtu
people-has-account = má účet
people-account = účet: { $account }
people-for-league-organisers = Přejmenovat, sloučit nebo vyměnit odkaz mohou jen pořadatelé ligy.
people-rename = Změnit jméno nebo klub
people-now = Teď: { $facts }
people-gone = { $name }: záznam mezitím někdo sloučil nebo odebral.
people-release = Odpojit účet
people-release-hint = Účet tu přestane hrát jako { $name }. Výsledky zůstanou a ty dostaneš nový osobní odkaz pro správného člověka. Kdyby to byl omyl, pošli odkaz témuž účtu.
people-new-link = Vyměnit osobní odkaz
people-new-link-hint = Starý odkaz přestane platit, i na vytištěných lístcích. Dostaneš nový, který předáš.
people-merge = Sloučit s dvojníkem
people-merge-with = Kdo je tentýž člověk jako { $name }?
people-nobody-else = Nikdo další tu není.
people-merge-title = Sloučit v jednoho člověka
people-which-name = Které jméno a klub zůstanou?
people-account-stays = Připojený zůstane účet, který má { $account }.
people-two-accounts = Připojený zůstane účet, který má { $kept }. S účtem, který má { $dropped }, už tu hrát nepůjde.
people-link-stays = Účet nemá ani jeden. Použij osobní odkaz, který má { $name }.
people-merge-hint = Body, rating, statistiky i piva se spojí. Vrátit to můžeš u jména tlačítkem Upravit.
people-merge-them = Sloučit
people-merged = Sloučeno: { $name }
people-unmerge = Zrušit sloučení: { $name }
people-unmerge-hint = { $name } a { $other } budou zase dva lidé, každý s výsledky, které mu byly zapsány. Sloučit je můžeš znovu.
people-unmerge-them = Zrušit sloučení
people-remove-entrant = Odebrat ze seznamu
people-remove-entrant-hint = Jen pro toho, kdo ještě nehrál. Pokud už sedí u stolu, stůl hraje bez něj. Vrátíš to tím, že ho znovu přidáš.
people-remove-member-hint = Odejde z ligy i z jejích zápasů. Výsledky se uchovají a zpět to vezmeš tlačítkem „{ people-bring-back }“.

## Žádost o místo

people-on-the-list = Jsi na seznamu?
people-on-the-list-hint = Jestli tě už pořadatel zapsal, klepni na své jméno, ať máš výsledky pohromadě.
people-not-on-the-list = Na seznamu nejsem
people-waiting = Čeká se na pořadatele
people-waiting-hint = Hlásíš se jako { $place }. Až to pořadatel schválí, bude místo i s výsledky tvoje.
people-take-back = Vzít žádost zpět
people-take-back-hint = Zůstaneš na seznamu jako někdo nový: { $name }.
people-asks = { $name } se hlásí o místo: { $place }
people-asks-for = hlásí se o místo: { $place }
people-asks-hint = Schval, jestli je to jeden člověk. Když zamítneš, budou to dva. Než odpovíš, mají u stolu jedno místo.
people-asks-league = Odpovědět musí pořadatel ligy. Do té doby mají u stolu jedno místo.
people-approve = Schválit
people-decline = Zamítnout
people-approved = { $place } teď má účet. Vrátíš to zrušením sloučení pod tlačítkem Upravit.
people-declined = { $name } zůstává jako další člověk.
people-request-gone = Tu žádost už někdo vyřídil nebo vzal zpět.

## Seznamy

people-import-roster = Nahrát seznam
people-roster-file = Soubor CSV, text nebo tabulka
people-roster-pasted = Nebo vlož jména, každé na svůj řádek
people-roster-missing = Vyber soubor, nebo vlož jména.
people-preview = Náhled
people-reading = Načítám…
people-adding = Přidávám…
people-layout = Nesedí jména, kluby nebo písmena?
people-sheet = List
people-name-column = Sloupec se jmény
people-second-column = Zbytek jména, třeba příjmení
people-club-column = Sloupec s kluby
people-column = Sloupec { $number }
people-choose = Vyber…
people-none = Žádný
people-encoding = Kódování, pokud nesedí písmena
people-automatic = Poznat automaticky
people-which-sheet = Jména jsou na více listech. Vyber ten správný.
people-which-column = Není jasné, ve kterém sloupci jsou jména. Vyber ho.
people-unclear-encoding = Kódování souboru není jasné. Vyber ho a zkontroluj písmena. U českého seznamu zkus nejdřív WINDOWS-1250.
people-which-encoding = Soubor v tomhle kódování není. Vyber jiné.
people-rows-likely = Možná je už máš: { $count }
people-rows-skipped = Vynechané (lze zaškrtnout): { $count }
people-rows-new = Noví: { $count }
people-rows-known = Známí z dřívějška: { $count }
people-rows-entered = Už na seznamu: { $count }
people-row = Řádek { NUMBER($row, useGrouping: 0) }
people-means = Je to { $name }
people-who-is = Kdo je { $name }?
people-is-it = { $names }? Vyber…
people-someone-new = Je to někdo nový
people-other-person = Jmenovec
people-all-same = Všichni podle návrhu
people-all-new = Všichni jsou noví
people-unanswered =
    { $count ->
        [one] Nejdřív u { $count } řádku vyber, kdo to je.
       *[other] Nejdřív u { $count } řádků vyber, kdo to je.
    }
people-too-many-choices = Víc voleb u jednotlivých řádků se do jednoho nahrání nevejde. Zbytek vyřiď naráz, nebo ty řádky oprav v souboru.
people-leave-out = Vynechat řádek { NUMBER($row, useGrouping: 0) }
people-save-clubs = Není koho přidat: uložit kluby
people-import =
    { $count ->
        [0] Není koho přidat
        [one] Přidat { $count } hráče
        [few] Přidat { $count } hráče
       *[other] Přidat { $count } hráčů
    }
