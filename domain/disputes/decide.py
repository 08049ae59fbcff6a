"""Opening a dispute, adding to it, and ruling on it."""

import hashlib
from typing import TypedDict

from domain.cause import Cause
from domain.disputes.commands import AddStatement, Command, MakeRuling, OpenDispute
from domain.disputes.events import DisputeOpened, Event, RulingMade, StatementAdded, Verdict
from domain.disputes.state import Disputes, is_known_to
from domain.game.refereeing import impartial
from domain.game.seating import seat_taken_by
from domain.game.state import Game
from domain.places import check_places
from domain.refusal import Refusal

MOST_DISPUTES = 10
MOST_STATEMENTS = 30
MOST_RULINGS = 200


class _CommonFields(TypedDict):
    seq: int
    at: int
    game: str
    dispute: str
    text: str


def decide(state: Disputes | None, cause: Cause[Command], now: int) -> list[Event]:
    """Returns the command's one event, or none for a repeated ruling. Raises `Refusal`."""
    state, command, author = state or Disputes(), cause.command, cause.player_id
    common = _CommonFields(
        seq=state.seq + 1,
        at=max(now, state.at),
        game=command.game.id,
        dispute=command.dispute,
        text=command.text_id,
    )
    match command:
        case OpenDispute():
            return [_open(state, command, author, common)]
        case AddStatement():
            return [_add_statement(state, command, author, common)]
        case MakeRuling():
            return _rule(state, command, author, common)


def _open(
    state: Disputes, command: OpenDispute, player: str, common: _CommonFields
) -> DisputeOpened:
    game, event = command.game, command.event
    seat_taken_by(game, player)
    if game.round is None and game.last_round is None and game.status != "abandoned":
        raise Refusal("wrong_phase", "nothing_to_dispute")
    if event > game.seq:
        raise Refusal("no_such_event", event=event, last=game.seq)
    _check_limit(sum(o.player == player for o in state.opened), MOST_DISPUTES, "disputes")
    return DisputeOpened(
        **common,
        player=player,
        event=event,
        game_seq=game.seq,
        players=tuple(seat.player for seat in game.seats),
        tournament=game.tournament,
    )


def _add_statement(
    state: Disputes, command: AddStatement, player: str, common: _CommonFields
) -> StatementAdded:
    seat_taken_by(command.game, player)
    if not is_known_to(_opened(state, command.dispute), command.game, player):
        raise _no_such_dispute()
    made = sum(statement.player == player for statement in state.statements)
    _check_limit(made, MOST_STATEMENTS, "statements")
    return StatementAdded(**common, player=player, game_seq=command.game.seq)


def _rule(state: Disputes, command: MakeRuling, referee: str, common: _CommonFields) -> list[Event]:
    check_ruling(command.game, referee, command.verdict, command.places)
    made = len(state.rulings)
    ruling = RulingMade(
        **common,
        number=made + 1,
        referee=referee,
        event=_opened(state, command.dispute).event,
        verdict=command.verdict,
        places=command.places,
        reason_sha256=reason_digest(command.reason),
    )
    if command.after is not None and command.after != made:
        if command.after > made:
            raise Refusal("stale", "rulings_ahead", count=made)
        if _substance(state.rulings[command.after]) == _substance(ruling):
            return []
        raise Refusal("stale", "ruled_since")
    _check_limit(made, MOST_RULINGS, "rulings")
    return [ruling]


def _substance(ruling: RulingMade) -> tuple[object, ...]:
    """Returns what a ruling has in common with a repeat of its request."""
    return ruling.referee, ruling.dispute, ruling.verdict, ruling.places, ruling.reason_sha256


def check_ruling(
    game: Game, referee: str, verdict: Verdict, places: tuple[int, ...] | None
) -> None:
    impartial(game, referee)
    if (verdict == "amend") != (places is not None):
        raise Refusal("bad_places", "only_to_amend")
    if places is not None:
        if game.result is None:
            raise Refusal("wrong_phase", "no_places")
        check_places(places, len(game.seats))


def reason_digest(reason: str) -> str:
    return hashlib.sha256(reason.encode(errors="surrogatepass")).hexdigest()


def _opened(state: Disputes, dispute: str) -> DisputeOpened:
    for opened in state.opened:
        if opened.dispute == dispute:
            return opened
    raise _no_such_dispute()


def _no_such_dispute() -> Refusal:
    return Refusal("not_found", "dispute")


def _check_limit(count: int, most: int, reason: str) -> None:
    if count >= most:
        raise Refusal("limit_reached", reason, most=most)
