"""What one process needs to know to serve."""

import os
from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network, ip_network

from infra.errors import SetupError

Networks = tuple[IPv4Network | IPv6Network, ...]


@dataclass(frozen=True)
class Policy:
    """How far the server trusts what is outside it."""

    rate_limits: bool = True
    trusted_proxies: Networks = ()
    webhook_networks: Networks = ()

    @classmethod
    def from_environment(cls) -> "Policy":
        limits = os.environ.get("FERO_RATE_LIMITS", "").lower() or "on"
        if limits not in ("on", "off"):
            raise SetupError("FERO_RATE_LIMITS must be on or off.")
        return cls(
            limits == "on", _networks("FERO_TRUSTED_PROXIES"), _networks("FERO_WEBHOOK_NETWORKS")
        )


@dataclass(frozen=True)
class Config:
    database_url: str = field(repr=False)
    redis_url: str = field(repr=False)
    signing_secret: str = field(repr=False)
    vouched_keys: frozenset[str] = frozenset()
    policy: Policy = Policy()


def _networks(setting: str) -> Networks:
    try:
        return tuple(map(ip_network, os.environ.get(setting, "").replace(",", " ").split()))
    except ValueError as error:
        raise SetupError(
            f"{setting} takes addresses or networks, such as 10.0.0.0/8: {error}."
        ) from error
