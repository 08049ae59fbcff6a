"""The one command path: load, decide, append, publish."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Generic
from weakref import WeakValueDictionary

from msgspec import Struct

from domain.cause import Cause
from domain.chain import canonical, link
from domain.instants import SECOND
from domain.refusal import Refusal, TooSoon
from infra.database import Database, Write
from infra.errors import DatabaseAway
from infra.keys.signing import Signer
from infra.log import command_seals, event_seals, idempotency, jobs
from infra.log.bus import Bus
from infra.log.event_log import Append, EventLog, Row
from infra.log.idempotency import Key
from infra.wait_limit import WaitLimit
from service.engine import clock
from service.engine.actor import SERVER, Actor
from service.engine.aggregate import Aggregate, Change, Command, Event, State
from service.engine.alarms import Alarms
from service.engine.cache import Cache
from service.engine.cached_stream import CachedStream, Update
from service.engine.long_work import off_loop
from service.engine.outage_monitor import OutageMonitor

MOST_HELD_PER_PLAYER = 20
"""Held commands must leave places for those that end their wait, such as another's `ready`."""
_AT_ONCE = 100


@dataclass(frozen=True)
class Engine:
    """What the `Streams` of every kind share in one process. Features never see it."""

    database: Database
    log: EventLog
    bus: Bus
    outage_monitor: OutageMonitor
    alarms: Alarms
    signer: Signer
    stopping: asyncio.Event = field(default_factory=asyncio.Event)
    jobs_wanted: asyncio.Event = field(default_factory=asyncio.Event)


class _Commit(Struct, Generic[State, Event]):
    update: Update[State, Event]
    append: Append
    due: int | None
    has_jobs: bool


class Streams(Generic[State, Event, Command]):
    """Reads and changes all the streams of one kind."""

    def __init__(self, aggregate: Aggregate[State, Event, Command], engine: Engine) -> None:
        self._aggregate = aggregate
        self._engine = engine
        self._held = WeakValueDictionary[tuple[str, str | None], WaitLimit]()
        self.cache = Cache(aggregate, engine.log, self._report_loss)

    async def find(self, stream: str) -> State | None:
        """Returns the stream's current state, or None if it has no events."""
        return (await self.current(stream)).state

    async def current(self, stream: str) -> CachedStream[State, Event]:
        """Returns the stream as it stands, with any time given back that outages have taken."""
        cached = await self.cache.current(stream)
        await self._give_time_back(cached)
        return cached

    async def give_time_back_to_followed(self) -> None:
        """Puts the deadlines right that streams' clients are looking at. Others wait for a read."""
        owed = [cached for cached in self.cache.followed() if self._is_owed_time(cached)]
        for batch in range(0, len(owed), _AT_ONCE):
            await asyncio.gather(*map(self._give_time_back, owed[batch : batch + _AT_ONCE]))

    async def get(self, stream: str) -> State:
        """Returns the stream's current state, or refuses with `not_found`."""
        if (state := await self.find(stream)) is None:
            raise self._aggregate.not_found()
        return state

    async def at(self, stream: str, seq: int) -> State:
        """Returns the stream's state just after that event."""
        cached = await self.current(stream)
        if cached.state is not None and cached.seq == seq:
            return cached.state
        return (await self.cache.past(stream, seq, seq)).state

    async def check(self, stream: str, actor: Actor, command: Command) -> None:
        """Raises the refusal that `execute` would give now, if any. It commits nothing."""
        state = await self.find(stream)
        cause = Cause(command, actor.role, clock.now(), actor.player)
        if self._aggregate.is_slow(state, command):
            await off_loop(self._decide, state, cause)
        else:
            self._decide(state, cause)

    async def execute(
        self, stream: str, actor: Actor, command: Command, writes: Sequence[Write] = ()
    ) -> Update[State, Event]:
        """Decides a command, and returns once its events and the `writes` are committed together.

        A repeat with the actor's key returns the first outcome. With no events, nothing is written.
        """
        cause = Cause(command, actor.role, clock.now(), actor.player)
        cached = self.cache.get(stream)
        with cached.waiting:
            while True:
                try:
                    async with cached.lock:
                        return await self._decide_and_commit(cached, cause, actor.key, writes)
                except TooSoon as held:
                    if held.first:
                        await self.execute(stream, actor.without_key(), held.first)
                    else:
                        own = self._held.setdefault(
                            (stream, actor.player), WaitLimit(MOST_HELD_PER_PLAYER)
                        )
                        with own:
                            await self._hold(cached, held.until)

    async def recall(self, actor: Actor) -> Update[State, Event] | None:
        """Returns what the actor's request did, if it is a repeat."""
        return await self._recall(actor.key) if actor.key else None

    async def wake(self, stream: str) -> tuple[int, int | None]:
        """Does what the stream's alarm was set for. Returns its last `seq`, and its next alarm."""
        assert self._aggregate.on_alarm is not None
        cached = self.cache.get(stream)
        await self.execute(stream, SERVER, self._aggregate.on_alarm)
        state, outage_ended = cached.state, self._engine.outage_monitor.serving_since
        return cached.seq, None if state is None else self._aggregate.alarm(state, outage_ended)

    async def _decide_and_commit(
        self,
        cached: CachedStream[State, Event],
        cause: Cause[Command],
        key: Key | None,
        writes: Sequence[Write],
    ) -> Update[State, Event]:
        """Decides on the cached state and commits, deciding again if the cache was behind.

        A successful append proves that it was current. A refusal or a command with no effect
        proves nothing, so the log is read before either is returned.
        """
        monitor, caught_up = self._engine.outage_monitor, False
        while True:
            await monitor.confirm()
            state, seq, hash_ = cached.state, cached.seq, cached.hash
            asked = cached.id, state, seq, hash_, cached.due, cause, key, writes
            try:
                slow, refusal = self._aggregate.is_slow(state, cause.command), None
                commit = await off_loop(self._prepare, *asked) if slow else self._prepare(*asked)
            except Refusal as error:
                commit, refusal = None, error
            if commit and await self._engine.log.append(commit.append):
                self._announce(cached, commit)
                return commit.update
            if commit or not caught_up:
                await self.cache.catch_up(cached)
                caught_up = True
                if not commit and cached.hash != hash_:
                    continue
            # Look the key up last: a copy of this request may be what caused the refusal.
            if key and (first_outcome := await self._recall(key)):
                return first_outcome
            if refusal:
                raise refusal
            if not commit:
                assert state is not None
                if key:
                    await idempotency.remember_no_effect(self._engine.database, key, cached.id, seq)
                return Update(state, (), ())
            if cached.hash == hash_:
                raise DatabaseAway("an append failed, though nothing came first")

    def _decide(self, state: State | None, cause: Cause[Command]) -> Sequence[Event]:
        outages = self._engine.outage_monitor.outages
        return self._aggregate.decide(state, cause, clock.now(), outages)

    def _prepare(
        self,
        stream: str,
        before: State | None,
        seq: int,
        previous: bytes,
        armed: int | None,
        cause: Cause[Command],
        key: Key | None,
        writes: Sequence[Write],
    ) -> _Commit[State, Event] | None:
        """Decides, and returns all that is to be stored, if anything. It changes nothing itself."""
        if not (events := self._decide(before, cause)):
            return None
        aggregate = self._aggregate
        after = aggregate.fold(events, before)
        rows = _chained(events, aggregate.chain_key(after), seq, previous)
        due = aggregate.alarm(after, 0)
        alarm = due if due is not None and (armed is None or due < armed) else None
        change = Change(before, after, events)
        writes = [*writes, *aggregate.read_models(change)]
        if new_jobs := [*aggregate.jobs(change)]:
            distinct = {(job.kind, job.encoded()): job for job in new_jobs}
            writes += [partial(jobs.add, job) for job in distinct.values()]
        if aggregate.seals_event(change):
            writes.append(partial(event_seals.add, self._engine.signer, stream, rows[-1]))
        if aggregate.seals_commands:
            writes.append(partial(command_seals.add, self._engine.signer, stream, rows))
        writes += aggregate.notify(change)  # last, since it locks those feeds until the commit
        append = Append(stream, previous, rows, key, alarm, writes)
        return _Commit(Update(after, events, rows), append, due, bool(new_jobs))

    def _announce(self, cached: CachedStream[State, Event], commit: _Commit[State, Event]) -> None:
        """Tells the cache, the other processes, the alarms and the jobs of a commit."""
        append = commit.append
        if cached.hash == append.previous_hash:  # a read may have seen the commit first
            self.cache.advance(cached, commit.update, commit.due)
        self._engine.bus.publish(cached.id, append.previous_hash, append.rows)
        if append.alarm is not None:
            self._engine.alarms.expect(append.alarm)
        if commit.has_jobs:
            self._engine.jobs_wanted.set()

    async def _report_loss(self, lost: State) -> None:
        async with self._engine.database.transaction() as connection:
            for job in self._aggregate.jobs_on_loss(lost):
                await jobs.add(job, connection)
        self._engine.jobs_wanted.set()

    async def _recall(self, key: Key) -> Update[State, Event] | None:
        """Returns what an earlier request with this key did, if there was one."""
        outcome = await idempotency.recall(self._engine.database, key)
        if outcome is None:
            return None
        # A commit that gave up on its standby is visible too, and must not be acknowledged.
        await self._engine.outage_monitor.confirm()
        first = await self.cache.past(outcome.stream, outcome.first_seq, outcome.last_seq)
        if as_repeated := self._aggregate.as_repeated:
            present = (await self.cache.current(outcome.stream)).state or first.state
            return Update(as_repeated(first.state, present), first.events, first.rows)
        return first

    def _is_owed_time(self, cached: CachedStream[State, Event]) -> bool:
        state, outages = cached.state, self._engine.outage_monitor.outages
        return state is not None and self._aggregate.is_owed_time(state, outages, clock.now())

    async def _give_time_back(self, cached: CachedStream[State, Event]) -> None:
        if self._is_owed_time(cached):
            with suppress(DatabaseAway):  # reading goes on while nothing can be stored
                await self.wake(cached.id)

    async def _hold(self, cached: CachedStream[State, Event], until: int) -> None:
        """Waits until then or for an update, but a second at most: an outage may begin."""
        if not self._engine.stopping.is_set():
            with cached.follow() as updates, suppress(TimeoutError):
                await asyncio.wait_for(updates.get(), min(1, (until - clock.now()) / SECOND))
        if self._engine.stopping.is_set():
            raise Refusal("unavailable", "stopping_command")


def _chained(events: Sequence[object], key: bytes, seq: int, hash_: bytes) -> list[Row]:
    rows = []
    for number, event in enumerate(events, seq + 1):
        body = canonical(event)
        hash_ = link(key, hash_, body)
        rows.append(Row(number, hash_, body))
    return rows
