### Suits, ranks and cards.

cards-suit-hearts = červené
cards-suit-leaves = zelené
cards-suit-acorns = žaludy
cards-suit-bells = kule

cards-rank-7 = sedma
cards-rank-8 = osma
cards-rank-9 = devítka
cards-rank-10 = desítka
cards-rank-unter = spodek
cards-rank-ober = svršek
cards-rank-king = král
cards-rank-ace = eso

cards-index-7 = 7
cards-index-8 = 8
cards-index-9 = 9
cards-index-10 = 10
cards-index-unter = Sp
cards-index-ober = Sv
cards-index-king = K
cards-index-ace = A

# A suit agrees with its rank: červený král, červená sedma, červené eso.
-hearts =
    { $gender ->
        [masculine] červený
       *[feminine] červená
        [neuter] červené
    }
-leaves =
    { $gender ->
        [masculine] zelený
       *[feminine] zelená
        [neuter] zelené
    }
-acorns =
    { $gender ->
        [masculine] žaludový
       *[feminine] žaludová
        [neuter] žaludové
    }
-bells =
    { $gender ->
        [masculine] kulový
       *[feminine] kulová
        [neuter] kulové
    }

cards-name-hearts-7 = { -hearts(gender: "feminine") } sedma
cards-name-hearts-8 = { -hearts(gender: "feminine") } osma
cards-name-hearts-9 = { -hearts(gender: "feminine") } devítka
cards-name-hearts-10 = { -hearts(gender: "feminine") } desítka
cards-name-hearts-unter = { -hearts(gender: "masculine") } spodek
cards-name-hearts-ober = { -hearts(gender: "masculine") } svršek
cards-name-hearts-king = { -hearts(gender: "masculine") } král
cards-name-hearts-ace = { -hearts(gender: "neuter") } eso
cards-name-leaves-7 = { -leaves(gender: "feminine") } sedma
cards-name-leaves-8 = { -leaves(gender: "feminine") } osma
cards-name-leaves-9 = { -leaves(gender: "feminine") } devítka
cards-name-leaves-10 = { -leaves(gender: "feminine") } desítka
cards-name-leaves-unter = { -leaves(gender: "masculine") } spodek
cards-name-leaves-ober = { -leaves(gender: "masculine") } svršek
cards-name-leaves-king = { -leaves(gender: "masculine") } král
cards-name-leaves-ace = { -leaves(gender: "neuter") } eso
cards-name-acorns-7 = { -acorns(gender: "feminine") } sedma
cards-name-acorns-8 = { -acorns(gender: "feminine") } osma
cards-name-acorns-9 = { -acorns(gender: "feminine") } devítka
cards-name-acorns-10 = { -acorns(gender: "feminine") } desítka
cards-name-acorns-unter = { -acorns(gender: "masculine") } spodek
cards-name-acorns-ober = { -acorns(gender: "masculine") } svršek
cards-name-acorns-king = { -acorns(gender: "masculine") } král
cards-name-acorns-ace = { -acorns(gender: "neuter") } eso
cards-name-bells-7 = { -bells(gender: "feminine") } sedma
cards-name-bells-8 = { -bells(gender: "feminine") } osma
cards-name-bells-9 = { -bells(gender: "feminine") } devítka
cards-name-bells-10 = { -bells(gender: "feminine") } desítka
cards-name-bells-unter = { -bells(gender: "masculine") } spodek
cards-name-bells-ober = { -bells(gender: "masculine") } svršek
cards-name-bells-king = { -bells(gender: "masculine") } král
cards-name-bells-ace = { -bells(gender: "neuter") } eso
cards-name-fero = Fero
