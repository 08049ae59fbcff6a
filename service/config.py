"""What one process needs to know to serve."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Config:
    database_url: str = field(repr=False)
    redis_url: str = field(repr=False)
    signing_secret: str = field(repr=False)
    vouched_keys: frozenset[str] = frozenset()
