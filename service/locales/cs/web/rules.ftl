### The frame of the rulebook.

rules-rules = Pravidla
rules-contents = Obsah
