"""Setting a table up, and filling it until the match starts."""

from msgspec.structs import replace

from domain.game import events as e
from domain.game.dealing import start_match
from domain.game.decision import Decision
from domain.game.seed import commitment
from domain.game.settings import FEWEST_PLAYERS, STARTING_CARDS, Practice, Settings
from domain.game.state import HOUSE_BOTS, Game
from domain.refusal import Refusal


def new_game(
    id_: str, settings: Settings, seed: bytes, creator: str | None, now: int
) -> e.GameCreated:
    return e.GameCreated(
        seq=1,
        at=now,
        format=e.FORMAT_VERSION,
        rules=e.RULES_VERSION,
        game=id_,
        settings=settings,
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
        e.Reservation(seat.player, STARTING_CARDS if voided else cards)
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


def join(decision: Decision, player: str, entropy: str | None) -> None:
    game = decision.game
    seat = game.seat_of(player)
    if seat is not None and game.seats[seat].ready and game.status != "abandoned":
        return
    check_waiting(game)
    if seat is None and not _free_seats(game):
        raise Refusal("table_full", "reserved")
    decision.record(e.PlayerJoined(len(game.seats) if seat is None else seat, player, entropy))
    for number, other in enumerate(game.seats):
        if other.player in HOUSE_BOTS and not other.ready:
            decision.record(e.PlayerJoined(number, other.player))
    start_if_full(decision)


def add_bots(decision: Decision, seat: int, count: int | None) -> None:
    game = decision.game
    if seat != _people(game)[0]:
        raise Refusal("not_host")
    check_waiting(game)
    free = _free_seats(game)
    if not 0 < (count or free) <= free:
        raise Refusal("table_full", "too_many_bots", rule="K1", free=free)
    for bot in [bot for bot in HOUSE_BOTS if game.seat_of(bot) is None][: count or free]:
        decision.record(e.PlayerJoined(len(decision.game.seats), bot))
    start_if_full(decision)


def leave(decision: Decision, seat: int) -> None:
    game = decision.game
    check_waiting(game)
    if game.seats[seat].ready:
        decision.record(e.SeatVacated(seat, game.seats[seat].player))
    if not _people(decision.game):
        decision.record(e.GameAbandoned("deserted"))


def check_waiting(game: Game) -> None:
    if game.status == "playing":
        raise Refusal("wrong_phase", "match_begun", rule="T2")
    if game.over:
        raise Refusal("wrong_phase", "game_over")


def check_can_invite(game: Game, player: str) -> None:
    seat_taken_by(game, player)
    check_waiting(game)
    if game.created.reserved:
        raise Refusal("table_full", "seats_fixed")


def _people(game: Game) -> list[int]:
    return [number for number, seat in enumerate(game.seats) if seat.player not in HOUSE_BOTS]


def _free_seats(game: Game) -> int:
    return 0 if game.created.reserved else game.settings.seats - len(game.seats)


def start_if_full(decision: Decision) -> None:
    seats = decision.game.seats
    if _free_seats(decision.game) or not all(seat.ready for seat in seats):
        return
    if len(seats) < FEWEST_PLAYERS:  # a tournament has released the others
        decision.record(e.GameAbandoned("no_show"))
    else:
        start_match(decision)
