"""Finished games and their disputes, decided by the domain, as rows to copy."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random

from msgspec import json
from msgspec.structs import replace

from bench.history import past
from bench.history.past import LEAGUE, OPERATOR, EventRow, Past
from domain.bots import simple
from domain.cause import Cause
from domain.disputes import events as disputes
from domain.disputes.commands import MakeRuling, OpenDispute
from domain.disputes.decide import decide as decide_dispute
from domain.disputes.evolve import fold as fold_disputes
from domain.game import commands as c
from domain.game.decide import decide
from domain.game.events import Event
from domain.game.evolve import fold
from domain.game.seating import new_game
from domain.game.seed import SEED_BYTES, chain_key
from domain.game.settings import Settings
from domain.game.state import Game
from domain.game.view import you
from domain.league.events import TableRecorded
from domain.payments import events as payments
from domain.report import report_of
from domain.results import Version, of_game
from infra.ids import derived_id
from infra.keys.signing import Signer
from infra.projections import debts, dispute_projection, game_listings, results
from infra.projections.game_selection import lists_of

MOVES = 3
"""Then players resign until the match is over."""


class Batch:
    def __init__(self, secret: str) -> None:
        self.rows = defaultdict[str, list[tuple[object, ...]]](list)
        self.disputes: list[str] = []
        self.for_league: list[TableRecorded] = []
        self._signer = Signer(secret)

    def add(self, history: Past, number: int) -> None:
        game, events = _played(history, number)
        rows = past.chained(game.id, events, chain_key(game.seed))
        self.rows["events"] += rows
        self._seal(rows[-1])
        self._list(game, position=number + 1)
        self._settle(game, paid=number % 3 == 0)
        if game.created.league:
            self.for_league.append(TableRecorded(game.id, 0, report_of(game, None), at=game.at))
        elif number % 25 == 5:
            self._dispute(game, ruled=number % 50 == 5)

    def _seal(self, last: EventRow) -> None:
        stream, seq, hash_, *_ = last
        self.rows["seals"].append((stream, seq, self._signer.id, self._signer.sign(hash_)))

    def _store_as_one_command(self, events: list[EventRow]) -> None:
        for table, rows in past.sealed(events, self._signer).items():
            self.rows[table] += rows

    def _list(self, game: Game, position: int) -> None:
        listing, settings = game_listings.GameListing.of(game), game.settings
        self.rows["games"].append(
            (game.id, listing.created, game.status, json.encode(listing).decode())
        )
        self.rows["game_lists"] += [
            (game.id, list_, listing.created, game.status, settings.seats, settings.mode, position)
            for list_ in lists_of(game)
        ]
        self.rows["endings"].append((game.id, listing.created, game.at, position))
        if not settings.public:
            self.rows["invites"].append((game.id, derived_id("code", game.id)))

    def _settle(self, game: Game, paid: bool) -> None:
        finished = of_game(game)
        assert finished is not None
        self.rows["results"] += results.result_rows(finished, None)
        for debt in results.debt_rows([Version(finished)]):
            self.rows["debts"].append((*debt[:8], paid, debt.owed, debt.tournament))
            if paid:
                stream = debts.stream_of(debt.id)
                event = payments.DebtPaid(debt.id, at=game.at, by=debt.creditor)
                self._store_as_one_command(past.chained(stream, [event], payments.CHAIN_KEY))
                self.rows["debt_marks"].append((debt.id, stream, True, debt.creditor, game.at))

    def _dispute(self, game: Game, ruled: bool) -> None:
        def saved(author: str, text: str) -> str:
            text_id = derived_id("text", game.id + author)
            self.rows["texts"].append((text_id, author, text))
            return text_id

        dispute, player = derived_id("dispute", game.id), game.seats[0].player
        complaint = OpenDispute(game, dispute, saved(player, "My connection dropped."), game.seq)
        events = decide_dispute(None, Cause(complaint, "player", game.at, player), game.at)
        if ruled:
            reason = "So it did."
            ruling = MakeRuling(game, dispute, saved(OPERATOR, reason), "void", None, reason)
            cause = Cause(ruling, "player", game.at, OPERATOR)
            events += decide_dispute(fold_disputes(events), cause, game.at)
        self.disputes.append(stream := dispute_projection.stream_of(game.id))
        rows = past.chained(stream, events, disputes.CHAIN_KEY)
        self._store_as_one_command(rows)
        if ruled:
            self._seal(rows[-1])


def _played(history: Past, number: int) -> tuple[Game, list[Event]]:
    dice, now = Random(number), history.at(number / history.games)
    players = history.seated(number, dice)
    settings = Settings(
        seats=len(players),
        mode="strict" if len(players) == 5 or number % 7 == 3 else "pub",
        public=len(players) == 5 or dice.random() < 0.5,
        turn_ms=60_000,
        closing_ms=5000,
        pause_ms=0,
        practice=None,
    )
    created = new_game(past.game(number), settings, dice.randbytes(SEED_BYTES), players[0], now)
    events: list[Event] = [replace(created, league=LEAGUE if past.in_league(number) else None)]
    game, moves, played_out = fold(events), 0, number % history.played_out == 0
    while not game.over:
        command: c.Command = c.Join()
        if game.status == "waiting":
            seat = len(game.seats)
        elif moves < MOVES or played_out or game.current_round.closer is not None:
            seat, command = next(_choices(game))
            moves += 1
        else:
            seat, command = dice.choice(game.remaining()), c.Resign()
        now += 1000
        decided = decide(game, Cause(command, "player", now, players[seat]), now)
        game = fold(decided, game)
        events += decided
    return game, events


def _choices(game: Game) -> Iterator[tuple[int, c.Action]]:
    turn = game.current_round.turn
    for seat in game.remaining() if turn is None else [turn]:
        if action := simple.choose(you(game, seat), game.seq):
            yield seat, action
