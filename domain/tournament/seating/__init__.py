"""Who sits with whom in a round: fewest repeats, then odd tables shared evenly, then standing.

A `history` is the earlier rounds. It may name entrants who have gone, and lack latecomers.
"""

from domain.tournament.seating.knockout import knockout
from domain.tournament.seating.round_robin import round_robin
from domain.tournament.seating.sizes import Tables, table_sizes
from domain.tournament.seating.swiss import swiss

__all__ = ["Tables", "knockout", "round_robin", "swiss", "table_sizes"]
