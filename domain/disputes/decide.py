"""Opening a dispute, adding to it, and ruling on it."""

import hashlib
from dataclasses import dataclass
from typing import TypedDict

from domain.disputes.events import DisputeOpened, RulingMade, StatementAdded, Verdict
from domain.disputes.state import Disputes, is_known_to
from domain.game.refereeing import impartial
from domain.game.seating import seat_taken_by
from domain.game.state import Game
from domain.places import check_places
from domain.refusal import Refusal

MOST_DISPUTES = 10
MOST_STATEMENTS = 30
MOST_RULINGS = 200


class _Stamp(TypedDict):
    seq: int
    at: int
    game: str
    dispute: str
    text: str


@dataclass(frozen=True)
class Submission:
    """Who writes what, on which dispute of which game."""

    game: Game
    author: str
    dispute: str
    text_id: str
    text: str

    def open(self, event: int, state: Disputes, now: int) -> DisputeOpened:
        game = self.game
        seat_taken_by(game, self.author)
        if game.round is None and game.last_round is None and game.status != "abandoned":
            raise Refusal("wrong_phase", "There is nothing to dispute before the deal.")
        if event > game.seq:
            raise Refusal("no_such_event", f"There is no event {event}: the last is {game.seq}.")
        _check_room(sum(o.player == self.author for o in state.opened), MOST_DISPUTES, "disputes")
        return DisputeOpened(
            **self._stamp(state, now),
            player=self.author,
            event=event,
            game_seq=game.seq,
            players=tuple(seat.player for seat in game.seats),
            tournament=game.tournament,
        )

    def add_statement(self, state: Disputes, now: int) -> StatementAdded:
        seat_taken_by(self.game, self.author)
        if not is_known_to(self._opened(state), self.game, self.author):
            raise _no_such_dispute()
        made = sum(statement.player == self.author for statement in state.statements)
        _check_room(made, MOST_STATEMENTS, "statements")
        return StatementAdded(**self._stamp(state, now), player=self.author, game_seq=self.game.seq)

    def rule(
        self, verdict: Verdict, places: tuple[int, ...] | None, state: Disputes, now: int
    ) -> RulingMade:
        check_ruling(self.game, self.author, verdict, places)
        _check_room(len(state.rulings), MOST_RULINGS, "rulings")
        return RulingMade(
            **self._stamp(state, now),
            number=len(state.rulings) + 1,
            referee=self.author,
            event=self._opened(state).event,
            verdict=verdict,
            places=places,
            reason_sha256=reason_digest(self.text),
        )

    def _opened(self, state: Disputes) -> DisputeOpened:
        for opened in state.opened:
            if opened.dispute == self.dispute:
                return opened
        raise _no_such_dispute()

    def _stamp(self, state: Disputes, now: int) -> _Stamp:
        return _Stamp(
            seq=state.seq + 1,
            at=max(now, state.at),
            game=self.game.id,
            dispute=self.dispute,
            text=self.text_id,
        )


def check_ruling(
    game: Game, referee: str, verdict: Verdict, places: tuple[int, ...] | None
) -> None:
    impartial(game, referee)
    if (verdict == "amend") != (places is not None):
        raise Refusal("bad_places", "Give `places` when you amend, and only then.")
    if places is not None:
        if game.result is None:
            raise Refusal("wrong_phase", "Only a finished game has places to amend.")
        check_places(places, len(game.seats))


def reason_digest(reason: str) -> str:
    return hashlib.sha256(reason.encode(errors="surrogatepass")).hexdigest()


def _no_such_dispute() -> Refusal:
    return Refusal("not_found", "This game has no such dispute.")


def _check_room(count: int, most: int, what: str) -> None:
    if count >= most:
        raise Refusal("limit_reached", f"The limit of {most} {what} on one game has been reached.")
