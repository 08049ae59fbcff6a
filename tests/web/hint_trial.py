"""Gives what the web client offers in random positions to the rules, to be judged.

A test runs a few matches. For more: python -m tests.web.hint_trial --matches 300
"""

import subprocess
from collections import Counter
from pathlib import Path
from random import Random

import click
import msgspec
from msgspec.structs import replace

from domain.game.cards import GREEN_KING, RANK, RANKS, SUITS
from domain.game.evolve import fold
from domain.game.legality import closes, legal_plays, owes_call
from domain.game.view import player_view, spectator_view
from domain.instants import DAY
from domain.refusal import Refusal
from service.locales.catalogues import DEFAULT
from service.reference.pack import pack
from tests.domain.game.random_matches import outcome, play_match
from tests.support.programs import node

_SCRIPT = Path(__file__).with_name("offer-moves.js")
_NAMES = {"suit": SUITS, "rank": RANKS}
_CONTROLS = "draw", "call", "main", "stock"
_UNCALLED = "uncalled", "call-first"


def trial(seeds, every=1):
    """Checks positions of a random match for each seed, and returns counts of what was met."""
    positions = [position for seed in seeds for position in _positions(seed, every)]
    lines = [pack(DEFAULT, "/"), *(position.question for position in positions)]
    asked = b"\n".join(map(msgspec.json.encode, lines))
    answers = subprocess.run([node(), _SCRIPT], input=asked, stdout=subprocess.PIPE, check=True)
    met = Counter()
    for position, answer in zip(positions, answers.stdout.splitlines(), strict=True):
        met += position.check(*msgspec.json.decode(answer))
    return met


def _positions(seed, every):
    """Those of the player on turn and of one other. Now and then a referee has paused the game."""
    rng = Random(seed)
    for number, (game, now, *_) in enumerate(play_match(seed).steps):
        if number % every and not game.round.deciding and game.round.closer is None:
            continue
        game = replace(game, paused=rng.random() < 0.01)
        for seat in sorted({game.round.turn or 0, rng.randrange(len(game.seats))}):
            yield Position(game, now, seat, rng)


def _selections(hand, rng):
    """Nothing, each card, each rank in some order, and a few handfuls."""
    ranks = [[other for other in hand if RANK[other] in (RANK[card], None)] for card in hand]
    groups = [group for group in (*ranks, hand, hand) if len(group) > 1]
    several = [tuple(rng.sample(group, rng.randint(2, min(5, len(group))))) for group in groups]
    return list(dict.fromkeys([(), *((card,) for card in hand), *several]))


class Position:
    def __init__(self, game, now, seat, rng):
        names = {taken.player: taken.player for taken in game.seats}
        self.view = player_view(spectator_view(game, names), game, seat, plays=True)
        self.question = {"view": self.view, "selections": _selections(self.view.you.hand, rng)}
        # A move is judged once the pause and the break are over.
        self.game = replace(game, round=replace(game.round, unready=()))
        self.now, self.seat, self.met, self._verdicts = now + DAY, seat, Counter(), {}
        self.on_turn = seat == game.round.turn and not game.paused

    def check(self, with_hints, without):
        for answer, check in (with_hints, self._check_hints), (without, self._check_no_hints):
            self._check_prompt(answer["moment"])
            for screen in answer["screens"]:
                try:
                    check(screen)
                except AssertionError as error:
                    error.add_note(f"{screen}\n{self.view}")
                    raise
        kinds = [self.view.mode, *self.view.rules.unusual(), "positions"]
        return self.met + Counter(kinds) + Counter(selections=len(with_hints["screens"]))

    def _check_hints(self, screen):
        controls = [screen[key] for key in _CONTROLS]
        for offer in controls:
            objection, verdicts = offer.get("objection"), self._judge(offer)
            if objection:
                self.met[f"objection {objection}"] += 1
                truth = "uncalled" if objection in _UNCALLED else "fault"
                assert not offer.get("lit"), "lit in spite of an objection"
                assert verdicts <= {truth, "nothing_to_draw"}, f"objects to a move: {verdicts}"
            else:
                assert verdicts <= {"fine"}, f"one tap makes a wrong move: {verdicts}"
                assert verdicts or not offer.get("lit"), "lit, and does nothing"
                self.met["lit controls"] += bool(offer.get("lit"))
        for after in screen["tapped"]:
            lit = [offer for offer in after.values() if offer.get("lit")]
            assert any(offer["command"]["type"] == "play" for offer in lit), "a lit card is no use"
            assert all(self._judge(offer) == {"fine"} for offer in lit), "a lit card is wrong"
            self.met["lit cards"] += 1
        if screen["ready"]:
            assert self._judge(screen["main"]) <= {"fine", "uncalled"}, "a second tap is a fault"
        if self.on_turn:
            assert screen["fit"] or any(offer.get("lit") for offer in controls[:3]), "all is dark"
        if not screen["selection"] and self._can_close():
            assert (screen["main"]["label"], screen["main"].get("lit")) == ("close", True)
            assert not (self.game.round.deciding and screen["call"].get("lit")), "call, not close"

    def _check_no_hints(self, screen):
        assert screen["fit"] is None, "cards are marked"
        assert not any(screen[key].get("lit") for key in _CONTROLS)
        assert screen["ready"] is None, "a double tap on a card lays it"
        for key in ("draw", "stock") if screen["selection"] else _CONTROLS:
            offer = screen[key]
            assert offer.get("objection") or "fault" not in self._judge(offer), "a stray tap"

    def _check_prompt(self, moment):
        """Each thing that the prompt tells the player to do can be done."""
        self.met[f"prompt {moment}"] += 1
        you, round_ = self.view.you, self.view.round
        assert moment or not self.on_turn or round_.break_, "no prompt"
        ranks = {RANK[card] for card in you.legal.cards}
        claims = {
            "stop": you.legal.stand,
            "sevens": you.legal.draw and round_.penalty and round_.penalty.rank == "7",
            "answer": round_.penalty and round_.penalty.rank in ranks,
            "shield": GREEN_KING in you.legal.cards,
            "serve": not ranks,
            "follow": you.legal.draw and round_.demand.suit and round_.demand.rank,
            "suit": you.legal.draw and round_.demand.suit and not round_.demand.rank,
            "rank": you.legal.draw and round_.demand.rank and not round_.demand.suit,
            "draw": you.legal.draw and not ranks,
            "empty": you.legal.draw and not you.hand,
            "decide": you.legal.call and round_.deciding,
            "keep": you.legal.call and round_.deciding and not ranks,
            "close": self._can_close(),
            "call": you.legal.call and you.owes_call,
            "accept": you.legal.accept,
        }
        assert not moment or all(claims[part] for part in moment.split("-")), (moment, self.view)

    def _can_close(self):
        return any(closes(self.view.you.hand, play) for play in legal_plays(self.game, self.seat))

    def _judge(self, offer):
        """The verdicts on the offer's command, with each suit or rank that might be named."""
        if "command" not in offer:
            return set()
        key, what = str((offer["command"], offer["label"])), offer.get("names")
        if key not in self._verdicts:
            named = [{what: name} for name in _NAMES[what]] if what else [{}]
            commands = [offer["command"] | name | {"after": self.view.seq} for name in named]
            self._verdicts[key] = {self._verdict(each, offer["label"]) for each in commands}
            self.met["commands judged"] += len(commands)
        return self._verdicts[key]

    def _verdict(self, command, label):
        events = outcome(self.game, self.now, self.seat, command)
        if isinstance(events, Refusal):
            return events.code
        if any(getattr(event, "fault", None) for event in events):
            return "fault"
        if command["type"] not in ("play", "stand"):
            return "fine"
        after = fold(events, self.game)
        if after.round is None or after.round.number != self.game.round.number:
            return "fine"  # T3
        assert (after.round.closer == self.seat) == (label == "close"), "a close is called so"
        return "uncalled" if owes_call(after.round, self.seat) else "fine"


@click.command(help=__doc__)
@click.option("--matches", default=300)
def main(matches):
    met = sum((trial([seed]) for seed in range(matches)), Counter())
    for kind, count in sorted(met.items()):
        click.echo(f"{count:>10,} {kind}")


if __name__ == "__main__":
    main()
