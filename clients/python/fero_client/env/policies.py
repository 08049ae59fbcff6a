"""From a policy that was trained in the environment to a bot that plays anywhere."""

from collections.abc import Callable
from operator import index
from typing import SupportsIndex

from domain.game.commands import Action
from domain.game.view import View
from fero_client.bot import Bot
from fero_client.env.actions import Turn
from fero_client.env.observations import Observation, observe

Policy = Callable[[Observation], SupportsIndex]
"""Is given an observation, and returns an action that its mask allows."""


def as_bot(policy: Policy) -> Bot:
    """Returns a bot that asks the policy for each action of its move, as the environment does."""

    def bot(view: View) -> Action | None:
        turn, move = Turn(view), None
        while turn.allowed and move is None:
            move = turn.take(index(policy(observe(turn))))
        return move

    return bot
