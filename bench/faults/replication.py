"""A primary Postgres, its standby, and an address that leads to whichever is the primary."""

import itertools
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from bench.faults.postgres import Postgres, url_of
from bench.faults.wall_clock import WallClock


class Replication:
    """The address is a link to a server's sockets. Like a name in DNS, it closes no connection."""

    standby: Postgres

    def __init__(
        self, stack: ExitStack, folder: Path, clock: WallClock | None, small_disks: bool
    ) -> None:
        self._stack, self._folder = stack, folder
        self._clock, self._small_disks = clock, small_disks
        self._numbers = itertools.count(1)
        # A socket's path has room for only about 100 bytes.
        sockets = stack.enter_context(tempfile.TemporaryDirectory(prefix="fero-", dir="/tmp"))
        self.address = Path(sockets, "primary")
        self.address.parent.chmod(0o755)
        self.url = url_of(self.address)
        self.primary = self._new_server()
        self.primary.start()
        self._point_at_primary()

    def independent_copy(self) -> Postgres:
        """Starts a copy of the primary that follows nobody, as a staging server is."""
        copy = self._new_server(self.primary)
        copy.start()
        return copy

    def add_standby(self, *, synchronous: bool) -> None:
        self.standby = self._new_server(self.primary)
        self.standby.start(as_standby=True)
        self.reconnect_standby()
        if synchronous:
            self.primary.set("synchronous_standby_names", "*")
            self.primary.until("EXISTS (SELECT FROM pg_stat_replication WHERE sync_state = 'sync')")

    def cut_off_standby(self) -> None:
        """Lets it have all that is committed so far, and nothing after."""
        written = self.primary.query("SELECT pg_current_wal_flush_lsn()")
        self.standby.until(f"pg_last_wal_replay_lsn() >= '{written}'")
        self.standby.set("primary_conninfo", "")
        self.standby.until("NOT EXISTS (SELECT FROM pg_stat_wal_receiver)")

    def reconnect_standby(self) -> None:
        self.standby.set("primary_conninfo", f"host={self.primary.sockets} user=fero")
        self.primary.until("EXISTS (SELECT FROM pg_stat_replication WHERE state = 'streaming')")

    def promote_standby(self) -> Postgres:
        """Gives the old primary, which is left as it is: running or not."""
        self.standby.query("SELECT pg_promote()")
        old, self.primary = self.primary, self.standby
        del self.standby
        self._point_at_primary()
        return old

    def _new_server(self, source: Postgres | None = None) -> Postgres:
        name = str(next(self._numbers))
        server = Postgres(self._folder / name, self.address.with_name(name), self._clock)
        self._stack.callback(server.remove)
        if source:
            server.copy(source)
        else:
            server.create()
        if self._small_disks:
            server.put_tables_on_small_disk()
        return server

    def _point_at_primary(self) -> None:
        draft = self.address.with_suffix(".draft")
        draft.symlink_to(self.primary.sockets)
        draft.replace(self.address)


@contextmanager
def replication(
    folder: Path, *, clock: WallClock | None = None, small_disks: bool = False
) -> Iterator[Replication]:
    """Runs a primary with no standby yet. With `small_disks`, each server has a `disk` to fill."""
    with ExitStack() as stack:
        yield Replication(stack, folder, clock, small_disks)
