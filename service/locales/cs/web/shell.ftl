### The menu, dialogs and errors of every screen.

shell-menu = Nabídka
shell-referee = Spory
shell-lobby = Stoly
shell-host = Turnaje
shell-rules = Pravidla
shell-sign-in = Účet
shell-reconnecting = Obnovuji spojení…
shell-failed = To se nepovedlo
shell-home = Zpět na začátek
shell-try-again = Zkusit znovu
shell-offline = Server není dostupný.
shell-close = Zavřít
shell-cancel = Zrušit
shell-go-back = Zpět
shell-your-name = Tvoje jméno
shell-who-are-you = Jak ti říkají?
shell-carry-on = Pokračovat
shell-have-login = Mám účet
shell-link = Odkaz
shell-qr-code = QR kód odkazu
shell-share = Sdílet
shell-copy = Kopírovat
shell-copied = Zkopírováno.
shell-copy-by-hand = Text je označený, zkopíruj si ho.
shell-account-changed = Účet v tomto prohlížeči se změnil. Než budeš pokračovat, zkontroluj si ho.
shell-signed-out = Přihlášení skončilo.
shell-not-remembered = Tento prohlížeč si tě nezapamatuje. Než stránku zavřeš nebo obnovíš, přidej si přihlašovací jméno.
shell-unanswered = Server neodpověděl, takže není jisté, jestli se to povedlo. Klidně to zkus znovu.

## What is wrong with a field

shell-field-missing = Tohle vyplň.
shell-field-unreadable = Není to celé, nebo je v tom překlep.
shell-field-short = To je moc krátké. Nejmenší počet znaků: { $count }.
shell-field-small = Musí to být aspoň { $limit }.
shell-field-big = Smí to být nejvýš { $limit }.
shell-field-early = To je moc brzy.
shell-field-late = To je moc pozdě.
shell-field-precise = Zaokrouhli to.

## The call bar

shell-call-check-in = Ohlas se u stolu { $table }!
shell-call-table = { $round }. kolo: sedíš u stolu { $table }.
shell-call-turn = U stolu se čeká na tvůj tah.
shell-call-invited = { $name } tě zve ke hře.
shell-call-go = Jdu tam
shell-call-show = Ukázat
shell-call-later = Skrýt upozornění
shell-notice-dispute_opened = O tvou hru se vede spor.
shell-notice-statement_added = Ve sporu o tvou hru přibylo vyjádření.
shell-notice-referee_looked = Rozhodčí nahlíží do karet ve tvé hře.
shell-notice-ruled = O tvé hře padl verdikt.
shell-notice-dispute_to_referee = Rozhodčím přišla nová námitka.
shell-notice-statement_to_referee = Ve sporu, který soudíš, přibylo vyjádření.
shell-notice-knocked_out = Turnaj pokračuje bez tebe.
shell-notice-back_in = Jsi zpátky v turnaji.
