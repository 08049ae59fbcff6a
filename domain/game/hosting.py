"""What a tournament or the server does to a game: setting it up, dismissing, calling it off."""

from collections.abc import Sequence

from msgspec.structs import replace

from domain.game import commands as c
from domain.game.decision import Decision
from domain.game.endings import leave_match
from domain.game.events import GameAbandoned, GameCreated, Reservation, SeatsReleased, Terms
from domain.game.seating import check_seating, leave, new_game, start_if_full
from domain.game.settings import Settings
from domain.refusal import Refusal


def table_game(
    id_: str, settings: Settings, seed: bytes, players: Sequence[str], terms: Terms, now: int
) -> GameCreated:
    game = new_game(id_, replace(settings, seats=len(players)), seed, None, now)
    reserved = tuple(Reservation(player, settings.rules.starting_cards) for player in players)
    return replace(game, reserved=reserved, terms=terms)


def intervene(decision: Decision) -> None:
    """Calls the game off, or dismisses a player. Repeating either changes nothing."""
    game, command = decision.game, decision.cause.command
    if game.created.terms is None or not isinstance(command, c.CallOff | c.Dismiss):
        raise Refusal("forbidden", "not_for_tournament")
    if isinstance(command, c.Dismiss):
        dismiss(decision, command.player)
    elif not game.over:
        decision.record(GameAbandoned("called_off"))


def dismiss(decision: Decision, player: str) -> None:
    """Takes a player out of the game, if they are in it. A refusal means: try again shortly."""
    game = decision.game
    seat = game.seat_of(player)
    if game.over or seat is None or game.seats[seat].left:
        return
    if game.round and game.round.closer is not None:
        raise Refusal("wrong_phase", "leaving_while_closing", rule="S1")
    if game.round:
        leave_match(decision, seat)
    elif game.tournament:
        check_seating(game)
        _release(decision, (player,))
    else:
        leave(decision, seat)


def close_check_in(decision: Decision) -> None:
    game = decision.game
    if game.created.terms and game.created.terms.all_or_none:
        decision.record(GameAbandoned("no_show"))
    else:
        _release(decision, tuple(seat.player for seat in game.seats if not seat.ready))


def _release(decision: Decision, players: tuple[str, ...]) -> None:
    decision.record(SeatsReleased(players))
    start_if_full(decision)
