### What this device has proved of a finished game. It checks the cards and the record, not the moves.

proof-checking = Zařízení kontroluje míchání…

proof-claim-fair = Poctivě zamícháno: míchalo i tohle zařízení, takže karty nikdo nemohl vybrat, a ty, které ti tu přišly do ruky, souhlasí se zapečetěným záznamem.
proof-claim-nearly = Míchalo i tohle zařízení a karty, které ti tu přišly do ruky, souhlasí se zapečetěným záznamem, ale zařízení někoho dalšího z míchání vypadlo, takže se možná dalo vybírat z několika rozdání.
proof-claim-withheld = Zapečetěný záznam souhlasí s tím, co si tohle zařízení při hře poznamenalo, ale tvůj díl míchání se nepoužil, a tak nejde vyloučit, že karty vybral server.
proof-claim-watched = Zapečetěný záznam souhlasí s tím, co si tohle zařízení při hře poznamenalo, ale samo nemíchalo, a tak nepozná, jestli karty někdo nevybral.
proof-claim-unseen = Záznam má pečeť serveru a míchání v něm sedí, ale jestli karty někdo nevybral, pozná jen zařízení, které samo míchalo.
proof-claim-arranged = Karty v téhle tréninkové hře byly naskládané schválně a její zapečetěný záznam sedí.
proof-claim-old-rules = Záznam má pečeť serveru a míchání v něm sedí, ale hrálo se podle starších pravidel, při kterých mohl karty vybrat server.
proof-claim-undealt = Karty se nerozdávaly a zapečetěný záznam sedí.
proof-claim-lost = Zapečetěný záznam sedí, ale server ztratil nebo vzal zpět tahy, které ti už ukázal, a tak se tohle zařízení za hru zaručit nemůže.

proof-key-changed = Server má jinou pečeť, než jakou tohle zařízení vidělo poprvé.
proof-key-unvouched = Pečeť na tomhle záznamu server zná, ale neručí za ni.

proof-limits = Co to nedokazuje
proof-limit-moves = Že byly správně posouzeny tahy a spočítány body. Tady se kontrolují jen karty a záznam.
proof-limit-sight = Že nikdo nekoukal do karet. Server vidí všechny a mohl by je někomu prozradit.
proof-limit-page = Že je poctivá tahle stránka, protože pochází ze stejného serveru. Pro jistotu dej někomu ověřit tyhle dva soubory.

proof-unchecked = Hru se teď nepodařilo zkontrolovat. Neznamená to, že je s ní něco v nepořádku.
proof-retry = Zkontrolovat znovu

proof-failed = Hra neprošla kontrolou: záznam na serveru je poškozený, nebo neodpovídá tomu, co se hrálo.
proof-failed-advice = Může jít o poruchu i o podvod. Ulož si oba soubory a ukaž je rozhodčímu nebo správci serveru.
proof-save-record = Uložit záznam
proof-save-evidence = Uložit moje důkazy

proof-warning = S jednou tvou hrou něco nesedí
proof-played-with = U stolu s tebou: { $others }.
proof-understood = Rozumím
