"""A game told event by event, with its faults, challenges and counts explained."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime

from msgspec.structs import replace

from domain.game.events import ChallengeMade, Event, LastCardCalled, RoundCounted, RoundDealt
from domain.instants import as_datetime
from domain.replay import notes
from domain.replay.frames import steps
from domain.replay.narrator import Narrator
from domain.replay.windows import Window, windows
from domain.value import Value


class Entry(Value, frozen=True):
    """One event. `arrived` is when its command reached the server, which may be before `at`."""

    seq: int
    at: datetime
    arrived: datetime | None
    round: int
    type: str
    seat: int | None
    text: str
    faults: list[notes.FaultNote]
    challenge: notes.ChallengeNote | None
    count: notes.CountNote | None


def timeline(events: Sequence[Event], narrator: Narrator) -> list[Entry]:
    rounds, _, games = zip(*steps(events), strict=True)
    opened_by: defaultdict[int, list[Window]] = defaultdict(list)
    for window in windows(events, games):
        opened_by[window.fault.seq].append(window)

    latest_fault: dict[int, Window] = {}
    missed_call: dict[int, Window] = {}
    timely_call: dict[int, LastCardCalled | None] = {}
    entries = []
    for event, round_, before, after in zip(
        events, rounds, (games[0], *games), games, strict=False
    ):
        text, challenge = narrator.tell(event, after), None
        match event:
            case RoundDealt():
                latest_fault.clear()
            case LastCardCalled():
                late = before.current_round.calls[event.seat] == "missed"
                timely_call[event.seat] = None if late else event
                if late:
                    text += " " + _lateness(event, missed_call[event.seat].opened_by, narrator)
            case ChallengeMade():
                cited = [
                    w for w in opened_by[event.fault_seq or 0] if w.fault.seat == event.against
                ]
                fault = cited[0] if cited else latest_fault.get(event.against)
                call = timely_call.get(event.against)
                challenge = notes.challenge_note(event, before, fault, call, narrator)
        for window in opened_by[event.seq]:
            latest_fault[window.fault.seat] = window
            if window.fault.fault == "missed_call":
                missed_call[window.fault.seat] = window
        entries.append(
            Entry(
                seq=event.seq,
                at=as_datetime(event.at),
                arrived=as_datetime(event.cause.arrived) if event.cause else None,
                round=round_,
                type=str(event.__struct_config__.tag),
                seat=getattr(event, "seat", None),
                text=text,
                faults=[notes.fault_note(window, narrator) for window in opened_by[event.seq]],
                challenge=challenge,
                count=notes.count_note(before, narrator)
                if isinstance(event, RoundCounted)
                else None,
            )
        )
    return entries


def as_seen(events: Sequence[Event], narrator: Narrator) -> list[Entry]:
    """Returns the timeline without hindsight: a fault is told only by the challenge that upheld it.

    Why a challenge failed, or that a call was late, would tell of a fault that nobody caught.
    """
    seen = []
    for entry, (_, event, game) in zip(timeline(events, narrator), steps(events), strict=True):
        text, challenge = narrator.tell(event, game), entry.challenge
        if challenge and not challenge.upheld:
            text, challenge = f"{text} {narrator.words.say('false_alarm')}", None
        seen.append(replace(entry, text=text, faults=[], challenge=challenge))
    return seen


def _lateness(call: Event, time_ended_by: Event, narrator: Narrator) -> str:
    ago = narrator.words.duration(call.at - time_ended_by.at)
    return narrator.words.say("called_late", seq=narrator.cite(time_ended_by.seq), ago=ago)
