### Joining a table, and its waiting room.

waiting-sit-down = Přisednout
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
waiting-level-beginner = Nováček: dělá chyby
waiting-level-regular = Štamgast: hraje spolehlivě
waiting-level-expert = Mistr: počítá karty

## An invite link.

waiting-vacancy-free = U stolu je volné místo.
waiting-vacancy-begun = Tahle hra už začala bez tebe.
waiting-vacancy-over = Tahle hra už skončila.
waiting-vacancy-reserved = Místa u tohohle stolu jsou zadaná.
waiting-vacancy-members_only = Tenhle stůl je jen pro členy ligy.
waiting-vacancy-unknown = Tenhle odkaz k žádnému stolu nevede.
waiting-no-seat-begun = Žádné místo nezbylo. Řekni kamarádům, ať tě pozvou na další hru.
waiting-no-seat-over = Řekni si kamarádům o odkaz na další.
waiting-no-seat-reserved = Je to odveta nebo turnajový stůl, takže si sednou jen jeho hráči.
waiting-no-seat-members_only = Nejdřív se přidej do ligy. Jestli v ní už jsi, přihlas se.
waiting-no-seat-unknown = Možná se nezkopíroval celý. Řekni si o něj znovu.
waiting-watch = Koukat
waiting-see-result = Ukázat výsledek
waiting-own-game = Založit vlastní hru
waiting-other-tables = Najít volné místo

## A quick match.

waiting-looking = Hledají se hráči…
waiting-bots-after = Na místa, která budou po { $seconds } sekundách volná, přisednou boti.
waiting-stay-here = Místo ti držíme, jen dokud zůstaneš na téhle obrazovce.
waiting-bots-now = Začít hned s boty
waiting-stop-looking = Přestat hledat
waiting-dealt-already = Pozdě: už se rozdávalo. Hra na tebe čeká na úvodní stránce.
waiting-deadline-offline = Zahrajte a nahlaste výsledek do { $time }. Jinak má celý stůl 0 bodů.
waiting-deadline-online = Zahrajte do { $time }. Kdo do té doby nepřijde ke stolu, má 0 bodů.
