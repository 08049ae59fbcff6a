### The list of games.

lobby-lobby = Stoly
lobby-new-game = Nová hra
lobby-public-games = Veřejné stoly
lobby-your-games = Tvoje hry
lobby-no-public-games = Takový stůl teď není. Založ si vlastní.
lobby-no-games-yet = Zatím nemáš nic odehráno.
lobby-more = Ukázat další
lobby-show = Ukázat
lobby-seats = Míst
lobby-mode = Režim
lobby-any = Vše
lobby-joinable = Volné
lobby-status-waiting = Čeká se
lobby-status-playing = Hraje se
lobby-status-finished = Dohráno
lobby-status-abandoned = Zrušeno
lobby-mode-pub = Hospoda
lobby-mode-strict = Přísný
lobby-practice = Trénink
lobby-voided = Anulováno
lobby-amended = Opraveno
lobby-join = Přisednout
lobby-watch = Koukat
lobby-resume = Ke stolu
lobby-replay = Záznam
lobby-free =
    { $count ->
        [one] { $count } volné místo
        [few] { $count } volná místa
       *[other] { $count } volných míst
    }
lobby-place = { $place }. místo
