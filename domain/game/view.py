"""What a viewer sees of the table. It lists what is visible; it never deletes what is secret."""

from collections.abc import Container, Mapping
from datetime import datetime
from typing import Literal

from msgspec.structs import replace

from domain.game.cards import Card, Cards
from domain.game.events import AbandonReason, Beer, Result, Terms
from domain.game.house_bots import HOUSE_BOTS, Level
from domain.game.legality import Legal, challenges_left, has_rychlik, legal, owes_call, plays_led_by
from domain.game.pile import Demand, Penalty
from domain.game.ranking import Departure, Placing, departure, placing
from domain.game.rules import HouseRules
from domain.game.settings import Mode, Settings
from domain.game.state import Game, LastRound, Round, Seat, Status
from domain.instants import SECOND, optional_datetime
from domain.value import Value


class Player(Value, frozen=True):
    id: str
    name: str


class SeatView(Value, frozen=True, omit_defaults=True):
    """A taken or reserved seat. `ready` is false until its player has asked for the rematch.

    `level` is there for a house bot, and `on_clock` for a player whom others have put on one (T8).
    `departure` is there once the player has `left`.
    """

    seat: int
    player: Player
    bot: bool
    ready: bool
    starting_cards: int
    cards: int
    called: bool
    left: bool
    level: Level | None = None
    on_clock: bool = False
    departure: Departure | None = None


class Wait(Value, frozen=True):
    """The table waits for these `seats`, at most `until` then. A referee's pause makes it null."""

    seats: tuple[int, ...]
    until: datetime | None


class RoundView(Value, frozen=True, omit_defaults=True, rename={"break_": "break"}):
    """The round being played. `turn` is null while it is closing, and `stock` is a count.

    `break` is there while moves wait for players to be ready (T6). There is no `deadline` then.
    """

    number: int
    phase: Literal["play", "closing"]
    dealer: int
    turn: int | None
    clockwise: bool
    top: Card
    demand: Demand
    penalty: Penalty | None
    stock: int
    deciding: bool
    closer: int | None
    accepted: tuple[int, ...]
    deadline: datetime | None
    break_: Wait | None = None


class You(Value, frozen=True, omit_defaults=True):
    """What only your seat knows.

    `plays` is there if you ask for it: every legal play, each in the order to lay its cards.
    `timeouts_left` is there after a time-out: that many more in a row, and you have left (T2).
    """

    seat: int
    hand: Cards
    rychlik: bool
    owes_call: bool
    challenges_left: int
    legal: Legal
    plays: tuple[Cards, ...] | None = None
    timeouts_left: int | None = None


class SettingsView(Value, frozen=True):
    seats: int
    public: bool
    turn_seconds: float | None
    closing_seconds: float
    pause_seconds: float
    break_seconds: float


class Outcome(Value, frozen=True):
    """What a referee has put in place of the `result`. A voided game has no places or beers."""

    verdict: Literal["amend", "void"]
    dispute: str
    places: tuple[int, ...] | None
    beers: tuple[Beer, ...]


class TournamentView(Value, frozen=True):
    """Check in by joining, and out by leaving. The game starts as soon as all are checked in.

    At `check_in_until` it starts without the others, or with `all_or_none` goes unplayed, as a
    league's fixture does. After `ends_at`, the deal being played is the last (T5).
    """

    id: str
    table: str
    check_in_until: datetime | None
    all_or_none: bool
    ends_at: datetime | None


class View(Value, frozen=True, kw_only=True, omit_defaults=True):
    """A game just after event `seq`. `you` and `invite` are null for a spectator.

    `reveal` is there once the seats are fixed, while the deal waits for entropy (D8).
    `external_id` is there for the player who gave it, except in a `Message`.
    A finished game has `placing`, an abandoned one `abandoned_for`, and a rematch `rematch_of`.
    """

    id: str
    seq: int
    status: Status
    paused: bool
    mode: Mode
    practice: bool
    settings: SettingsView
    rules_version: int
    rules: HouseRules
    seats: tuple[SeatView, ...]
    reveal: Wait | None = None
    round: RoundView | None
    last_round: LastRound | None
    result: Result | None
    placing: Placing | None = None
    abandoned_for: AbandonReason | None = None
    ruling: Outcome | None
    rematch_of: str | None = None
    tournament: TournamentView | None = None
    league: str | None = None
    forfeit: str | None = None
    external_id: str | None = None
    you: You | None
    invite: str | None


def spectator_view(
    game: Game,
    names: Mapping[str, str],
    ruling: Outcome | None = None,
    bots: Container[str] = HOUSE_BOTS,
) -> View:
    """Returns what everyone may see. `names` holds those of the players, and of the forfeit."""
    round_, created = game.round, game.created
    return View(
        id=created.game,
        seq=game.seq,
        status=game.status,
        paused=game.paused,
        mode=game.settings.mode,
        practice=game.settings.practice is not None,
        settings=settings_view(game.settings),
        rules_version=created.rules,
        rules=game.settings.rules,
        seats=tuple([_seat_view(n, seat, game, names, bots) for n, seat in enumerate(game.seats)]),
        reveal=Wait(game.unrevealed(), optional_datetime(game.deal_by)) if game.revealing else None,
        round=round_view(round_) if round_ else None,
        last_round=game.last_round,
        result=game.result,
        placing=placing(game) if game.result else None,
        abandoned_for=game.abandoned_for,
        ruling=ruling,
        rematch_of=created.rematch_of,
        tournament=_tournament_view(game, created.terms) if created.terms else None,
        league=created.league,
        forfeit=created.forfeit and names.get(created.forfeit),
        you=None,
        invite=None,
    )


def player_view(
    public: View, game: Game, seat: int, invite: str | None = None, plays: bool = False
) -> View:
    return replace(public, you=you(game, seat, plays), invite=invite)


def you(game: Game, seat: int, plays: bool = False) -> You:
    round_ = None if game.seats[seat].left else game.round
    allowed, timeouts = legal(game, seat), game.seats[seat].timeouts
    return You(
        seat=seat,
        hand=round_.hands[seat] if round_ else (),
        rychlik=has_rychlik(game, seat),
        owes_call=owes_call(round_, seat) if round_ else False,
        challenges_left=challenges_left(game, seat) if round_ else 0,
        legal=allowed,
        plays=plays_led_by(allowed.cards, game, seat) if plays else None,
        timeouts_left=game.rules.timeouts_to_leave - timeouts if timeouts and round_ else None,
    )


def round_view(round_: Round) -> RoundView:
    deadline = optional_datetime(round_.deadline)
    return RoundView(
        number=round_.number,
        phase="play" if round_.closer is None else "closing",
        dealer=round_.dealer,
        turn=round_.turn,
        clockwise=round_.clockwise,
        top=round_.pile[-1],
        demand=round_.demand,
        penalty=round_.penalty,
        stock=len(round_.stock),
        deciding=round_.deciding,
        closer=round_.closer,
        accepted=round_.accepted,
        deadline=None if round_.unready else deadline,
        break_=Wait(round_.unready, deadline) if round_.unready else None,
    )


def settings_view(settings: Settings) -> SettingsView:
    return SettingsView(
        seats=settings.seats,
        public=settings.public,
        turn_seconds=None if settings.turn_ms is None else settings.turn_ms / SECOND,
        closing_seconds=settings.closing_ms / SECOND,
        pause_seconds=settings.pause_ms / SECOND,
        break_seconds=(settings.break_ms or 0) / SECOND,
    )


def _tournament_view(game: Game, terms: Terms) -> TournamentView:
    check_in_until = game.deal_by if game.seating else None
    return TournamentView(
        terms.tournament,
        terms.table,
        optional_datetime(check_in_until),
        terms.all_or_none,
        optional_datetime(game.ends_at),
    )


def _seat_view(
    number: int, seat: Seat, game: Game, names: Mapping[str, str], bots: Container[str]
) -> SeatView:
    left, round_ = seat.left, game.round
    return SeatView(
        seat=number,
        player=Player(seat.player, names[seat.player]),
        bot=seat.player in bots,
        ready=seat.ready,
        starting_cards=seat.starting_cards,
        cards=len(round_.hands[number]) if round_ and not left else 0,
        called=round_ is not None and not left and round_.calls[number] == "called",
        left=left,
        level=HOUSE_BOTS.get(seat.player),
        on_clock=seat.on_clock and not left,
        departure=departure(seat, len(game.seats)) if left else None,
    )
