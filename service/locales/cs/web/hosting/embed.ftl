### The standings on a club's own site, and the line that puts them there.

embed-title = Vložit na vlastní web
embed-hint = Vlož tento řádek do HTML své stránky. Pořadí se tam bude samo aktualizovat.
embed-rows = Kolik hráčů ukázat
embed-division = Kterou divizi ukázat
embed-snippet = Řádek k vložení
embed-open-to-all = Vede z něj odkaz sem, kde se může přihlásit kdokoli. Pokud to nechceš, nastav vstup jen na pozvánku.
embed-preview = Podívej se, jak to vypadá
embed-reconnecting = Není spojení. Zkouším to znovu…
embed-not-found = Takové pořadí tu není.
