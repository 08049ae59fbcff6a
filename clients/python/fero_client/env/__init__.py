"""Fero as a PettingZoo environment: see docs/environment.md."""

try:
    import pettingzoo  # noqa: F401
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(
        "fero_client.env needs the extra `env`. Install fero-client again from the same wheel or "
        'URL, with the extra: pip install "fero-client[env] @ URL"',
        name=missing.name,
    ) from missing

from fero_client.env.actions import ACTIONS
from fero_client.env.environment import FeroEnv, env
from fero_client.env.observations import FEATURES, Observation
from fero_client.env.policies import Policy, as_bot

__all__ = ["ACTIONS", "FEATURES", "FeroEnv", "Observation", "Policy", "as_bot", "env"]
