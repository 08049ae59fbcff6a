"""Each event in a sentence or two."""

from collections.abc import Iterator, Mapping, Sequence

from domain.disputes.events import RulingMade
from domain.game import events as e
from domain.game.cards import Cards
from domain.game.commands import Dismiss, TimeOut
from domain.game.state import Game
from domain.replay.words import Language, Words


class Narrator:
    """Puts events into words, calling players by `names`.

    `side` is the only seat whose cards are told. With None, all are.
    """

    def __init__(
        self, language: Language, names: Mapping[str, str], side: int | None = None
    ) -> None:
        self.words = Words(language)
        self.names = names
        self.side = side

    def name(self, game: Game, seat: int) -> str:
        return self._name_of(game.seats[seat].player)

    def tell(self, event: e.Event, game: Game) -> str:
        """Returns the sentences for an event. `game` is the state after it."""
        text = " ".join(self._sentences(event, game))
        timed_out = event.cause and isinstance(event.cause.command, TimeOut) and not game.over
        return f"{self.words.say('timeout')} {text}" if timed_out else text

    def tell_ruling(self, ruling: RulingMade, game: Game) -> str:
        return self.words.say(
            f"ruling_{ruling.verdict}",
            number=ruling.number,
            name=self._name_of(ruling.referee),
            seq=ruling.event,
            places=self._places(game, ruling.places or ()),
        )

    def hands(self, game: Game, hands: Sequence[Cards]) -> Iterator[str]:
        for seat in game.remaining():
            if self.side in (None, seat):
                cards = self.words.cards(hands[seat])
                key = "holds" if cards else "holds_nothing"
                yield self.words.say(key, name=self.name(game, seat), cards=cards)

    def _sentences(self, event: e.Event, game: Game) -> Iterator[str]:
        words, say = self.words, self.words.say
        match event:
            case e.CardsPlayed():
                yield from self._played(event, game)
            case e.CardsDrawn():
                key = "drew_these" if self.side in (None, event.seat) else "drew"
                yield say(
                    key if event.cards else "drew_nothing",
                    name=self.name(game, event.seat),
                    count=len(event.cards),
                    cards=words.cards(event.cards),
                )
                if event.for_challenge:
                    yield say("for_challenge")
            case (
                e.PlayerStood()
                | e.LastCardCalled()
                | e.CloseAccepted()
                | e.PlayerReadied()
                | e.EntropyRevealed()
            ):
                yield say(_KEYS[type(event)], name=self.name(game, event.seat))
            case e.PlayerLeft():
                key = "timed_out_of_match" if event.timeout else "resigned"
                if event.cause and isinstance(event.cause.command, Dismiss):
                    key = "dismissed" if event.cause.by == "tournament" else "removed"
                yield say(key, name=self.name(game, event.seat))
            case e.ChallengeMade() | e.ClockStarted():
                names = self.name(game, event.seat), self.name(game, event.against)
                yield say(_KEYS[type(event)], name=names[0], against=names[1])
            case e.RoundDealt():
                yield from self._dealt(event, game)
            case e.HandsPassed():
                yield say("passed")
                yield from self.hands(game, event.hands)
            case e.PlayerJoined() | e.SeatVacated():
                yield say(_KEYS[type(event)], name=self._name_of(event.player))
            case e.GamePaused() | e.GameResumed() | e.RefereeLooked():
                yield say(_KEYS[type(event)], name=self._name_of(event.referee))
            case e.SeatsReleased():
                yield say("released", names=", ".join(map(self._name_of, event.players)))
            case e.GameCreated():
                yield say("created")
                for name, value in event.settings.rules.unusual().items():
                    yield say(_RULE_KEYS[name], count=value)
            case e.TableShrunk():
                yield say("shrunk", count=event.seats)
            case e.EntropyAwaited() | e.EntropyWithheld():
                seats = ", ".join(self.name(game, seat) for seat in event.seats)
                yield say(_KEYS[type(event)], names=seats)
            case e.CardsCut():
                cuts = words.joined("cut_again", (self._cuts(cut, game) for cut in event.cuts))
                yield say("cut", cuts=cuts, name=self.name(game, event.dealer))
            case e.GameFinished():
                if game.time_is_up(event.at):
                    yield say("time_limit")
                elif game.rounds_dealt == game.rules.rounds:
                    yield say("round_limit")
                elif not game.people() and game.rules.needs_a_person:
                    yield say("only_bots")
                yield say("finished", places=self._places(game, event.result.places))
                owed = "forfeit" if game.created.forfeit else "beer"
                for beer in event.result.beers:
                    names = self.name(game, beer.buyer), self.name(game, beer.drinker)
                    yield say(owed, buyer=names[0], drinker=names[1])
            case e.ClockRestarted(extended=True):
                yield say("extended")
            case e.GameAbandoned():
                yield say(event.reason)
            case _:
                yield say(_KEYS[type(event)])

    def _cuts(self, cuts: Sequence[e.Cut], game: Game) -> str:
        return ", ".join(
            self.words.say("cuts", name=self.name(game, c.seat), card=c.card) for c in cuts
        )

    def _played(self, event: e.CardsPlayed, game: Game) -> Iterator[str]:
        words, say = self.words, self.words.say
        yield say("played", name=self.name(game, event.seat), cards=words.cards(event.cards))
        if event.suit:
            yield say("names", suit=event.suit, rank=None)
        if event.rank:
            yield say("names", suit=None, rank=event.rank)
        if event.reverses:
            yield say("reverses")
        if event.penalty and event.penalty.more_stops:
            yield say("stops", count=1 + event.penalty.more_stops)
        if event.turn is None:
            yield say("closes")

    def _dealt(self, event: e.RoundDealt, game: Game) -> Iterator[str]:
        say = self.words.say
        yield say("dealt", number=event.number, name=self.name(game, event.dealer), card=event.top)
        if event.shown:
            yield say("dealt_shown", card=event.shown)
        if event.passed_hands:
            yield say("dealt_passed")
        yield from self.hands(game, event.hands)

    def _places(self, game: Game, places: Sequence[int]) -> str:
        order = sorted(range(len(places)), key=places.__getitem__)
        return ", ".join(f"{places[seat]}. {self.name(game, seat)}" for seat in order)

    def _name_of(self, player: str) -> str:
        return self.names.get(player, player)


_RULE_KEYS = {
    "starting_cards": "rule_starting_cards",
    "rounds": "rule_rounds",
    "eight_answers_eight": "rule_eight_answers_eight",
    "stops_stack": "rule_stops_stack",
    "false_challenge": "rule_false_challenge",
    "ranking": "rule_ranking",
}
_KEYS: dict[type[e.Event], str] = {
    e.PlayerJoined: "joined",
    e.SeatVacated: "vacated",
    e.EntropyAwaited: "entropy_awaited",
    e.EntropyRevealed: "entropy_revealed",
    e.EntropyWithheld: "entropy_withheld",
    e.PlayerReadied: "ready",
    e.BreakEnded: "break_ended",
    e.ChallengeMade: "challenged",
    e.ClockStarted: "clock_started",
    e.PileShuffled: "shuffled",
    e.PlayerStood: "stood",
    e.LastCardCalled: "called",
    e.CloseAccepted: "accepted",
    e.RoundCounted: "counted",
    e.ClockRestarted: "restarted",
    e.TimeAdded: "time_added",
    e.HistoryLost: "history_lost",
    e.GamePaused: "paused",
    e.GameResumed: "resumed",
    e.RefereeLooked: "looked",
}
