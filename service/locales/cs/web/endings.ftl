### The end of a round, and of the match.

endings-left = mimo hru
endings-put-on-clock = { $who } nehraje: spustit hodiny
endings-you-are-on-clock = Spustili ti hodiny. Zahraj včas, jinak můžeš přijít o místo.
endings-count = Počítá se
endings-caught = Chyba!
endings-thrown-in = Kolo se ruší
endings-rule = Pravidlo
endings-points =
    { $count ->
        [one] { $count } bod
        [few] { $count } body
       *[other] { $count } bodů
    }
endings-cost =
    { $count ->
        [one] o { $count } kartu míň
        [few] o { $count } karty míň
       *[other] o { $count } karet míň
    }
endings-play-on = Hrát dál
endings-you-win = Vyhráváš!
endings-wins = Vyhrává { $who }
endings-shared-win = O první místo se dělí
endings-no-result = Bez výsledku
endings-last-round = To bylo poslední kolo, takže rozhodují zbylé karty
endings-ranked-after-loss = O pořadí rozhodují karty, které zbyly po posledním kole
endings-buys = Pivo platí { $buyer }, pije { $drinker }.
endings-owes = Platí { $buyer }, dostává { $drinker }: { $forfeit }
endings-ruling-amend = Pořadí změnil verdikt rozhodčího.
endings-ruling-void = Hru zrušil verdikt rozhodčího.
endings-abandoned-deserted = Všichni odešli od stolu.
endings-abandoned-idle = Týden se tu nic nedělo.
endings-abandoned-voided = Hra byla zastavena.
endings-abandoned-no_show = Nepřišlo dost hráčů.
endings-abandoned-called_off = Turnaj tenhle stůl odvolal.
endings-abandoned-exposed = Server přišel o konec hry, když už byly karty odkryté.
endings-rematch = Odveta
endings-want-rematch =
    { $count ->
        [one] { $who } chce odvetu.
       *[other] { $who } chtějí odvetu.
    }
endings-replay = Pustit záznam
