"""What the command path needs to know about a kind of stream."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from domain.cause import Cause
from domain.refusal import Refusal
from domain.value import Value
from infra.database import Write
from infra.log.heartbeat import Outage
from infra.log.jobs import Job

State = TypeVar("State")
Event = TypeVar("Event")
Command = TypeVar("Command")


class Change(Value, Generic[State, Event], frozen=True):
    """One command's events, and the states around them. A rebuild passes a whole stream as one."""

    before: State | None
    after: State
    events: Sequence[Event]


@dataclass(frozen=True, kw_only=True)
class Aggregate(Generic[State, Event, Command]):
    """One kind of stream: its rules from `domain/`, and what is stored along with its events."""

    kind: str
    """The letter that its streams' ids start with."""
    decode: Callable[[bytes], Event]
    decide: Callable[[State | None, Cause[Command], int, Sequence[Outage]], Sequence[Event]]
    """Returns the events of a command at a time, or raises `Refusal`. A new stream has no state.

    It is given the outages afresh for each decision, as one may begin while a command waits.
    """
    fold: Callable[[Sequence[Event], State | None], State]
    chain_key: Callable[[State], bytes]
    tables: Mapping[str, str]
    """The tables of its read models, each with the column that holds the stream's id."""
    read_models: Callable[[Change[State, Event]], Sequence[Write]]
    not_found: Callable[[], Refusal] = lambda: Refusal("not_found")

    is_slow: Callable[[State | None, Command | None], bool] = lambda _state, _command: False
    """Whether deciding that command, or any fold on that state, is too slow for the loop."""

    as_repeated: Callable[[State, State], State] | None = None
    """Returns the state that answers a repeat, from that of the first outcome and the present one.

    Replies show secrets by the caller's role, so a role that has been lost must not come back.
    """

    jobs: Callable[[Change[State, Event]], Iterable[Job]] = lambda _: ()
    jobs_on_loss: Callable[[State], Iterable[Job]] = lambda _: ()
    """Returns the jobs to leave when the log has lost a state that clients may have seen."""
    notify: Callable[[Change[State, Event]], Sequence[Write]] = lambda _: ()
    """Returns the writes that tell players' own feeds. A rebuild does not repeat them."""

    seals_commands: bool = True
    """Whether each command is signed. It must be, where the chain key is no secret."""
    seals_event: Callable[[Change[State, Event]], bool] = lambda _: False
    """Whether the last event is signed by itself, for a game's record."""

    alarm: Callable[[State, int], int | None] = lambda _state, _outage_ended: None
    """Returns when the server next has something to do by itself, such as a time-out."""
    on_alarm: Command | None = None
    """The command that the server then gives."""
    is_owed_time: Callable[[State, Sequence[Outage], int], bool] = lambda *_: False
    """Whether outages have outdated its deadlines, which `on_alarm` then puts right."""
    has_ended: Callable[[State], bool] = lambda _: False
