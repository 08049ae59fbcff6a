### Joining a table, and its waiting room.

waiting-seat-kept = U stolu ti drží místo.
waiting-sit-down = Přisednout
waiting-too-late = Místo už není, ale můžeš se dívat.
waiting-waiting-for =
    { $count ->
        [one] Chybí ještě jeden
        [few] Chybějí ještě { $count }
       *[other] Chybí ještě { $count }
    }
waiting-shuffling = Míchají se karty…
waiting-free-seat = Volná židle
waiting-not-here = ještě tu není
waiting-check-in = Jsem tady
waiting-check-in-ends = Na příchod zbývá:
waiting-check-in-means = Ohlas se, jen když můžeš hrát. Hra začne, jakmile se ohlásí všichni, i když tuhle stránku zavřeš. Do té doby můžeš ohlášení zrušit.
waiting-checked-in = Počítá se s tebou
waiting-checked-in-means = Hra začne, jakmile se ohlásí všichni, i když tuhle stránku zavřeš. Jestli musíš pryč, zruš ohlášení: místo ti zůstane.
waiting-check-in-all-or-none = Ohlášení platí do { $until }. Když hra do té doby nezačne, nikdo u stolu nedostane body.
waiting-check-in-or-left-out = Ohlásit se jde do { $until }. Kdo to nestihne, tuhle hru nehraje.
waiting-check-out = Zrušit ohlášení
waiting-count-me-in = Jdu do toho
waiting-start-with-bots = Začít s boty
waiting-add-bot = Přidat bota
waiting-bot-level = Jak dobře boti hrají
waiting-start-with =
    { $count ->
        [3] Začít ve třech
        [4] Začít ve čtyřech
       *[other] Začít v { $count }
    }
waiting-bots-in-their-seats =
    { $count ->
        [one] Začít s botem místo chybějícího
       *[other] Začít s boty místo chybějících
    }
waiting-leave = Odejít
waiting-invite-friends = Dej to naskenovat kamarádům
waiting-invite-by-login = Pozvat podle účtu
waiting-login = Přihlašovací jméno
waiting-login-hint = To, kterým se přihlašuje, ne jméno u stolu.
waiting-invite = Pozvat
waiting-invited = { $who } má pozvánku.
