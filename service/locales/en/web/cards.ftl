### Suits, ranks and cards.

cards-suit-hearts = hearts
cards-suit-leaves = leaves
cards-suit-acorns = acorns
cards-suit-bells = bells

cards-rank-7 = seven
cards-rank-8 = eight
cards-rank-9 = nine
cards-rank-10 = ten
cards-rank-unter = unter
cards-rank-ober = ober
cards-rank-king = king
cards-rank-ace = ace

# One or two characters, in the corner of a card.
cards-index-7 = 7
cards-index-8 = 8
cards-index-9 = 9
cards-index-10 = 10
cards-index-unter = U
cards-index-ober = O
cards-index-king = K
cards-index-ace = A

cards-name-hearts-7 = seven of hearts
cards-name-hearts-8 = eight of hearts
cards-name-hearts-9 = nine of hearts
cards-name-hearts-10 = ten of hearts
cards-name-hearts-unter = unter of hearts
cards-name-hearts-ober = ober of hearts
cards-name-hearts-king = king of hearts
cards-name-hearts-ace = ace of hearts
cards-name-leaves-7 = seven of leaves
cards-name-leaves-8 = eight of leaves
cards-name-leaves-9 = nine of leaves
cards-name-leaves-10 = ten of leaves
cards-name-leaves-unter = unter of leaves
cards-name-leaves-ober = ober of leaves
cards-name-leaves-king = king of leaves
cards-name-leaves-ace = ace of leaves
cards-name-acorns-7 = seven of acorns
cards-name-acorns-8 = eight of acorns
cards-name-acorns-9 = nine of acorns
cards-name-acorns-10 = ten of acorns
cards-name-acorns-unter = unter of acorns
cards-name-acorns-ober = ober of acorns
cards-name-acorns-king = king of acorns
cards-name-acorns-ace = ace of acorns
cards-name-bells-7 = seven of bells
cards-name-bells-8 = eight of bells
cards-name-bells-9 = nine of bells
cards-name-bells-10 = ten of bells
cards-name-bells-unter = unter of bells
cards-name-bells-ober = ober of bells
cards-name-bells-king = king of bells
cards-name-bells-ace = ace of bells
cards-name-fero = Fero
