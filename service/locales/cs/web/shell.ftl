### The menu, dialogs and errors of every screen.

shell-menu = Hlavní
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
