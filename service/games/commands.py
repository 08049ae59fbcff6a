"""What players can ask of a game."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from domain.game import seating
from domain.game.commands import Cause, Command, Draw, Join, MarkLoss, Play
from domain.game.decide import decide
from domain.game.events import Event
from domain.game.evolve import fold
from domain.game.outages import decide_after, moves_wait_until
from domain.game.seed import SEED_BYTES
from domain.game.settings import Settings
from domain.game.state import Game
from domain.refusal import Refusal, TooSoon
from infra.database import Write
from infra.ids import derived_id, new_id
from infra.log.idempotency import Key
from infra.projections import dispute_projection, game_listings
from infra.stores import accounts, invitations, texts
from infra.stores.invite_codes import InviteCodes
from service.engine import clock
from service.engine.cached_stream import Update
from service.engine.streams import Streams
from service.games.access import Access, may_see, visible
from service.games.aggregate import act_unasked
from service.games.schemas import NewGame
from service.http.limits import MOST_OPEN_GAMES, Busy

GameUpdate = Update[Game, Event]


class GameCommands:
    def __init__(
        self, streams: Streams[Game, Event], invites: InviteCodes, access: Access, capped: bool
    ) -> None:
        self._streams = streams
        self._invites = invites
        self._access = access
        self._database = streams.engine.database
        self._outage_monitor = streams.engine.outage_monitor
        self._capped = capped

    async def current(self, id_: str) -> Game | None:
        return (await self._streams.cache.current(id_)).state

    async def create(self, player: str, body: NewGame, key: Key | None) -> GameUpdate:
        id_, settings, forfeit = new_id("g"), body.for_seats(body.seats, body.practice), None
        member = await self._access.is_member(body.league, player)
        room = await self._has_room(player)
        writes = [] if settings.public else [partial(self._invites.issue, id_)]
        if body.forfeit:
            forfeit = new_id("text")
            writes.append(partial(texts.save, forfeit, player, body.forfeit))

        def open_table(_: Game | None, now: int) -> Sequence[Event]:
            _check_member(member)
            _check_room(room)
            created = seating.new_game(id_, settings, secrets.token_bytes(SEED_BYTES), player, now)
            created = replace(created, league=body.league, forfeit=forfeit)
            return [created, *decide(fold([created]), Cause(Join(), "player", now, player), now)]

        return await self._streams.execute(id_, open_table, key, writes)

    async def open(self, id_: str, events: Callable[[int], Sequence[Event]]) -> None:
        """Creates that game, unless it is there."""
        await self._streams.execute(id_, lambda game, now: () if game else events(now))

    async def join(
        self, id_: str, player: str, join: Join, invite: str | None, key: Key | None
    ) -> GameUpdate:
        invited = await self._invites.opens(id_, invite)
        known = self._streams.cache.get(id_).state or await self.current(id_)
        member = await self._access.is_member(known.created.league if known else None, player)
        if known and not invited and not may_see(known, player):
            invited = await invitations.exists(self._database, id_, player)
        erased = await self._has_erased(known) if known and known.created.rematch_of else False
        room, cause = await self._has_room(player), Cause(join, "player", clock.now(), player)

        def sit_down(game: Game | None, now: int) -> Sequence[Event]:
            game = game if game and invited else visible(game, player)
            if _is_newcomer(game, player):
                _check_none_erased(erased)
                _check_member(member)
                _check_room(room)
            return self._decide(game, cause, now)

        return await self._streams.execute(id_, sit_down, key)

    async def sit_down(
        self,
        id_: str,
        settings: Settings,
        player: str,
        join: Join,
        key: Key | None,
        writes: Sequence[Write],
    ) -> GameUpdate:
        """At a table that belongs to nobody, and is set up by whoever comes first."""
        room, cause = await self._has_room(player), Cause(join, "player", clock.now(), player)

        def sit_down(game: Game | None, now: int) -> Sequence[Event]:
            if _is_newcomer(game, player):
                _check_room(room)
            if game:
                seating.check_waiting(game)
                return self._decide(game, cause, now)
            created = seating.new_game(id_, settings, secrets.token_bytes(SEED_BYTES), None, now)
            return [created, *decide(fold([created]), cause, now)]

        return await self._streams.execute(id_, sit_down, key, writes)

    async def rematch(self, id_: str, player: str, join: Join, key: Key | None) -> GameUpdate:
        last = visible(await self.current(id_), player)
        next_id = derived_id("g", f"rematch of {id_}")
        ruling = await dispute_projection.outcome_of(self._database, id_)
        voided = ruling is not None and ruling.verdict == "void"
        erased = await self._has_erased(last)
        member = await self._access.is_member(last.created.league, player)
        room, cause = await self._has_room(player), Cause(join, "player", clock.now(), player)

        def ask(game: Game | None, now: int) -> Sequence[Event]:
            seating.seat_taken_by(last, player)
            if _is_newcomer(game, player):
                _check_none_erased(erased)
                _check_member(member)
                _check_room(room)
            if game:
                return self._decide(game, cause, now)
            seed = secrets.token_bytes(SEED_BYTES)
            created = seating.rematch(last, next_id, seed, player, now, voided)
            return [created, *decide(fold([created]), cause, now)]

        return await self._streams.execute(next_id, ask, key)

    async def give(self, id_: str, player: str, command: Command, key: Key | None) -> GameUpdate:
        cause = Cause(command, "player", clock.now(), player)

        def judge(game: Game | None, now: int) -> Sequence[Event]:
            game = visible(game, player)
            until = moves_wait_until(game, self._outage_monitor.serving_since)
            if now < until and isinstance(command, Play | Draw):
                raise TooSoon(until)
            return self._decide(game, cause, now)

        return await self._streams.execute(id_, judge, key)

    async def referee(self, id_: str, player: str, command: Command, key: Key | None) -> GameUpdate:
        await self._access.refereed(await self.current(id_), player)
        return await self.intervene(id_, player, command, key)

    async def intervene(
        self, id_: str, referee: str, command: Command, key: Key | None
    ) -> GameUpdate:
        """For a referee whose standing has been checked."""
        cause = Cause(command, "referee", clock.now(), referee)
        return await self._streams.execute(
            id_, lambda game, now: self._decide(game or visible(game, referee), cause, now), key
        )

    async def host(self, id_: str, command: Command) -> None:
        """On behalf of the game's tournament."""
        cause = Cause(command, "tournament", clock.now())
        await self._streams.execute(
            id_, lambda game, now: self._decide(game or visible(game, None), cause, now)
        )

    async def mark_loss(self, subject: str) -> None:
        """Records in a game that events were lost. The whole game may have been."""
        id_, seq, ended = subject.split()
        cause = Cause(MarkLoss(int(seq), ended == "1"), "clock", clock.now())
        if await self.current(id_):
            await self._streams.execute(
                id_, lambda game, now: decide(game or visible(game, None), cause, now)
            )

    async def ring(self, id_: str) -> tuple[int, int | None]:
        def act(game: Game | None, now: int) -> Sequence[Event]:
            return act_unasked(self._outage_monitor.outages, game, now)

        game = (await self._streams.execute(id_, act)).state
        due = self._streams.aggregate.alarm(game)
        return game.seq, due and max(
            due, moves_wait_until(game, self._outage_monitor.serving_since)
        )

    def _decide(self, game: Game, cause: Cause, now: int) -> list[Event]:
        return decide_after(self._outage_monitor.outages, game, cause, now)

    async def _has_erased(self, game: Game) -> bool:
        gone = await accounts.banned_or_erased(self._database, [seat.player for seat in game.seats])
        return any(gone.values())

    async def _has_room(self, player: str) -> bool:
        return (
            not self._capped
            or await game_listings.unfinished_games(self._database, player) < MOST_OPEN_GAMES
        )


def _is_newcomer(game: Game | None, player: str) -> bool:
    """A tournament has let its entrants in, but a seat at a rematch is still to be asked for."""
    if game is None or (seat := game.seat_of(player)) is None:
        return True
    return game.status == "waiting" and game.tournament is None and not game.seats[seat].ready


def _check_room(room: bool) -> None:
    if not room:
        raise Busy(
            "too_many_games", f"You are in {MOST_OPEN_GAMES} games. Finish or leave one.", 60
        )


def _check_none_erased(erased: bool) -> None:
    if erased:
        raise Refusal(
            "wrong_phase", "One of the players has erased their account. Start a new game."
        )


def _check_member(member: bool) -> None:
    if not member:
        raise Refusal("forbidden", "A league's game is for its members. Join the league first.")
