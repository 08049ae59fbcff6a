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
undo-cancel-tournament-detail = Výsledky se přestanou počítat, rozehrané hry skončí a v seznamu ho uvidí jen pořadatelé a rozhodčí. Nic se nemaže: na této stránce ho můžeš obnovit.
