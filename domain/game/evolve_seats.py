"""The fold's steps before the deal."""

from msgspec.structs import replace

from domain.game import events as e
from domain.game.per_seat import change, put
from domain.game.rules import rules_of
from domain.game.state import Game, Seat


def game_created(_: None, event: e.GameCreated) -> Game:
    seats = tuple(Seat(r.player, r.starting_cards, ready=False) for r in event.reserved)
    rules = rules_of(event.rules, event.settings.rules)
    game = Game(event, event.settings, rules, event.seq, event.at, idle_since=event.at, seats=seats)
    return replace(game, deal_by=event.terms.check_in_until) if event.terms else game


def player_joined(game: Game, event: e.PlayerJoined) -> Game:
    seat = Seat(event.player, 0, entropy_hash=event.entropy_hash, entropy=event.entropy)
    if game.created.reserved:
        carried = game.seats[event.seat].starting_cards
        seats = put(game.seats, event.seat, replace(seat, starting_cards=carried))
    else:
        seats = _in_order(game, (*game.seats, seat))
    return replace(game, seats=seats, idle_since=event.at)


def seat_vacated(game: Game, event: e.SeatVacated) -> Game:
    if game.created.reserved:
        empty = Seat(event.player, game.seats[event.seat].starting_cards, ready=False)
        return replace(game, seats=put(game.seats, event.seat, empty))
    others = game.seats[: event.seat] + game.seats[event.seat + 1 :]
    return replace(game, seats=_in_order(game, others))


def seats_released(game: Game, event: e.SeatsReleased) -> Game:
    return replace(game, seats=tuple(s for s in game.seats if s.player not in event.players))


def table_shrunk(game: Game, event: e.TableShrunk) -> Game:
    return replace(game, settings=replace(game.settings, seats=event.seats))


def entropy_awaited(game: Game, event: e.EntropyAwaited) -> Game:
    return replace(game, revealing=True, deal_by=event.deadline)


def entropy_revealed(game: Game, event: e.EntropyRevealed) -> Game:
    return replace(game, seats=change(game.seats, event.seat, entropy=event.entropy))


def _in_order(game: Game, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """Returns the seats, with a practice game's starting cards assigned by position."""
    cards = game.settings.starting_cards
    return tuple(replace(seat, starting_cards=cards(number)) for number, seat in enumerate(seats))
