"""Who sits with whom in a round.

The aims, in order: fewest repeats, odd tables shared evenly, clubmates apart, and standing.
A `history` is the earlier rounds. It may name entrants who have gone, leave others out, and have
tables of any size. `clubs` gives a key for the club of each entrant who has one.
"""

from domain.tournament.seating.knockout import knockout
from domain.tournament.seating.round_robin import round_robin
from domain.tournament.seating.sizes import Tables, table_sizes
from domain.tournament.seating.swiss import swiss

__all__ = ["Tables", "knockout", "round_robin", "swiss", "table_sizes"]
