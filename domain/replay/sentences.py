"""Puts events into words. It reads only shown events and names, so it has no secret to tell."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from domain.game import shown as s
from domain.game.cards import FERO, RANK, Cards
from domain.game.events import Beer, Cut, Result
from domain.game.faults import Evidence, Fault
from domain.game.pile import reverses, top_run
from domain.game.view import Outcome
from domain.replay.words import Words


@dataclass(frozen=True)
class Sentences:
    """Words the events of one game, in which `players` are seated and are called by `names`.

    Seats move up only before any event names one, so the table as it is now serves for the past.
    """

    words: Words
    names: Mapping[str, str]
    players: Sequence[str]
    for_forfeit: bool

    def text(self, event: s.ShownEvent, viewer: int | None) -> str:
        """Returns all that there is to say of an event, as it was shown to that seat."""
        timeout = [self.words.say("timeout")] if getattr(event, "timeout", False) else []
        return " ".join([*timeout, *self.action(event), *self._outcome(event, viewer)])

    def action(self, event: s.ShownEvent) -> Iterator[str]:
        """Yields what was done, without the verdict, count or hand that came of it."""
        say = self.words.say
        match event:
            case s.CardsPlayed():
                yield from self._played(event)
            case s.CardsDrawn():
                yield from self._drawn(event)
            case (
                s.PlayerStood()
                | s.LastCardCalled()
                | s.CloseAccepted()
                | s.PlayerReadied()
                | s.EntropyRevealed()
            ):
                yield say(_KEYS[type(event)], name=self.seated(event.seat))
            case s.PlayerLeft():
                yield say(f"left_{event.reason}", name=self.seated(event.seat))
            case s.ChallengeMade() | s.ClockStarted():
                name, against = self.seated(event.seat), self.seated(event.against)
                yield say(_KEYS[type(event)], name=name, against=against)
            case s.RoundDealt():
                yield from self._dealt(event)
            case s.PlayerJoined() | s.SeatVacated():
                yield say(_KEYS[type(event)], name=self.name(event.player))
            case s.GamePaused() | s.GameResumed() | s.RefereeLooked():
                yield say(_KEYS[type(event)], name=self.name(event.referee))
            case s.SeatsReleased():
                yield say("released", names=", ".join(map(self.name, event.players)))
            case s.GameCreated():
                yield say("created")
                for name, value in event.rules.unusual().items():
                    yield say(f"rule_{name}", count=value)
            case s.TableShrunk():
                yield say("shrunk", count=event.seats)
            case s.EntropyAwaited() | s.EntropyWithheld():
                yield say(_KEYS[type(event)], names=", ".join(map(self.seated, event.seats)))
            case s.CardsCut():
                cuts = self.words.joined("cut_again", map(self._cuts, event.cuts))
                yield say("cut", cuts=cuts, name=self.seated(event.dealer))
            case s.GameFinished():
                yield say("finished", places=self.places(event.result.places))
                yield from map(self._owed, event.result.beers)
            case s.ClockRestarted(extended=True):
                yield say("extended")
            case s.GameAbandoned():
                yield say(event.reason)
            case _:
                yield say(_KEYS[type(event)])

    def overruled(self, played: Result, ruling: Outcome) -> Iterator[str]:
        """Yields the end of a game whose result a referee has amended or voided."""
        yield self.words.say("finished_as_played", places=self.places(played.places))
        if ruling.places:
            yield self.words.say("amended", places=self.places(ruling.places))
            yield from map(self._owed, ruling.beers)
        else:
            yield self.words.say("voided_since")

    def name(self, player: str) -> str:
        return self.names.get(player, player)

    def seated(self, seat: int) -> str:
        return self.name(self.players[seat])

    def holds(self, seat: int, hand: Cards) -> str:
        key = "holds" if hand else "holds_nothing"
        return self.words.say(key, name=self.seated(seat), cards=self.words.cards(hand))

    def places(self, places: Sequence[int]) -> str:
        order = sorted(range(len(places)), key=places.__getitem__)
        return ", ".join(f"{places[seat]}. {self.seated(seat)}" for seat in order)

    def _outcome(self, event: s.ShownEvent, viewer: int | None) -> Iterator[str]:
        say = self.words.say
        match event:
            case s.RoundDealt(hand=(_, *_) as hand) | s.HandsPassed(hand=tuple() as hand):
                assert viewer is not None
                yield self.holds(viewer, hand)
            case s.ChallengeMade(fault=str() as fault):
                yield say("caught", fault=fault, rule=event.rule)
                if event.evidence:
                    yield self._why(fault, event.evidence)
                yield say("loses", name=self.seated(event.against), count=1)
            case s.ChallengeMade():
                yield say("false_alarm")
            case s.RoundCounted():
                holders = [seat for seat, hand in enumerate(event.hands) if hand]
                if sums := ", ".join(f"{self.seated(n)} {event.points[n]}" for n in holders):
                    yield say("points", sums=sums)
                for seat, lost in enumerate(event.lost):
                    if lost:
                        yield say("loses", name=self.seated(seat), count=lost)

    def _owed(self, beer: Beer) -> str:
        key = "forfeit" if self.for_forfeit else "beer"
        return self.words.say(key, buyer=self.seated(beer.buyer), drinker=self.seated(beer.drinker))

    def _why(self, fault: Fault, evidence: Evidence) -> str:
        name, cards = self.seated(evidence.seat), self.words.cards(evidence.cards)
        return self.words.say(
            f"why_{fault}",
            name=name,
            cards=cards,
            deed=self.words.say("laid" if cards else "took", name=name, cards=cards),
            turn=self.seated(evidence.turn),
            suit=evidence.demand.suit,
            rank=evidence.demand.rank,
            count=evidence.penalty and evidence.penalty.cards,
        )

    def _played(self, event: s.CardsPlayed) -> Iterator[str]:
        say = self.words.say
        yield say("played", name=self.seated(event.seat), cards=self.words.cards(event.cards))
        if event.suit or event.rank:
            yield say("names", suit=event.suit, rank=event.rank)
        if reverses(top_run(event.cards)):
            yield say("reverses")
        if event.stops:
            yield say("stops", count=event.stops)
        if RANK[event.cards[-1]] == "ober" and not event.suit:  # S1
            yield say("closes")

    def _drawn(self, event: s.CardsDrawn) -> Iterator[str]:
        yield self.words.say(
            "drew_these" if event.cards else "drew" if event.count else "drew_nothing",
            name=self.seated(event.seat),
            count=event.count,
            cards=self.words.cards(event.cards or ()),
        )
        if event.for_challenge:
            yield self.words.say("for_challenge")

    def _dealt(self, event: s.RoundDealt) -> Iterator[str]:
        say = self.words.say
        yield say("dealt", number=event.number, name=self.seated(event.dealer), card=event.top)
        if event.shown:
            yield say("dealt_shown", card=event.shown)
        if event.top == FERO:
            yield say("dealt_passed")

    def _cuts(self, cuts: Sequence[Cut]) -> str:
        return ", ".join(
            self.words.say("cuts", name=self.seated(c.seat), card=c.card) for c in cuts
        )


_KEYS: dict[type[s.ShownEvent], str] = {
    s.PlayerJoined: "joined",
    s.SeatVacated: "vacated",
    s.EntropyAwaited: "entropy_awaited",
    s.EntropyRevealed: "entropy_revealed",
    s.EntropyWithheld: "entropy_withheld",
    s.PlayerReadied: "ready",
    s.BreakEnded: "break_ended",
    s.ChallengeMade: "challenged",
    s.ClockStarted: "clock_started",
    s.HandsPassed: "passed",
    s.PileShuffled: "shuffled",
    s.PlayerStood: "stood",
    s.LastCardCalled: "called",
    s.CloseAccepted: "accepted",
    s.RoundCounted: "counted",
    s.ClockRestarted: "restarted",
    s.TimeAdded: "time_added",
    s.HistoryLost: "history_lost",
    s.GamePaused: "paused",
    s.GameResumed: "resumed",
    s.RefereeLooked: "looked",
}
