"""The settings of a serving process."""

import logging
import os
import re
from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path

from infra import schema
from infra.database import POOL_SIZE
from infra.embedded import default_data_folder
from infra.errors import SetupError
from infra.keys.signing import vouched_keys
from infra.log import bus
from infra.startup_checks import prepare_to_serve

logger = logging.getLogger(__name__)

Networks = tuple[IPv4Network | IPv6Network, ...]


@dataclass(frozen=True)
class ServerOptions:
    """The operator's settings, other than where things are stored."""

    rate_limits: bool = True
    trusted_proxies: Networks = ()
    webhook_networks: Networks = ()
    log_requests: bool = False
    pool_size: int = POOL_SIZE
    metrics_token: str = field(default="", repr=False)

    @classmethod
    def from_environment(cls) -> "ServerOptions":
        size = os.environ.get("FERO_POOL_SIZE") or str(POOL_SIZE)
        if not size.isdecimal() or not 2 <= int(size) <= 100:
            raise SetupError("FERO_POOL_SIZE must be a number from 2 to 100.")
        return cls(
            rate_limits=_switch("FERO_RATE_LIMITS", "on"),
            trusted_proxies=_networks("FERO_TRUSTED_PROXIES"),
            webhook_networks=_networks("FERO_WEBHOOK_NETWORKS"),
            log_requests=_switch("FERO_LOG_REQUESTS", "off"),
            pool_size=int(size),
            metrics_token=_metrics_token(),
        )


@dataclass(frozen=True)
class Config:
    database_url: str = field(repr=False)
    redis_url: str = field(repr=False)
    signing_secret: str = field(repr=False)
    vouched_keys: frozenset[str] = frozenset()
    options: ServerOptions = ServerOptions()

    @classmethod
    async def from_environment(cls, options: ServerOptions) -> "Config":
        """Reads the `FERO_*` settings, and checks the database and the signing key.

        It is for a server other than `fero serve`, so it starts nothing and migrates nothing.
        """
        database, redis = os.environ.get("FERO_DATABASE_URL"), os.environ.get("FERO_REDIS_URL")
        if not (database and redis):
            raise SetupError("Set FERO_DATABASE_URL and FERO_REDIS_URL, or use `fero serve`.")
        data = Path(os.environ.get("FERO_DATA") or default_data_folder())
        await bus.check(redis)
        await schema.require_current(database)
        signer = await prepare_to_serve(database, data, logger.warning)
        return cls(database, redis, signer.secret, vouched_keys(data), options)


def _switch(setting: str, default: str) -> bool:
    value = os.environ.get(setting, "").lower() or default
    if value not in ("on", "off"):
        raise SetupError(f"{setting} must be on or off.")
    return value == "on"


def _metrics_token() -> str:
    token = os.environ.get("FERO_METRICS_TOKEN", "").strip()
    if token and not re.fullmatch("[!-~]{16,}", token):
        raise SetupError("FERO_METRICS_TOKEN must be 16 or more ASCII characters, with no spaces.")
    return token


def _networks(setting: str) -> Networks:
    try:
        return tuple(map(ip_network, os.environ.get(setting, "").replace(",", " ").split()))
    except ValueError as error:
        raise SetupError(
            f"{setting} takes addresses or networks, such as 10.0.0.0/8: {error}."
        ) from error
