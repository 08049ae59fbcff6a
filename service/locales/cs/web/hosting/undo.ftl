### Changing settings, and taking back mistakes.

undo-save = Uložit
undo-yes = ano
undo-no = ne
undo-fixed = Kolo už je rozsazené, takže systém, kde se hraje a o co se hraje, už změnit nejde.
undo-settings-changed = Neuloženo: nastavení mezitím změnil někdo jiný.
undo-settings-kept = Ve formuláři jsou teď tyto změny a přes ně ty tvoje. Zkontroluj ho a ulož znovu.

undo-finish-detail = Další kolo už se nerozsadí. Obnovit ho můžeš na kartě Další.
undo-reopen-tournament = Obnovit turnaj
undo-add-round = Hrát ještě kolo
undo-really-add-round = Přidat { $round }. kolo?
undo-add-round-detail = Turnaj bude pokračovat a pořadí přestane být konečné. Zpět to vezmeš tak, že případné rozsazení zrušíš a v propozicích snížíš počet kol.
undo-really-cancel = Zrušit „{ $name }“?
undo-cancel-tournament = Zrušit turnaj
undo-cancel-tournament-detail = Výsledky se přestanou počítat, rozehrané hry skončí a uvidí ho jen pořadatelé a rozhodčí, v seznamu „{ host-your-tournaments }“. Nic se nemaže: na této stránce ho můžeš obnovit.
undo-cancelled = Zrušeno
undo-tournament-cancelled = Tento turnaj je zrušený. Nic z něj se nepočítá.
undo-finished-early = Turnaj byl ukončen předčasně.

undo-renew = Vyměnit odkaz
undo-really-renew = Vyměnit pozvánku?
undo-renew-detail = Starý odkaz ani vytištěné kódy už nikdy nikoho nepustí. Kdo už je přihlášený, zůstává.

undo-table-changed = U tohoto stolu se mezitím něco změnilo, a tak se nic neprovedlo.
undo-result-is = Výsledek: { $order }.
undo-no-result = Výsledek nemá a sedí u něj { $names }.
undo-save-again = Tvoje pořadí zůstalo nahoře. Když ho uložíš znovu, bude platit.
undo-withdrew-meanwhile = Mezitím už nehraje: { $names }. Zkontroluj pořadí a ulož znovu.
undo-excused = Už nehraje, nebo sedí i u jiného stolu: { $names }. Dokud na jméno neťukneš, počítá se jako chybějící.
undo-delete-result = Smazat výsledek
undo-delete-reports = Smazat hlášení
undo-really-delete = Vymazat zápis stolu { NUMBER($table, useGrouping: 0) } z { $round }. kola?
undo-delete-detail = Stůl bude čekat na výsledek a do té doby se další kolo nerozsadí. Zpět to vezmeš tak, že pořadí zapíšeš znovu.
undo-walkover = Kontumace: hra se nehrála.
undo-timed-out = Výsledek nepřišel do termínu, a tak mají všichni 0.
undo-round-open = { $round }. kolu chybí výsledek.
undo-show-round = Ukázat

undo-seats-changed = Neprohozeno: u těchto stolů se mezitím něco změnilo.
undo-seated-again = Kolo mezitím někdo rozsadil znovu, a tak zrušeno nebylo.
undo-seated-already = Tohle kolo už rozsadil někdo jiný.
undo-cancel-round-detail = Stoly se rozpustí a vytištěné lístky přestanou platit. Potom ho můžeš rozsadit znovu.
undo-reseat = { $round }: po opravě postupuje někdo jiný
undo-reseat-in = Hrát má: { $names }
undo-reseat-out = Hrát nemá: { $names }
undo-reseat-swap = Prohodit: hraje { $coming }, končí { $going }
undo-reseat-anew = Zrušit kolo a pak rozsadit znovu
undo-reseat-blocked =
    { $count ->
        [one] Rozsazení půjde změnit, až smažeš zápis u stolu { $tables } ({ $round }).
       *[other] Rozsazení půjde změnit, až smažeš zápisy u stolů { $tables } ({ $round }).
    }
undo-reseat-late = Kolo se už hrálo online, a tak rozsazení zůstává.

undo-move-deadline = Posunout termín
undo-new-deadline = Nový termín
undo-deadline-hint = Ve tvém časovém pásmu. Každé další kolo dostane stejně času jako toto.
undo-deadline-needless = Nic se nezměnilo: žádný stůl už nečeká na odehrání.
undo-deadline-changed = Neuloženo: mezitím se něco změnilo. { $round }. kolo teď končí { $time }. Když uložíš znovu, posuneš tento termín.

undo-league-settings = Nastavení
undo-league-settings-hint = Uzavřené sezóny se nemění. Domácí pravidla platí pro hry a turnaje založené od teď.
undo-cancel-league = Zrušit ligu
undo-cancel-league-detail = Nikdo se do ní nepřidá ani si v ní nezahraje a v seznamu ji uvidí jen pořadatelé. Nic se nemaže: na této stránce ji můžeš obnovit.
undo-league-cancelled = Tato liga je zrušená.
undo-reopen-league = Obnovit ligu
undo-release-staff-detail = Už nebude moct zapisovat výsledky ani turnaj řídit. Pořadatel může jmenování obnovit.
undo-release-detail = Přestane pořádat i všechny turnaje a zápasy ligy, včetně vlastních. Jestli v lize hraje, hraje dál. Kterýkoli pořadatel může jmenování obnovit.

undo-past-season = { $season }. sezóna (uzavřená)
undo-past-arrows = Označení hráči s koncem této sezóny změnili divizi.
undo-close-season-detail = Kdo má u jména postup nebo sestup, změní divizi. Sezónu můžeš znovu otevřít, dokud ta další nemá turnaj.
undo-season-moved = Nic se neuzavřelo: někdo tě předběhl a teď běží { $season }. sezóna.
undo-reopen-season = Znovu otevřít { $season }. sezónu
undo-really-reopen-season = Znovu otevřít { $season }. sezónu?
undo-reopen-season-detail = Všichni se vrátí do divizí, které v ní hráli, a vrátí se i její nastavení tabulky. Pak ji můžeš zase uzavřít.
