### The frame of the rulebook.

rules-rules = Rules
rules-contents = Contents
