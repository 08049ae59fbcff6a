### The hand, the buttons and the prompt.

moves-turn-of = Hraje { $who }
moves-lay-or-call = Vylož, nebo hlas
moves-closed = Kolo je zavřené
moves-paused = Přerušeno rozhodčím
moves-still-reading =
    { $count ->
        [one] Ještě čte { $who }
       *[other] Ještě čtou { $who }
    }
moves-others-ready = Čeká se jen na tebe
moves-move-held = Tvůj tah se zahraje, až skončí přestávka.
moves-hints = Radit
moves-your-hand = Tvoje karty
moves-empty-hand = Nemáš karty, ale hraješ dál.
moves-fits = pasuje
moves-laid-as = { $place }. v pořadí
moves-choose-first = Nejdřív vyber kartu.
moves-onto-pile = Položit sem vybrané karty
moves-draw = Líznout
moves-lay = Vyložit
moves-lay-several = Vyložit { $count }
moves-stand = Stojím
moves-accept = Souhlasím
moves-call = Poslední karta!
moves-and-lay = a vyložit
moves-challenge = Chyba!
moves-risks-card = riskuješ kartu
moves-name-suit = Na jakou barvu měníš?
moves-name-rank = Na jakou hodnotu měníš?
