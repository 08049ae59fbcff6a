"""PettingZoo's turn-by-turn (AEC) interface to an offline table."""

from collections.abc import Sequence
from operator import index
from random import Random
from typing import Any, Literal, SupportsIndex

from gymnasium import logger, spaces
from pettingzoo import AECEnv
from pettingzoo.utils.env import AECIterable

from domain.game.settings import Mode
from domain.game.view import View
from fero_client.bot import Bot, next_move
from fero_client.env.actions import ACTIONS, Turn
from fero_client.env.observations import Observation, observation_space, observe
from fero_client.env.rendering import render
from fero_client.offline.lineup import Lineup, Player, Rules, table_settings
from fero_client.offline.table import Table

RenderMode = Literal["ansi", "human"]

_MOST_DEALS = 100


class FeroEnv(AECEnv[str, Observation, SupportsIndex | None]):
    """An episode is a match. Each seat that no opponent takes is an agent, `player_<seat>`.

    `opponents` are house bots, by level, or your own bots. A list takes the last seats, and a None
    in it leaves that seat to an agent. A single opponent takes every seat but the first.
    """

    metadata = {  # noqa: RUF012 (PettingZoo declares it as an instance's)
        "name": "fero_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        seats: int = 4,
        *,
        opponents: Player | Sequence[Player | None] | None = None,
        rules: Rules = None,
        mode: Mode = "pub",
        render_mode: RenderMode | None = None,
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode is 'ansi', 'human' or None, not {render_mode!r}.")
        self.render_mode = render_mode
        settings = table_settings(seats, rules, mode)
        self._lineup = Lineup(_by_seat(seats, opponents), settings)
        self._seats = {self._lineup.ids[seat]: seat for seat in self._lineup.agents}
        self.possible_agents = list(self._seats)
        self.observation_spaces = {agent: observation_space() for agent in self._seats}
        self.action_spaces = {agent: spaces.Discrete(len(ACTIONS)) for agent in self._seats}
        self.agents = []
        self.agent_selection = self.possible_agents[0]
        self._seeds = Random()
        self._table: Table | None = None
        self._turn: Turn

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals a match. A seed fixes it, and those of later resets that have none."""
        table = self._deal(seed)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._select(table)
        if self.render_mode == "human":
            self.render()

    def step(self, action: SupportsIndex | None) -> None:
        """Takes the selected agent's action. A masked one raises ValueError and changes nothing."""
        table, agent = self._dealt(), self.agent_selection
        if not self.agents:
            raise RuntimeError("The episode is over: call reset().")
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{agent} is still playing, so it needs an action.")
        if move := self._turn.take(index(action)):
            self._table = None  # so that an opponent's exception leaves no half-made step
            table.act(self._seats[agent], move)
            table.run()
            self._select(table)
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        return observe(self._turn_of(agent))

    def agent_iter(self, max_iter: int = 2**63) -> AECIterable[str, Observation, Any]:
        self._dealt()
        return super().agent_iter(max_iter)

    def view(self, agent: str) -> View:
        """Returns the view that the agent would have online, from which it is observed."""
        return self._turn_of(agent).view

    def actions_of(self, bot: Bot) -> list[int]:
        """Returns the actions of the move that a bot would make for the selected agent."""
        turn = self._turn_of(self.agent_selection)
        if turn.picked:
            raise RuntimeError("A bot chooses a whole move, and this one has been begun.")
        return turn.actions_for(next_move(bot, turn.view))

    def render(self) -> str | None:
        """Shows the table as the selected agent sees it."""
        if self.render_mode is None:
            logger.warn("render() needs a render_mode, such as env(render_mode='ansi').")
            return None
        text = render(self._turn_of(self.agent_selection))
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _deal(self, seed: int | None) -> Table:
        """Returns a table at an agent's first turn. A match that ends before it is passed over."""
        if seed is not None:
            seed = index(seed)
            self._seeds.seed(seed)
        for _ in range(_MOST_DEALS):
            table = Table(self._lineup, self._seeds.getrandbits(64) if seed is None else seed)
            table.run()
            if not table.game.over:
                return table
            seed = None
        raise RuntimeError(f"The opponents ended {_MOST_DEALS} matches before any agent's turn.")

    def _select(self, table: Table) -> None:
        """Selects the agent on turn, or rewards them all if the match is over."""
        if result := table.game.result:
            for agent in self.agents:
                place = result.places[self._seats[agent]]
                self.rewards[agent] = _reward(place, result.places)
                self.terminations[agent] = True
                self.infos[agent] = {"place": place}
            self._accumulate_rewards()
            seat = self._seats[self.agents[0]]
        else:
            seat = table.turn
        self.agent_selection = self._lineup.ids[seat]
        self._table, self._turn = table, Turn(table.view(seat))

    def _turn_of(self, agent: str) -> Turn:
        table, seat = self._dealt(), self._seats[agent]
        return self._turn if seat == self._turn.you.seat else Turn(table.view(seat))

    def _dealt(self) -> Table:
        if self._table is None:
            raise RuntimeError("No match is being played: call reset() first.")
        return self._table


env = FeroEnv
"""The name by which PettingZoo's environments are made."""


def _by_seat(seats: int, opponents: Player | Sequence[Player | None] | None) -> list[Player | None]:
    if opponents is None or isinstance(opponents, str) or callable(opponents):
        opponents = [opponents] * (seats - 1)
    players = [*[None] * (seats - len(opponents)), *opponents]
    if len(players) > seats or None not in players:
        raise ValueError(f"{len(opponents)} opponents leave no agent a place at {seats} seats.")
    return players


def _reward(place: int, places: tuple[int, ...]) -> float:
    """Returns the share of the others who finished behind, less the share who finished ahead."""
    return sum((place < other) - (place > other) for other in places) / (len(places) - 1)
