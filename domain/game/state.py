"""A game as it stands: the fold of its events."""

from operator import attrgetter
from typing import Literal

from domain.game.cards import Card, Cards
from domain.game.events import AbandonReason, GameCreated, LeavingReason, RefereeLooked, Result
from domain.game.faults import Evidence, Fault, OpenFault
from domain.game.house_bots import HOUSE_BOTS
from domain.game.pile import Demand, Penalty
from domain.game.rules import Rules
from domain.game.settings import Settings
from domain.value import Value

Status = Literal["waiting", "playing", "finished", "abandoned"]

CallState = Literal["none", "owed", "missed", "called"]
"""`missed` is a call still owed after its time: it has been a fault, and is one only once (L2)."""

_PLAYER = attrgetter("player")


class Seat(Value, frozen=True):
    player: str
    starting_cards: int
    ready: bool = True
    """False while a reserved seat waits for its player."""
    entropy_hash: str | None = None
    entropy: str | None = None
    last_dealt: int = 0
    """Starting cards at the last deal (M2)."""
    points: int = 0
    timeouts: int = 0
    """Turns in a row that the clock has ended (T2)."""
    on_clock: bool = False
    """Whether the others have put the player on a clock, at a table that has none (T8)."""
    left: bool = False
    left_in_place: int = 0
    left_for: LeavingReason | None = None
    left_early: bool = False
    """Whether the player left before any round had been completed."""
    faults_made: int = 0
    faults_punished: int = 0
    faults_caught: int = 0


class Round(Value, frozen=True):
    number: int
    dealer: int
    hands: tuple[Cards, ...]
    stock: Cards
    """Top card first."""
    pile: Cards
    """Top card last."""
    demand: Demand
    penalty: Penalty | None
    clockwise: bool
    turn: int | None
    deadline: int | None
    """That of the break, of the turn or of the closing time, whichever is running."""
    calls: tuple[CallState, ...]
    dismissed: tuple[int, ...]
    acted_at: tuple[int, ...]
    """When each seat last laid or drew (T4)."""
    dealt_seq: int
    changed_seq: int
    """The last move, deal or change of turn: a view from before it is stale."""
    unready: tuple[int, ...] = ()
    """The seats that the break still waits for (T6)."""
    deciding: bool = False
    closer: int | None = None
    accepted: tuple[int, ...] = ()
    faults: tuple[OpenFault, ...] = ()
    """Oldest first."""
    challenged: tuple[tuple[int, int], ...] = ()
    """Who has challenged whom since anyone last laid or drew (F6)."""
    handed_one: tuple[int, ...] = ()
    """The seats that hold a single card that they were handed at `handed_at` (T7)."""
    handed_at: int = 0
    plays_and_draws: int = 0
    reshuffles: int = 0
    reshuffled: Cards = ()
    """The pile that last became the stock, as it lay before the shuffle (P7)."""
    over: bool = False
    """True only between the events of the command that ends the round."""


class LastRound(Value, frozen=True, omit_defaults=True):
    """How the previous round ended, and the starting cards that it cost each seat.

    `evidence` is there after a challenge, and says why it was upheld.
    """

    by: Literal["count", "challenge", "leave"]
    fault: Fault | None
    points: tuple[int, ...] | None
    lost: tuple[int, ...]
    evidence: Evidence | None = None


class RoundEnd(Value, frozen=True):
    """The table as a round ended at event `seq`, before the round was paid for."""

    seq: int
    starting_cards: tuple[int, ...]
    closer: int | None
    top: Card
    plays_and_draws: int

    @classmethod
    def of(cls, game: "Game") -> "RoundEnd":
        """Returns the end that the game's next event would make."""
        round_, cards = game.current_round, tuple(seat.starting_cards for seat in game.seats)
        return cls(game.seq + 1, cards, round_.closer, round_.pile[-1], round_.plays_and_draws)

    def paid(self, lost: tuple[int, ...]) -> tuple[int, ...]:
        """Returns the starting cards that are left after that loss."""
        return tuple(max(0, had - n) for had, n in zip(self.starting_cards, lost, strict=True))


class Game(Value, frozen=True):
    created: GameCreated
    settings: Settings
    rules: Rules
    seq: int
    at: int
    idle_since: int
    status: Status = "waiting"
    over: bool = False
    seats: tuple[Seat, ...] = ()
    round: Round | None = None
    last_round: LastRound | None = None
    result: Result | None = None
    abandoned_for: AbandonReason | None = None
    rounds_dealt: int = 0
    rounds_completed: int = 0
    deal_by: int | None = None
    """When the wait ends: for a tournament's players to check in, or for entropy."""
    revealing: bool = False
    """Whether the table is full, and waits for entropy (D8)."""
    restarted_at: int = 0
    clock_set_at: int = 0
    """Outages until then have been given back to the running clock."""
    paused: bool = False
    paused_at: int = 0
    time_added: int = 0
    """Time added to a tournament's limit, for outages and for the referees' pauses."""
    time_added_at: int = 0
    """Outages until then have been made up for."""
    lost_seq: int = 0
    """The last mark of lost history. A view from before it may show what never counted."""
    resumed_seq: int = 0
    resumed_at: int = 0
    looks: tuple[RefereeLooked, ...] = ()
    upheld: tuple[Evidence, ...] = ()
    """That of each fault that a challenge has brought to light. The stored events only cite it."""
    round_ends: tuple[RoundEnd, ...] = ()
    """What is needed to explain each round's end, which the stored events leave out."""
    out_of_time: bool = False
    """Whether the time limit had passed when the match finished (T5)."""

    @property
    def id(self) -> str:
        return self.created.game

    @property
    def seating(self) -> bool:
        """Whether seats can still be taken and given up."""
        return self.status == "waiting" and not self.revealing

    @property
    def has_house_bots(self) -> bool:
        return not HOUSE_BOTS.keys().isdisjoint(map(_PLAYER, self.seats))

    @property
    def seed(self) -> bytes:
        return bytes.fromhex(self.created.seed)

    @property
    def tournament(self) -> str | None:
        return self.created.terms.tournament if self.created.terms else None

    @property
    def ends_at(self) -> int | None:
        """After this, a tournament's table starts no further deal."""
        limit = self.created.terms.ends_at if self.created.terms else None
        return None if limit is None else limit + self.time_added

    @property
    def deadline(self) -> int | None:
        """That of the clock on the players, from the wait for entropy on."""
        if self.round:
            return self.round.deadline
        return self.deal_by if self.revealing else None

    @property
    def current_round(self) -> Round:
        assert self.round is not None, "no round is being played"
        return self.round

    def time_is_up(self, now: int) -> bool:
        """Whether a tournament's time limit has passed (T5)."""
        return self.ends_at is not None and (self.paused_at if self.paused else now) >= self.ends_at

    def is_last_deal(self, now: int) -> bool:
        """Whether a limit of time or of rounds ends the match with this round (T5, H2)."""
        return self.time_is_up(now) or self.rounds_dealt == self.rules.rounds

    def time_for(self, turn: int | None) -> int | None:
        """Returns how long a seat has for its turn (T1, T8), or with None the closing time."""
        if turn is None:
            return self.settings.closing_ms
        return self.rules.absence_ms if self.seats[turn].on_clock else self.settings.turn_ms

    def seat_of(self, player: str | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.player == player:
                return number
        return None

    def was_expected(self, player: str | None) -> bool:
        """Whether a seat was reserved for the player, even if it has since been released."""
        return any(reservation.player == player for reservation in self.created.reserved)

    def remaining(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if not seat.left]

    def people(self) -> tuple[int, ...]:
        """Returns the remaining seats that no house bot holds."""
        return tuple(n for n in self.remaining() if self.seats[n].player not in HOUSE_BOTS)

    def lacks_a_person(self) -> bool:
        """Whether only house bots are left, and that ends it. At a tournament they play on (T2)."""
        return self.rules.needs_a_person and not self.created.terms and not self.people()

    def unrevealed(self) -> tuple[int, ...]:
        """Returns the seats that have committed to entropy, and have not revealed it."""
        return tuple(n for n, s in enumerate(self.seats) if s.entropy_hash and not s.entropy)

    def next_seat(self, seat: int, clockwise: bool = True) -> int:
        """Returns the next seat in that direction, passing over any whose player has left (T2)."""
        while True:
            seat = (seat + (1 if clockwise else -1)) % len(self.seats)
            if not self.seats[seat].left:
                return seat

    def clockwise_after(self, seat: int) -> list[int]:
        return sorted(self.remaining(), key=lambda other: (other - seat - 1) % len(self.seats))
