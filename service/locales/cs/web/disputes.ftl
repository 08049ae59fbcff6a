### Disputes: opening one, reading one, and the strip at the table.

disputes-dispute = Námitka
disputes-ask = Námitka rozhodčímu
disputes-moment = Čeho se týká?
disputes-earlier = Něčeho dřívějšího
disputes-reason = Co se ti nezdá?
disputes-to-staff = Námitku hned dostanou rozhodčí turnaje. Jak rozhodnou, ti dáme vědět.
disputes-to-operators = Rozhodčím je správce serveru. Jak rozhodne, ti dáme vědět.
disputes-no-staff = Tuhle hru zatím nemá kdo soudit, protože v ní hrají všichni pořadatelé i rozhodčí. Řekni pořadateli, ať jmenuje někoho dalšího. Námitka na něj počká.
disputes-no-operators = Tuhle hru nemá kdo soudit: server nemá rozhodčího, který by v ní nehrál. Námitku zapsat můžeš, ale na rozhodnutí nečekej.
disputes-to-referee = Rozhodčí to dostane hned.
disputes-read-later = Hra i čas běží dál, dokud je rozhodčí nezastaví. Ostatní hráči tvá slova uvidí až pak, nebo po hře.
disputes-read-now = Přečtou si to i ostatní hráči a můžou odpovědět.
disputes-open = Otevřít spor
disputes-sent = Tvoje námitka je u rozhodčího.
disputes-kept = Námitka je zapsaná pro případ, že se rozhodčí najde.
disputes-add-statement = Vyjádřit se
disputes-statement = Tvoje vyjádření
disputes-send = Odeslat

## A dispute, as it is read

disputes-disputes = Spory
disputes-status-open = Čeká na rozhodčího
disputes-status-ruled = Rozhodnuto
disputes-about = Jde o: { $moment }
disputes-erased = (smazáno)
disputes-referee = Rozhodčí { $name }
disputes-verdict-dismiss = Zamítnuto
disputes-verdict-amend = Pořadí opraveno
disputes-verdict-void = Hra anulována
disputes-fate-holds = Platí
disputes-fate-replaced = Nahrazeno
disputes-fate-overtaken = Platí pozdější rozhodnutí

## The strip at the table and on the result

disputes-bar = Rozhodčí
disputes-looked = Rozhodčí po nahlédnutí zná všechny karty.
disputes-waiting =
    { $count ->
        [one] Otevřený spor.
        [few] { $count } otevřené spory.
       *[other] { $count } otevřených sporů.
    }
disputes-disputed-by = { $name }:
disputes-answered-by = { $name } dodává:
disputes-ruled-dismiss = Rozhodčí { $name } námitku zamítá:
disputes-ruled-amend = Rozhodčí { $name } opravuje pořadí:
disputes-ruled-void = Rozhodčí { $name } hru anuluje:
disputes-taken-back = Dřívější rozhodnutí je zrušené, takže platí výsledek ze hry.
disputes-read = Podrobnosti
disputes-read-and-answer = Číst a odpovědět
disputes-hide = Skrýt
