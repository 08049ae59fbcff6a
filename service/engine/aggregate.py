"""What the command path needs to know about a kind of stream."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from domain.cause import Cause
from domain.refusal import Refusal
from infra.database import Write
from infra.keys.signing import Signer
from infra.log.event_log import Row
from infra.log.heartbeat import Outage

State = TypeVar("State")
Event = TypeVar("Event")
Command = TypeVar("Command")


class Change(NamedTuple, Generic[State, Event]):
    """One command's events, and the states around them. A rebuild passes a whole stream as one."""

    before: State | None
    after: State
    events: Sequence[Event]
    last: Row


@dataclass(frozen=True, kw_only=True)
class Aggregate(Generic[State, Event, Command]):
    """One kind of stream: its rules from `domain/`, and what is stored along with its events."""

    kind: str
    """The letter that its streams' ids start with."""
    decode: Callable[[bytes], Event]
    decide: Callable[[State | None, Cause[Command], int], Sequence[Event]]
    """Returns the events of a command at a time, or raises `Refusal`. A new stream has no state."""
    fold: Callable[[Sequence[Event], State | None], State]
    chain_key: Callable[[State], bytes]
    tables: Mapping[str, str]
    """The tables of its read models, each with the column that holds the stream's id."""
    read_models: Callable[[Change[State, Event]], Sequence[Write]]
    follow_ups: Callable[[Change[State, Event], Signer], Sequence[Write]]
    """Returns the writes that a rebuild must not repeat, such as seals and jobs."""
    not_found: Callable[[], Refusal] = lambda: Refusal("not_found")
    with_outages: Callable[[Command, Sequence[Outage]], Command] = lambda command, _: command
    """Fills in a command's outages just before each decision, as one may begin while it waits."""
    alarm: Callable[[State], int | None] = lambda _: None
    """Returns when the server next has something to do by itself, such as a time-out."""
    on_loss: Callable[[State], Sequence[Write]] = lambda _: ()
    """Returns the jobs to leave when the log has lost a state that clients may have seen."""
    has_ended: Callable[[State], bool] = lambda _: False
    seals_commands: bool = False
    """Whether each command is signed. It must be, where the chain key is no secret."""
