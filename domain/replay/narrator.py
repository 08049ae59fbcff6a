"""Each event in a sentence or two."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from domain.disputes.events import RulingMade
from domain.game import events as e
from domain.game.cards import Cards
from domain.game.commands import TimeOut
from domain.game.state import Game
from domain.replay.czech import CZECH
from domain.replay.english import ENGLISH
from domain.replay.language import Language

LANGUAGES = {language.code: language for language in (ENGLISH, CZECH)}


@dataclass(frozen=True)
class Narrator:
    language: Language
    names: Mapping[str, str]
    side: int | None = None
    """The only seat whose cards are told. With None, all are."""

    def name(self, game: Game, seat: int) -> str:
        return self._called(game.seats[seat].player)

    def tell(self, event: e.Event, game: Game) -> str:
        """`game` is as the event left it."""
        text = " ".join(self._sentences(event, game))
        timed_out = event.cause and isinstance(event.cause.command, TimeOut) and not game.over
        return f"{self.language.say('timeout')} {text}" if timed_out else text

    def tell_ruling(self, ruling: RulingMade, game: Game) -> str:
        return self.language.say(
            f"ruling_{ruling.verdict}",
            number=ruling.number,
            name=self._called(ruling.referee),
            seq=ruling.event,
            places=self._places(game, ruling.places or ()),
        )

    def hands(self, game: Game, hands: Sequence[Cards]) -> Iterator[str]:
        for seat in game.remaining():
            if self.side in (None, seat):
                cards = self.language.list_cards(hands[seat])
                phrase = "holds" if cards else "holds_nothing"
                yield self.language.say(phrase, name=self.name(game, seat), cards=cards)

    def _sentences(self, event: e.Event, game: Game) -> Iterator[str]:
        language, say = self.language, self.language.say
        match event:
            case e.CardsPlayed():
                yield from self._played(event, game)
            case e.CardsDrawn():
                phrase = "drew_these" if self.side in (None, event.seat) else "drew"
                yield say(
                    phrase if event.cards else "drew_nothing",
                    name=self.name(game, event.seat),
                    count=language.count_cards(len(event.cards)),
                    cards=language.list_cards(event.cards),
                )
            case e.PlayerStood() | e.LastCardCalled() | e.CloseAccepted():
                yield say(_PHRASES[type(event)], name=self.name(game, event.seat))
            case e.PlayerLeft():
                phrase = "timed_out_of_match" if event.timeout else "resigned"
                if event.cause and event.cause.by == "tournament":
                    phrase = "dismissed"
                yield say(phrase, name=self.name(game, event.seat))
            case e.ChallengeMade():
                names = self.name(game, event.seat), self.name(game, event.against)
                yield say("challenged", name=names[0], against=names[1])
            case e.RoundDealt():
                yield from self._dealt(event, game)
            case e.HandsPassed():
                yield say("passed")
                yield from self.hands(game, event.hands)
            case e.PlayerJoined() | e.SeatVacated():
                yield say(_PHRASES[type(event)], name=self._called(event.player))
            case e.GamePaused() | e.GameResumed() | e.RefereeLooked():
                yield say(_PHRASES[type(event)], name=self._called(event.referee))
            case e.SeatsReleased():
                yield say("released", names=", ".join(map(self._called, event.players)))
            case e.CardsCut():
                cuts = say("cut_again").join(self._cuts(cut, game) for cut in event.cuts)
                yield say("cut", cuts=cuts, name=self.name(game, event.dealer))
            case e.GameFinished():
                if game.time_is_up(event.at):
                    yield say("time_limit")
                yield say("finished", places=self._places(game, event.result.places))
                owed = "forfeit" if game.created.forfeit else "beer"
                for beer in event.result.beers:
                    names = self.name(game, beer.buyer), self.name(game, beer.drinker)
                    yield say(owed, buyer=names[0], drinker=names[1])
            case e.GameAbandoned():
                yield say(event.reason)
            case _:
                yield say(_PHRASES[type(event)])

    def _cuts(self, cuts: Sequence[e.Cut], game: Game) -> str:
        cards, say = self.language.card_objects, self.language.say
        return ", ".join(
            say("cuts", name=self.name(game, c.seat), card=cards[c.card]) for c in cuts
        )

    def _played(self, event: e.CardsPlayed, game: Game) -> Iterator[str]:
        language, say = self.language, self.language.say
        yield say(
            "played", name=self.name(game, event.seat), cards=language.list_cards(event.cards)
        )
        if event.suit:
            yield say("names", what=language.suits[event.suit])
        if event.rank:
            yield say("names", what=language.ranks[event.rank])
        if event.reverses:
            yield say("reverses")
        if event.turn is None:
            yield say("closes")

    def _dealt(self, event: e.RoundDealt, game: Game) -> Iterator[str]:
        cards, say = self.language.cards, self.language.say
        yield say(
            "dealt", number=event.number, name=self.name(game, event.dealer), top=cards[event.top]
        )
        if event.shown:
            yield say("dealt_shown", card=cards[event.shown])
        if event.passed_hands:
            yield say("dealt_passed")
        yield from self.hands(game, event.hands)

    def _places(self, game: Game, places: Sequence[int]) -> str:
        order = sorted(range(len(places)), key=places.__getitem__)
        return ", ".join(f"{places[seat]}. {self.name(game, seat)}" for seat in order)

    def _called(self, player: str) -> str:
        return self.names.get(player, player)


_PHRASES: dict[type[e.Event], str] = {
    e.GameCreated: "created",
    e.PlayerJoined: "joined",
    e.SeatVacated: "vacated",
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
