from random import Random

from domain.tournament.seating.costs import Costs, Field
from domain.tournament.seating.search_state import SearchState
from domain.tournament.seating.sizes import cut
from tests.domain.tournament.seating.evening import people


def test_the_running_cost_equals_a_recount_after_every_swap():
    luck, names = Random(1), people(14)
    history = [cut(luck.sample(names, 14), (4, 4, 3, 3)) for _ in range(2)]
    field = Field.after(history, names, 4, dict.fromkeys(names[::3], "club"))
    costs = Costs.among(field.players, field, lambda a, b: abs(a - b))
    state = SearchState(costs, [cut(luck.sample(range(14), 14), field.sizes) for _ in range(3)])

    for _ in range(300):
        number, a = luck.randrange(3), luck.randrange(14)
        change, b = luck.choice(state.swaps(number, a, state.seat_costs(number)))
        state.swap(number, a, b, change)

        assert state.cost == SearchState(costs, state.rounds).cost
