### The home screen.

home-motto = Kdo prohraje, platí pivo.
home-pitch = Hraj barvu nebo hodnotu, zavírej svrškem a švindluj, jestli si troufáš.
home-play-bots = Hrát proti botům
home-invite-friends = Pozvat partu
home-quick-match = Rychlá hra
home-sign-in = Máš účet? Přihlas se

home-settings = Nastavení stolu
home-seats = Počet hráčů
home-mode = Pravidla
home-pub = Hospodská
home-strict = Přísná
home-mode-hint = V hospodě špatná karta platí, dokud si jí nikdo nevšimne. Přísný stůl ji nepustí.
home-break-hint = Rychlá hra má vždy obvyklou přestávku. Proti botům se ta obvyklá protáhne na minutu.
home-with-friends = S partou
home-turn = Čas na tah
home-no-clock = Bez hodin
home-forfeit = V sázce
home-beer = pivo
home-listed = Přisednout i koukat může kdokoli

home-waiting-for-you = Čeká na tebe
home-table = Stůl { NUMBER($table, useGrouping: 0) }
home-tournament-round = Turnaj, { $round }. kolo
home-to-table = Ke stolu
home-invites-you = tě zve ke stolu
home-join = Přisednout
home-decline = Odmítnout
home-bots = Proti botům
home-your-table = Tvůj stůl
home-your-turn = Jsi na tahu
home-not-started = Čeká se na hráče
home-rematch = Odveta
home-in-play = Hraje se
home-go-back = Zpět ke stolu
home-invitation-gone = tě zve, ale u toho stolu už místo není
home-idle-since = { $state }. Naposledy { $time }
home-dormant =
    { $count ->
        [one] { $count } nedohraná hra
        [few] { $count } nedohrané hry
       *[other] { $count } nedohraných her
    }
home-dismiss = Vzdát
home-dismiss-all = Vzdát všechny
home-really-resign = Vzdát tuhle hru?
home-resign-means = Dostaneš nejhorší místo, které je ještě volné.
home-really-leave = Vzdát se místa u stolu?
home-leave-means = Hra ještě nezačala, takže tě to nic nestojí.
home-really-dismiss-all = Vzdát všechny tyhle hry?
home-dismiss-all-means = Rozehrané hry vzdáš a od stolů, kde se ještě nezačalo, odejdeš.

home-notice-invited = Máš pozvánku.
home-notice-rematch_asked = Někdo chce odvetu.
home-notice-game_started = Máš rozehranou hru.
home-notice-your_turn = Jsi na tahu.
home-notice-game_ended = Tvoje hra skončila.
home-notice-table_assigned = Máš stůl v turnaji.
