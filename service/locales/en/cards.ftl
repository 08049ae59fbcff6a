## The names of cards and faults. An `-object` is in the case that follows a verb.

card-name =
    { $card ->
        [hearts-7] 7 of hearts
        [hearts-8] 8 of hearts
        [hearts-9] 9 of hearts
        [hearts-10] 10 of hearts
        [hearts-unter] unter of hearts
        [hearts-ober] ober of hearts
        [hearts-king] king of hearts
        [hearts-ace] ace of hearts
        [leaves-7] 7 of leaves
        [leaves-8] 8 of leaves
        [leaves-9] 9 of leaves
        [leaves-10] 10 of leaves
        [leaves-unter] unter of leaves
        [leaves-ober] ober of leaves
        [leaves-king] king of leaves
        [leaves-ace] ace of leaves
        [acorns-7] 7 of acorns
        [acorns-8] 8 of acorns
        [acorns-9] 9 of acorns
        [acorns-10] 10 of acorns
        [acorns-unter] unter of acorns
        [acorns-ober] ober of acorns
        [acorns-king] king of acorns
        [acorns-ace] ace of acorns
        [bells-7] 7 of bells
        [bells-8] 8 of bells
        [bells-9] 9 of bells
        [bells-10] 10 of bells
        [bells-unter] unter of bells
        [bells-ober] ober of bells
        [bells-king] king of bells
        [bells-ace] ace of bells
       *[fero] Fero
    }

card-object =
    { $card ->
        [fero] Fero
       *[other] the { card-name }
    }

# A card in a chat. $index is what stands in its corner.
card-short =
    { $suit ->
        [hearts] ❤️{ $index }
        [leaves] 🍃{ $index }
        [acorns] 🌰{ $index }
        [bells] 🔔{ $index }
       *[none] 🃏Fero
    }

suit-object = { $suit }
rank-object = { $rank }s

# What the pile demands. Either $suit or $rank may be `none`.
demand-object =
    { $suit ->
        [none] { rank-object }
       *[other]
            { $rank ->
                [none] { suit-object }
               *[other] { suit-object } or { rank-object }
            }
    }

card-count-object =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }

fault-name =
    { $fault ->
        [did_not_wait] not waiting for a deciding player
        [out_of_turn] playing out of turn
        [drew_twice] drawing twice
        [no_rychlik] several cards without rychlík
        [mixed_ranks] cards of different ranks
        [ignored_penalty] ignoring a penalty
        [does_not_fit] a card that does not fit
       *[missed_call] not calling "last card"
    }
