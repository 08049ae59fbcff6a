"""The state of a seating search, indexed so that the effect of any swap is a few look-ups."""

from collections.abc import Sequence
from itertools import combinations
from operator import add, sub

from domain.tournament.seating.costs import Costs, meeting_price
from domain.tournament.seating.sizes import Round


class SearchState:
    """Rounds of tables, with their total cost.

    `_table_costs[round][table][player]` is what the player costs at that table, or would cost
    there, given the history and all the other rounds.
    """

    def __init__(self, costs: Costs, rounds: Sequence[Round]) -> None:
        self.players = range(len(costs.odd))
        self.rounds = [[table.copy() for table in tables] for tables in rounds]
        self.cost = 0
        self._usual = costs.usual
        self._odd_price = costs.odd_price
        self._bias = costs.bias
        self._times = [row.copy() for row in costs.times]
        self._odd = costs.odd.copy()
        self._place = [[0] * len(self.players) for _ in rounds]
        most = max(map(max, costs.times)) + len(rounds)
        self._price = [meeting_price(times) for times in range(most + 2)]
        for tables, place in zip(self.rounds, self._place, strict=True):
            self._add_round(tables, place)
        ahead = [self._one_more_meeting(player) for player in self.players]
        self._table_costs = [self._first_costs(tables, ahead) for tables in self.rounds]

    def snapshot(self) -> list[Round]:
        return [[table.copy() for table in tables] for tables in self.rounds]

    def seat_costs(self, number: int) -> list[int]:
        """Returns what each player costs where they now sit in a round."""
        table_costs = self._table_costs[number]
        return [table_costs[table][player] for player, table in enumerate(self._place[number])]

    def swaps(self, number: int, a: int, seat_costs: list[int]) -> list[tuple[int, int]]:
        """Returns the change in cost, and the partner, for each swap open to `a`."""
        table_costs, place = self._table_costs[number], self._place[number]
        price, times, bias = self._price, self._times[a], self._bias[a]
        home, seat_cost = place[a], seat_costs[a]
        at_home = table_costs[home]
        # Each one's cost at the new table counts the other, who will have left: take that off.
        return [
            (
                table_costs[away][a]
                - seat_cost
                + at_home[b]
                - seat_costs[b]
                - 2 * (price[times[b]] + bias[b]),
                b,
            )
            for b, away in enumerate(place)
            if away != home
        ]

    def swap(self, number: int, a: int, b: int, change: int) -> None:
        tables, table_costs, place = (
            self.rounds[number],
            self._table_costs[number],
            self._place[number],
        )
        home, away = place[a], place[b]
        shift = list(map(sub, self._costs_added_by(number, b), self._costs_added_by(number, a)))
        table_costs[home] = list(map(add, table_costs[home], shift))
        table_costs[away] = list(map(sub, table_costs[away], shift))
        for table, leaver, joiner in (tables[home], a, b), (tables[away], b, a):
            if len(table) != self._usual:
                self._count_odd(number, leaver, -1)
                self._count_odd(number, joiner, +1)
            table.remove(leaver)
            for other in table:
                self._count_meeting(number, leaver, other, -1)
                self._count_meeting(number, joiner, other, +1)
            table.append(joiner)
        place[a], place[b] = away, home
        self.cost += change

    def _add_round(self, tables: Round, place: list[int]) -> None:
        for index, table in enumerate(tables):
            for player in table:
                place[player] = index
                if len(table) != self._usual:
                    self.cost += self._odd_price * self._odd[player]
                    self._odd[player] += 1
            for a, b in combinations(table, 2):
                self.cost += self._price[self._times[a][b]] + self._bias[a][b]
                self._times[a][b] += 1
                self._times[b][a] += 1

    def _first_costs(self, tables: Round, ahead: list[list[int]]) -> list[list[int]]:
        at_odd = {player for table in tables if len(table) != self._usual for player in table}
        odd_costs = [
            self._odd_price * (had - (player in at_odd)) for player, had in enumerate(self._odd)
        ]
        result = []
        for table in tables:
            table_costs: list[int] = list(map(sum, zip(*(ahead[p] for p in table), strict=True)))
            # Those who sit here have had this meeting counted already.
            for a in table:
                table_costs[a] = sum(self._last_meeting(a, b) for b in table if b != a)
            result.append(
                table_costs if len(table) == self._usual else list(map(add, table_costs, odd_costs))
            )
        return result

    def _last_meeting(self, a: int, b: int) -> int:
        return self._price[self._times[a][b] - 1] + self._bias[a][b]

    def _one_more_meeting(self, player: int) -> list[int]:
        price = self._price
        pairs = zip(self._times[player], self._bias[player], strict=True)
        return [price[times] + bias for times, bias in pairs]

    def _costs_added_by(self, number: int, player: int) -> list[int]:
        """Returns what this player adds to each other player's cost at their table."""
        table_costs = self._one_more_meeting(player)
        for other in self.rounds[number][self._place[number][player]]:
            if other != player:
                table_costs[other] = self._last_meeting(player, other)
        return table_costs

    def _count_meeting(self, number: int, a: int, b: int, step: int) -> None:
        price, before = self._price, self._times[a][b]
        after = self._times[a][b] = self._times[b][a] = before + step
        if_apart = price[after] - price[before]
        if_together = price[after - 1] - price[before - 1]
        for other, place in enumerate(self._place):
            if other != number:
                table_costs, at_a, at_b = self._table_costs[other], place[a], place[b]
                change = if_together if at_a == at_b else if_apart
                table_costs[at_a][b] += change
                table_costs[at_b][a] += change

    def _count_odd(self, number: int, player: int, step: int) -> None:
        self._odd[player] += step
        for other, tables in enumerate(self.rounds):
            if other != number:
                for table, table_costs in zip(tables, self._table_costs[other], strict=True):
                    if len(table) != self._usual:
                        table_costs[player] += self._odd_price * step
