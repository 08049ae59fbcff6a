"""Why a play was a fault, why a challenge went as it did, and how a count adds up."""

from collections.abc import Iterator
from datetime import datetime
from typing import Literal

from domain.game.cards import POINTS, Cards
from domain.game.counting import Count, count
from domain.game.events import ChallengeMade, Event, LastCardCalled
from domain.game.faults import RULE_BROKEN, Fault
from domain.game.legality import Legal, legal
from domain.game.state import Game
from domain.instants import as_datetime
from domain.replay.narrator import Narrator
from domain.replay.windows import Ending, Window
from domain.replay.words import Words
from domain.value import Value

Ground = Literal["upheld", "too_late", "time_to_call", "called_in_time", "no_fault"]


class Moment(Value, frozen=True):
    seq: int
    at: datetime

    @classmethod
    def of(cls, event: Event) -> "Moment":
        return cls(event.seq, as_datetime(event.at))


class FaultNote(Value, frozen=True):
    """A fault, what would have been legal, and the window in which it could be challenged."""

    seat: int
    fault: Fault
    rule: str
    legal: Legal
    opened: Moment
    closed: Moment | None
    ending: Ending
    text: str


class ChallengeNote(Value, frozen=True):
    """`cites` is the event that decides it: the fault, or the call that was in time."""

    against: int
    upheld: bool
    ground: Ground
    cites: int | None
    text: str


class HandCount(Value, frozen=True):
    seat: int
    cards: Cards
    values: tuple[int, ...]
    sum: int
    points: int
    lost: int
    text: str


class CountNote(Value, frozen=True):
    doubled: bool
    hands: list[HandCount]
    text: str


def fault_note(window: Window, narrator: Narrator) -> FaultNote:
    words, say = narrator.words, narrator.words.say
    seat, fault, closed = window.fault.seat, window.fault.fault, window.closed_by
    allowed, demand = legal(window.before, seat), window.before.current_round.demand
    name = narrator.name(window.before, seat)
    said = [say("fault", name=name, fault=fault, rule=RULE_BROKEN[fault])]
    if fault == "does_not_fit":
        said.append(say("demand", suit=demand.suit, rank=demand.rank))
    if narrator.side in (None, seat):
        options = words.joined("or_else", _options(allowed, words))
        said.append(say("was_legal", name=name, options=options))
    span = closed and words.duration(closed.at - window.opened_by.at)
    said.append(say(window.ending, span=span, seq=narrator.cite(closed.seq if closed else None)))
    return FaultNote(
        seat=seat,
        fault=fault,
        rule=RULE_BROKEN[fault],
        legal=allowed,
        opened=Moment.of(window.opened_by),
        closed=Moment.of(closed) if closed else None,
        ending=window.ending,
        text=" ".join(said),
    )


def challenge_note(
    event: ChallengeMade,
    before: Game,
    window: Window | None,
    timely_call: LastCardCalled | None,
    narrator: Narrator,
) -> ChallengeNote:
    """Explains a challenge. `window` is of the cited fault, or else that player's latest."""
    words, name = narrator.words, narrator.name(before, event.against)
    grounds: list[tuple[Ground, int | None, str]] = []

    def add(ground: Ground, cites: int | None = None, **params: object) -> None:
        text = words.say(ground, name=name, seq=narrator.cite(cites), **params)
        grounds.append((ground, cites, text))

    if window and window.closed_by:
        fault, closed = window.fault.fault, window.closed_by
        if event.fault:
            ago = words.duration(event.at - window.opened_by.at)
            add("upheld", window.fault.seq, fault=fault, rule=event.rule, ago=ago)
        else:
            ago = words.duration(event.at - closed.at)
            add(
                "too_late", window.fault.seq, fault=fault, closed=narrator.cite(closed.seq), ago=ago
            )
    if not event.fault:  # a challenge does not say what it is for, so each possible ground is told
        call = before.current_round.calls[event.against]
        if call == "owed":
            add("time_to_call")
        elif call == "called" and timely_call:
            add("called_in_time", timely_call.seq)
    if not grounds:
        add("no_fault")
    if window and window.closed_by and window.closed_by.seq < before.current_round.changed_seq:
        grounds.reverse()  # a fault that is long gone is the less likely target
    ground, cites, _ = grounds[0]
    said = [words.say("is_upheld" if event.fault else "is_dismissed"), *(g[2] for g in grounds)]
    return ChallengeNote(event.against, ground == "upheld", ground, cites, " ".join(said))


def count_note(before: Game, narrator: Narrator) -> CountNote:
    counted, hands = count(before), []
    for seat in before.remaining():
        cards = before.current_round.hands[seat]
        total = _arithmetic(cards, counted.sums[seat], counted.points[seat], narrator.words)
        hands.append(
            HandCount(
                seat=seat,
                cards=cards,
                values=counted.values[seat],
                sum=counted.sums[seat],
                points=counted.points[seat],
                lost=counted.lost[seat],
                text=f"{narrator.name(before, seat)}: {total}",
            )
        )
    return CountNote(counted.doubled, hands, " ".join(_verdict(before, counted, narrator)))


def _arithmetic(cards: Cards, sum_: int, points: int, words: Words) -> str:
    terms = " + ".join(words.say("count_card", points=POINTS[card], card=card) for card in cards)
    total = f"{terms} = {sum_}" if len(cards) > 1 else terms or words.say("count_empty")
    return total if points == sum_ else words.say("count_double", sum=total, points=points)


def _options(allowed: Legal, words: Words) -> Iterator[str]:
    if allowed == Legal():
        yield words.say("may_wait")
    if allowed.cards:
        yield words.say("may_lay", cards=words.cards(allowed.cards, "or"))
    for action in ("draw", "stand", "call"):
        if getattr(allowed, action):
            yield words.say(f"may_{action}")


def _verdict(before: Game, counted: Count, narrator: Narrator) -> Iterator[str]:
    say, closer = narrator.words.say, before.current_round.closer
    if closer is None:
        yield say("count_too_long" if counted.cause == "too_long" else "count_overtime")
    else:
        yield say("count_closer", name=narrator.name(before, closer))
    if counted.doubled:
        yield say("count_doubled")
    highest = counted.points[counted.losers[0]]
    level = [
        seat for seat in before.remaining() if seat != closer and counted.points[seat] == highest
    ]
    if len(level) > len(counted.losers):
        yield say("count_most_cards")
    for seat in counted.losers:
        lost = counted.lost[seat]
        yield say("count_loses", name=narrator.name(before, seat), points=highest, count=lost)
    if counted.twice:
        yield say("count_twice")
