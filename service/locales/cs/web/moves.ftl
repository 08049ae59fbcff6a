### The hand, the buttons and the prompt.

## Whom the table waits for

moves-your-turn = Jsi na tahu
moves-turn-of = Hraje { $who }
moves-deciding = { $who } se rozmýšlí
moves-closed-by = { $who } zavírá kolo
moves-you-closed = Máš zavřeno. Bude se počítat.
moves-paused = Přerušeno rozhodčím
moves-still-reading =
    { $count ->
        [one] Ještě čte { $who }
       *[other] Ještě čtou { $who }
    }
moves-others-ready = Čeká se jen na tebe
moves-move-held = Tvůj tah se zahraje, až skončí přestávka.

## What to do

moves-rank-7 = sedmu
moves-rank-8 = osmu
moves-rank-9 = devítku
moves-rank-10 = desítku
moves-rank-unter = spodka
moves-rank-ober = svrška
moves-rank-king = krále
moves-rank-ace = eso
moves-prompt-follow = Dej { $suit } či { $rank }, nebo si lízni
moves-prompt-suit = Platí jen barva: dej { $suit }, nebo si lízni
moves-prompt-rank = Platí jen hodnota: dej { $rank }, nebo si lízni
moves-prompt-draw = Nic ti nepasuje: lízni si
moves-prompt-empty = Nemáš karty: lízni si
moves-prompt-decide = Vylož ji, nebo ohlas „Poslední karta!“
moves-prompt-keep = Nepasuje: ohlas „Poslední karta!“
moves-prompt-close = Svrškem můžeš zavřít kolo
moves-prompt-call = Máš jen jednu: ohlas „Poslední karta!“
moves-prompt-accept = Souhlas, nebo někomu vytkni chybu
moves-prompt-stop =
    Staví tě { $by ->
        [eight] osma
       *[ace] eso
    }
moves-prompt-stop-serve =
    Staví tě { $by ->
        [eight] osma
       *[ace] eso
    }: tenhle tah stojíš
moves-prompt-stop-answer =
    Staví tě { $by ->
        [eight] osma: přebij ji osmou
       *[ace] eso: přebij ho esem
    }, nebo stůj
moves-prompt-stop-shield =
    Staví tě { $by ->
        [eight] osma
       *[ace] eso
    }: dej zeleného krále, nebo stůj
moves-prompt-sevens =
    Sedma na tebe, za { $count ->
        [few] { $count } karty
       *[other] { $count } karet
    }
moves-prompt-sevens-serve = Sedma na tebe: lízni si { $count }
moves-prompt-sevens-answer = Sedma na tebe: přebij ji sedmou, nebo ber { $count }
moves-prompt-sevens-shield = Sedma na tebe: dej zeleného krále, nebo ber { $count }

## The hand, and the line under it

moves-hints = Radit
moves-your-hand = Tvoje karty
moves-empty-hand = Nemáš karty, ale hraješ dál.
moves-fits = pasuje
moves-laid-as = { $place }. v pořadí
moves-hand-worth =
    Držíš { $points ->
        [one] { $points } bod.
        [few] { $points } body.
       *[other] { $points } bodů.
    }
moves-points-are-bad = Body škodí: až svršek zavře kolo, prohraje ho, kdo jich má nejvíc.
moves-new-hand = Nové karty!
moves-hands-passed = Po Ferovi je všichni poslali sousedovi.
moves-wild = { $rank ->
        [unter] Spodek
        [ober] Svršek
       *[fero] Fero
    } jde na každou barvu, takže pasuje taky.
moves-you-are-safe = Máš klid.
moves-others-count = Ostatní si teď sečtou body.
moves-card-worth =
    { $name }, { $points ->
        [one] { $points } bod.
        [few] { $points } body.
       *[other] { $points } bodů.
    }
moves-cards-worth =
    { $count ->
        [few] { $count } karty
       *[other] { $count } karet
    } za { $points ->
        [one] { $points } bod
        [few] { $points } body
       *[other] { $points } bodů
    }, navrchu { $name }.
moves-does-nothing = Nic zvláštního neumí.
moves-does-close = Zavře kolo a při počítání neprohraješ.
moves-does-name-suit = Mění barvu, jako poslední zavírá kolo.
moves-ober-barred = Na hodnotu určenou spodkem nejde.
moves-does-name-rank = Jde na každou barvu i hodnotu a určí, jaká hodnota se hraje.
moves-effect-double = Zavřením zdvojí body.
moves-effect-draw = Další hráč bere { $count }, nebo přebije sedmou.
moves-effect-stop =
    { $count ->
        [one] Další hráč stojí
        [few] Další { $count } hráči stojí
       *[other] Dalších { $count } hráčů stojí
    }{ $answer ->
        [ace] , dá se přebít esem.
        [eight] , dá se přebít osmou.
       *[none] { "." }
    }
moves-effect-shield = Ochrání tě před sedmou, osmou i esem.
moves-effect-reverse = Otočí směr hry.
moves-effect-pass_hands = Jde na každou barvu i hodnotu. Když jde sám, všichni pošlou karty sousedovi.

## The buttons

moves-label-draw = Líznout
moves-label-lay = Vyložit
moves-label-close = Zavřít
moves-label-stand = Stojím
moves-label-accept = Souhlasím
moves-label-call = Poslední karta!
moves-and-lay = a vyložit
moves-lay-several = Vyložit { $count }
moves-from-stock = Vzít z balíčku
moves-tap-again = Zas ťukni
moves-onto-pile = Položit vybrané karty, nebo se zeptat na vrchní
moves-name-suit = Na jakou barvu měníš?
moves-name-rank = Na jakou hodnotu měníš?
moves-name-why = Další hráč ji musí dodržet.
moves-you-keep = máš { $count }

## Why a tap made no move

moves-objection-out-of-turn = Nejsi na tahu.
moves-objection-drew-already = Už máš líznuto.
moves-objection-stopped = Stojíš, takže si líznout nesmíš.
moves-objection-penalty = Tím se neubráníš.
moves-objection-misfit = Tohle nepasuje.
moves-objection-no-rychlik = Smíš vykládat jen po jedné kartě.
moves-objection-uncalled = Zbude ti jedna karta, tak ťukni na „Poslední karta!“
moves-objection-call-first = Nejdřív ohlas „Poslední karta!“
moves-objection-nothing-chosen = Nejdřív vyber kartu.
moves-objection-nothing-to-call = Hlásí se, až když ti zbývá jedna karta.
moves-cheat = Švindlovat
moves-cheat-risk = Koho chytí, prohrává kolo.
moves-keep-quiet = Mlčet
