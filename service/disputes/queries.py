"""Reads disputes, with the names and texts that the log only points to."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec import json
from msgspec.structs import replace

from domain.disputes.events import DisputeOpened, RulingMade, StatementAdded
from domain.disputes.state import Disputes, is_known_to, outcome
from domain.game.seating import seat_taken_by
from domain.game.state import Game
from domain.game.view import Outcome, Player
from domain.instants import as_datetime
from domain.refusal import Refusal
from infra.database import Database
from infra.projections import competition_listings, dispute_projection, paused_games
from infra.stores import operators, texts
from infra.stores.players import Players
from service.disputes.schemas import (
    Dispute,
    DisputedGame,
    DisputeList,
    PausedGame,
    PausedGameList,
    QueueQuery,
    Ruling,
    Statement,
)
from service.engine.long_work import in_slices
from service.games.access import Access
from service.http.paging import PageQuery, cut_page
from service.stream_types import DisputeStreams, DisputeUpdate, GameStreams

PAGE_BYTES = 256 * 1024
"""A page ends with the dispute that takes it past this size."""
_TEXTS_AT_A_TIME = 50

_Known = Callable[[DisputeOpened | StatementAdded], bool]


@dataclass
class DisputeQueries:
    database: Database
    disputes: DisputeStreams
    games: GameStreams
    access: Access
    players: Players

    async def state(self, game: str) -> Disputes:
        return await self.disputes.find(dispute_projection.stream_of(game)) or Disputes()

    async def outcome(self, game: str) -> tuple[Outcome | None, int]:
        """Returns the ruling that stands, if any, and how many rulings have been made."""
        rulings = (await self.state(game)).rulings
        return outcome(rulings), len(rulings)

    async def rulings(self, game: str) -> list[Ruling]:
        state = await self.state(game)
        views = await self._views(state, [], state.rulings)
        return [views.ruling(ruling) for ruling in state.rulings]

    async def opened(self, update: DisputeUpdate, author: str) -> Dispute:
        """Returns the dispute that a command has just opened."""
        return await self.dispute(update.state, update.events[0].dispute, author)

    async def dispute(self, state: Disputes, id_: str, author: str) -> Dispute:
        """Returns a dispute as the author of a command on it may see it."""
        opened = _opening(state, id_)
        game = await self.games.get(opened.game)
        return await self._dispute(state, opened, game, _known_to(game, author))

    async def of_game(self, id_: str, player: str, after: str | None) -> DisputeList:
        """Lists the disputes of a game that one of its players or referees may know of.

        `next` is a dispute's id, since a count would tell of those that are still secret.
        """
        game = await self.access.game(id_, player)
        if not await self.access.is_referee(game, player):
            seat_taken_by(game, player)
        state, known = await self.state(id_), _known_to(game, player)
        first = state.opened.index(_opening(state, after)) + 1 if after else 0
        found = list(filter(known, state.opened[first:]))
        page = await _fitting(self._dispute(state, each, game, known) for each in found)
        return DisputeList(page, page[-1].id if len(page) < len(found) else None)

    async def queue(self, referee: str, query: QueueQuery) -> DisputeList:
        """Lists the disputes of this referee's games that wait, or that have been ruled on."""
        read = dispute_projection.queue if query.status == "open" else dispute_projection.ruled
        tournaments = await self._tournaments_of(referee)
        found = await read(self.database, referee, tournaments, query.position(), query.limit + 1)

        async def whole(game: str, id_: str) -> Dispute:
            state = await self.state(game)
            opened = _opening(state, id_)
            return await self._dispute(state, opened, await self.games.get(game), lambda _: True)

        disputes = await _fitting(whole(x.game, x.dispute) for x in found[: query.limit])
        fitting = replace(query, limit=len(disputes))
        _, next_ = cut_page(found, fitting, lambda listed: (listed.at, listed.dispute))
        return DisputeList(disputes, next_)

    async def paused(self, referee: str, query: PageQuery) -> PausedGameList:
        """Lists the paused games that this referee may resume."""
        tournaments = await self._tournaments_of(referee)
        found = await paused_games.page(
            self.database, referee, tournaments, query.position(), query.limit + 1
        )
        page, next_ = cut_page(found, query, lambda row: (row.paused, row.game))
        names = await self.players.names({player for row in page for player in row.players})
        games = [
            PausedGame(game, [Player(id_, names[id_]) for id_ in players], as_datetime(paused))
            for game, paused, players in page
        ]
        return PausedGameList(games, next_)

    async def _tournaments_of(self, referee: str) -> list[str] | None:
        """Returns the tournaments that they referee, or None for an operator, who has all games."""
        if await operators.is_operator(self.database, referee):
            return None
        if tournaments := await competition_listings.staffed_by(self.database, referee):
            return tournaments
        raise Refusal("forbidden", "no_queue")

    async def _dispute(
        self, state: Disputes, opened: DisputeOpened, game: Game, known: _Known
    ) -> Dispute:
        statements = [s for s in state.statements if s.dispute == opened.dispute and known(s)]
        rulings = [ruling for ruling in state.rulings if ruling.dispute == opened.dispute]
        views = await self._views(state, [opened, *statements], rulings, game)
        return views.dispute(opened, game, statements, rulings)

    async def _views(
        self,
        state: Disputes,
        said: Sequence[DisputeOpened | StatementAdded],
        rulings: Sequence[RulingMade],
        game: Game | None = None,
    ) -> "_Views":
        """Reads the names and texts of these events alone."""
        authors = {s.player for s in said} | {ruling.referee for ruling in rulings}
        ids = [s.text for s in said] + [ruling.text for ruling in rulings]
        written: dict[str, str] = {}
        async for some in in_slices(ids, _TEXTS_AT_A_TIME):
            written |= await texts.read(self.database, some)
        seated = {seat.player for seat in game.seats} if game else set()
        return _Views(state, await self.players.names(authors | seated), written)


def _opening(state: Disputes, id_: str) -> DisputeOpened:
    for opened in state.opened:
        if opened.dispute == id_:
            return opened
    raise Refusal("not_found", "dispute")


async def _fitting(disputes: Iterable[Awaitable[Dispute]]) -> list[Dispute]:
    """Reads disputes until they fill a page."""
    page, size = list[Dispute](), 0
    for dispute in disputes:
        page.append(await dispute)
        if (size := size + len(json.encode(page[-1]))) >= PAGE_BYTES:
            break
    return page


def _known_to(game: Game, viewer: str) -> _Known:
    """Returns a test of what the viewer may read. One with no seat is a referee, and reads all."""
    return lambda said: game.seat_of(viewer) is None or is_known_to(said, game, viewer)


@dataclass(frozen=True)
class _Views:
    """Builds the replies about one game's disputes."""

    state: Disputes
    names: dict[str, str]
    texts: dict[str, str]

    def dispute(
        self,
        opened: DisputeOpened,
        game: Game,
        statements: Sequence[StatementAdded],
        rulings: Sequence[RulingMade],
    ) -> Dispute:
        id_ = opened.dispute
        players = [self._player(seat.player) for seat in game.seats]
        return Dispute(
            id=id_,
            game=opened.game,
            game_now=DisputedGame(game.status, game.paused, players),
            event=opened.event,
            status="open" if self.state.is_open(id_) else "ruled",
            player=self._player(opened.player),
            at=as_datetime(opened.at),
            reason=self.texts.get(opened.text),
            statements=[
                Statement(self._player(s.player), as_datetime(s.at), self.texts.get(s.text))
                for s in statements
            ],
            rulings=[self.ruling(ruling) for ruling in rulings],
        )

    def ruling(self, ruling: RulingMade) -> Ruling:
        later = self.state.rulings[ruling.number :]
        replaced = any(other.dispute == ruling.dispute for other in later)
        in_force = self._outcome is not None and self._outcome.dispute == ruling.dispute
        return Ruling(
            dispute=ruling.dispute,
            event=ruling.event,
            referee=self._player(ruling.referee),
            at=as_datetime(ruling.at),
            verdict=ruling.verdict,
            places=ruling.places,
            reason=self.texts.get(ruling.text),
            replaced=replaced,
            holds=not replaced and (in_force or ruling.verdict == "dismiss"),
        )

    @cached_property
    def _outcome(self) -> Outcome | None:
        return outcome(self.state.rulings)

    def _player(self, id_: str) -> Player:
        return Player(id_, self.names[id_])
