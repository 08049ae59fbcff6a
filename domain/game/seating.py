"""Setting a table up, and filling it until the match starts."""

from msgspec.structs import replace

from domain.game import commands as c
from domain.game import events as e
from domain.game.decision import Decision
from domain.game.entropy import ask_or_deal
from domain.game.house_bots import HOUSE_BOTS, bots_of
from domain.game.rules import newest_version
from domain.game.seed import commitment
from domain.game.settings import FEWEST_PLAYERS, Practice, Settings
from domain.game.state import Game
from domain.refusal import Refusal


def new_game(
    id_: str, settings: Settings, seed: bytes, creator: str | None, now: int
) -> e.GameCreated:
    return e.GameCreated(
        seq=1,
        at=now,
        format=e.FORMAT_VERSION,
        rules=newest_version(),
        game=id_,
        settings=settings.with_break(),
        commitment=commitment(seed),
        seed=seed.hex(),
        creator=creator,
    )


def rematch(
    last: Game, id_: str, seed: bytes, creator: str, now: int, voided: bool = False
) -> e.GameCreated:
    """Creates the next match, with the same players and their carried cards (M3).

    After a practice game the carry may have been arranged, so the next is practice too.
    """
    if last.result is None:
        raise Refusal("wrong_phase", "match_unfinished", rule="M3")
    settings = replace(
        last.settings, seats=len(last.seats), practice=last.settings.practice and Practice()
    )
    reserved = tuple(
        e.Reservation(seat.player, settings.rules.starting_cards if voided else cards)
        for seat, cards in zip(last.seats, last.result.next_starting_cards, strict=True)
    )
    game = new_game(id_, settings, seed, creator, now)
    return replace(
        game,
        reserved=reserved,
        rematch_of=last.id,
        league=last.created.league,
        forfeit=last.created.forfeit,
    )


def seat_taken_by(game: Game, player: str | None) -> int:
    seat = game.seat_of(player)
    if seat is None:
        raise Refusal("not_seated")
    return seat


def join(decision: Decision, player: str, command: c.Join) -> None:
    game = decision.game
    seat = game.seat_of(player)
    if command.entropy and not game.rules.takes_open_entropy:
        raise Refusal("bad_entropy", "open", rule="D8")
    if seat is not None and game.seats[seat].ready and game.status != "abandoned":
        return
    if seat is None and game.created.rematch_of and game.was_expected(player):
        raise Refusal("table_full", "went_ahead")
    check_seating(game)
    if seat is None and not _free_seats(game):
        raise Refusal("table_full", "reserved")
    seat = len(game.seats) if seat is None else seat
    decision.record(e.PlayerJoined(seat, player, command.entropy_hash, command.entropy))
    for number, other in enumerate(game.seats):
        if other.player in HOUSE_BOTS and not other.ready:
            decision.record(e.PlayerJoined(number, other.player))
    start_if_full(decision)


def add_bots(decision: Decision, seat: int, command: c.AddBots) -> None:
    """Seats house bots in empty seats or, at a rematch, in place of those who have not come."""
    game = decision.game
    _check_host(game, seat)
    check_seating(game)
    empty = _absent(game) or range(len(game.seats), len(game.seats) + _free_seats(game))
    if not 0 < (command.count or len(empty)) <= len(empty):
        raise Refusal("table_full", "too_many_bots", rule="K1", free=len(empty))
    unseated = (bot for bot in bots_of(command.level) if game.seat_of(bot) is None)
    for number in empty[: command.count]:
        decision.record(e.PlayerJoined(number, next(unseated)))
    start_if_full(decision)


def start_short(decision: Decision, seat: int) -> None:
    """Starts with those who have come. Once the seats are fixed, it changes nothing."""
    game = decision.game
    _check_host(game, seat)
    if game.revealing or game.status == "playing":
        return
    check_seating(game)
    if game.tournament:
        raise Refusal("table_full", "seats_fixed")
    absent = tuple(game.seats[number].player for number in _absent(game))
    present = len(game.seats) - len(absent)
    if present < FEWEST_PLAYERS:
        raise Refusal("too_few_players", rule="K1", count=present)
    if game.settings.practice not in (None, Practice()):
        raise Refusal("too_few_players", "practice", seats=game.settings.seats)
    if absent:
        decision.record(e.SeatsReleased(absent))
    decision.record(e.TableShrunk(present))
    start_if_full(decision)


def leave(decision: Decision, seat: int) -> None:
    game = decision.game
    check_seating(game)
    if game.seats[seat].ready:
        decision.record(e.SeatVacated(seat, game.seats[seat].player))
    if not decision.game.people():
        decision.record(e.GameAbandoned("deserted"))


def check_seating(game: Game) -> None:
    if game.over:
        raise Refusal("wrong_phase", "game_over")
    if not game.seating:
        raise Refusal("wrong_phase", "match_begun", rule="T2")


def check_can_invite(game: Game, player: str) -> None:
    seat_taken_by(game, player)
    check_seating(game)
    if game.created.reserved:
        raise Refusal("table_full", "seats_fixed")


def _check_host(game: Game, seat: int) -> None:
    """Refuses all but the person seated longest or, at a rematch, those who have asked for it."""
    if game.created.rematch_of:
        if not game.seats[seat].ready:
            raise Refusal("not_host", "rematch")
    elif (seat,) != game.people()[:1]:
        raise Refusal("not_host")


def _absent(game: Game) -> list[int]:
    """Returns the seats of a rematch whose players have not asked for it."""
    return [n for n, seat in enumerate(game.seats) if game.created.rematch_of and not seat.ready]


def _free_seats(game: Game) -> int:
    return 0 if game.created.reserved else game.settings.seats - len(game.seats)


def start_if_full(decision: Decision) -> None:
    seats = decision.game.seats
    if _free_seats(decision.game) or not all(seat.ready for seat in seats):
        return
    if len(seats) < FEWEST_PLAYERS:  # a tournament has released the others
        decision.record(e.GameAbandoned("no_show"))
    else:
        ask_or_deal(decision)
