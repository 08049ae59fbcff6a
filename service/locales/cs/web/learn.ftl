### The guided game. The coach has room for about 100 characters.

learn-guided-game = Hra s průvodcem
learn-how-to-play = Jak se hraje
learn-invite-new = Hraješ poprvé?
learn-accept-new = Nauč se to hrou (5 min)
learn-invite-begun = Máš rozehranou lekci.
learn-accept-begun = Pokračovat v lekci

learn-three-things = Nejdřív tři věci
learn-deal = Rozdat karty
learn-know-it = Tuhle hru už znám

learn-progress = Postup
learn-got-it = Jasně
learn-skip = Ukončit lekci
learn-really-skip = Chceš lekci ukončit?
learn-skip-detail = Kdykoli si ji můžeš dát znovu. Najdeš ji v pravidlech.
learn-lost = Tahle hra se lekci vymkla, tak začneme znovu.

## What to do, and what is said while the others play. That shows for five seconds.

learn-score = Výchozí karty jsou skóre. Ty jich máš pět. { $who } má dnes smůlu a už jen dvě.
learn-do-suit = Přikládá se na barvu, nebo hodnotu. Leží červená: klepni na červenou devítku a na Vyložit.
learn-then-suit = Přesně tak. Teď hrají ostatní.
learn-do-rank = Červené ti došly? Pasuje i stejná hodnota: vylož krále. Můžeš ho na stůl i přetáhnout.
learn-then-rank = Výborně. Po tvém králi se hraje na kule.
learn-do-draw = Nemáš kule ani desítku, takže nic nepasuje. Klepni na Líznout, nebo na balíček.
learn-then-draw = Svršek! Nech si ho nakonec: jen ten zavírá.
learn-do-seven = Na sedmu se berou dvě karty, ledaže ji přebiješ. Vylož svou sedmu!
learn-then-seven = Dvě sedmy: soused bere čtyři.
learn-do-stand = Eso tě zastaví. Přebít ho jde jen dalším esem, tak klepni na Stojím.
learn-then-stand = Přijdeš jen o jeden tah.
learn-do-dearer = Svršek jde na každou barvu, takže ti pasuje všechno. Nech si ho a zbav se bodů: vylož devítku.
learn-then-dearer = A máš v ruce o devět bodů míň.
learn-do-last-card = Po osmě ti zbude jediná karta a to se hlásí. Klepni na osmu a pak na „Poslední karta!“
learn-call = Máš jedinou kartu: klepni na „Poslední karta!“ V ostré hře ti mlčení mohou vytknout.
learn-then-last-card = Nahlášeno. A soused po tvé osmě stojí.
learn-do-close = Zavři kolo svrškem! Ostatní si pak sečtou karty, a kdo má nejvíc bodů, prohrává.
learn-then-close = Zavřeno! Teď se ukáže, kdo má nejvíc bodů.
learn-after-count = Nové kolo: { $who } dostává už jen jednu kartu. Ještě jedna prohra a zápas končí.
learn-do-unter = Spodek jde na cokoli a určí, jaká hodnota se hraje. Vylož ho a vyber desítku.
learn-then-unter = Teď se hrají desítky a ty máš dvě.
learn-do-rychlik = Máš aspoň čtyři výchozí karty, tak smíš vyložit víc stejných naráz. Vyber obě desítky a vylož je.
learn-then-rychlik = Tomu se říká rychlík.
learn-do-fero = Ten šašek je sám Fero. Jde na cokoli a všichni po něm pošlou karty sousedovi. Vylož ho!
learn-then-fero = Máš sousedovy karty! A teď pozor: tady se podvádí…
learn-challenge = Červená devítka na žaludového krále? To nepasuje! { $who } podvádí: vytkni to, než někdo zahraje.

## After a wrong tap, which changes nothing.

learn-wrong-time = Nic se nestalo. Počkej, až budeš na řadě.
learn-wrong-move = Nic se nestalo. Teď se drž šipky.
learn-wrong-cards =
    { $count ->
        [one] Tuhle teď ne. Zkus kartu pod šipkou.
       *[other] Skoro! Vyber obě desítky a vylož je najednou.
    }
learn-wrong-rank = Skoro! Vylož spodka znovu a vyber desítku: máš dvě.
learn-wrong-silence = Skoro! Nejdřív nahlas „Poslední karta!“
learn-wrong-challenge = Ostražitost se hodí, ale nikdo nepodvádí. Zatím…
learn-wrong-suspect = Dobrý nápad, ale jiný hráč. Drž se šipky.
learn-wrong-lets-off = Počkej! Když teď zahraješ, podvod projde.

learn-won = Podvod je odhalen. Vyhráváš!
learn-for-real = Tohle bylo nanečisto. V ostré hře ti poradí žlutý pruh, a která karta svítí, tu smíš. Klepni na kartu v ruce či na stole a uvidíš, co umí. Podvody si hlídáš ty.
learn-play = Hrát proti nováčkům
learn-again = Dát si lekci znovu
