"""What an audit can find wrong with a stream."""

from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple

from domain.replay.record import Seal


class Finding(NamedTuple):
    kind: Literal["altered", "newer", "unvouched", "stale"]
    """A "newer" stream cannot be judged by this version. A "stale" one is sound, but a read model
    disagrees with it.
    """
    text: str

    def __str__(self) -> str:
        return self.text


MISSING = Finding("altered", "All its events are missing.")


def unvouched(seals: Iterable[Seal], trusted_keys: Collection[str]) -> Finding | None:
    """Returns a finding if any of the seals is by a key that is not trusted."""
    if keys := ", ".join(sorted({seal.public_key for seal in seals}.difference(trusted_keys))):
        text = f"It is sealed by a key that this data folder does not vouch for: {keys}."
        return Finding("unvouched", text)
    return None
