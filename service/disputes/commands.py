"""What players and referees can do about a dispute."""

from collections.abc import Callable
from functools import partial

from domain.disputes.decide import Submission
from domain.disputes.events import Event
from domain.disputes.state import Disputes, is_known_to, outcome
from domain.game.commands import Void
from domain.game.seating import seat_taken_by
from domain.game.state import Game
from domain.game.view import Outcome
from domain.refusal import Refusal
from infra.ids import new_id
from infra.log.idempotency import Key
from infra.projections import competition_listings, dispute_projection
from infra.stores import operators, texts
from infra.stores.players import Players
from service.disputes import schemas as s
from service.disputes.queries import Dossier, Known
from service.engine.streams import Streams
from service.games.access import Access, visible
from service.games.commands import GameCommands
from service.http.paging import PageQuery, cut_page


class DisputeCommands:
    def __init__(
        self,
        streams: Streams[Disputes, Event],
        tables: GameCommands,
        access: Access,
        players: Players,
    ) -> None:
        self._streams = streams
        self._database = streams.engine.database
        self._tables = tables
        self._access = access
        self._players = players

    async def open(self, id_: str, player: str, body: s.NewDispute, key: Key | None) -> s.Dispute:
        game = visible(await self._tables.current(id_), player)
        submission = Submission(game, player, new_id("dispute"), new_id("text"), body.reason)
        return await self._submit(submission, partial(submission.open, body.event), key)

    async def add_statement(
        self, id_: str, dispute: str, player: str, body: s.NewStatement, key: Key | None
    ) -> s.Dispute:
        game = visible(await self._tables.current(id_), player)
        submission = Submission(game, player, dispute, new_id("text"), body.text)
        return await self._submit(submission, submission.add_statement, key)

    async def rule(
        self, id_: str, dispute: str, referee: str, body: s.NewRuling, key: Key | None
    ) -> s.Dispute:
        game = await self._access.refereed(await self._tables.current(id_), referee)
        submission = Submission(game, referee, dispute, new_id("text"), body.reason)
        ruled = await self._submit(
            submission, partial(submission.rule, body.verdict, body.places), key
        )
        await self.enforce(id_)  # at once; the ruling's job is for when this node dies first
        return ruled

    async def enforce(self, id_: str) -> None:
        """A game that is voided while it is being played has to end."""
        rulings = (await self._state(id_)).rulings
        if (ruled := outcome(rulings)) and ruled.verdict == "void":
            referee = next(r.referee for r in reversed(rulings) if r.dispute == ruled.dispute)
            await self._tables.intervene(id_, referee, Void(), key=None)

    async def outcome(self, id_: str) -> tuple[Outcome | None, int]:
        """What stands, and after how many rulings."""
        rulings = (await self._state(id_)).rulings
        return outcome(rulings), len(rulings)

    async def of_game(self, id_: str, player: str) -> list[s.Dispute]:
        game = await self._access.visible(await self._tables.current(id_), player)
        if not await self._access.is_referee(game, player):
            seat_taken_by(game, player)
        return (await self.dossier(id_)).disputes(_known_to(game, player))

    async def queue(self, referee: str, query: PageQuery) -> s.DisputeList:
        tournaments = None
        if not await operators.is_operator(self._database, referee):
            tournaments = await competition_listings.staffed_by(self._database, referee)
            if not tournaments:
                raise Refusal("forbidden", "Only a referee has a queue.")
        found = await dispute_projection.queue(
            self._database, referee, tournaments, query.position(), query.limit + 1
        )
        page, next_ = cut_page(found, query, lambda opened: (opened.at, opened.dispute))
        disputes = {
            dispute.id: dispute
            for game in {opened.game for opened in page}
            for dispute in (await self.dossier(game)).disputes(lambda _: True)
        }
        return s.DisputeList([disputes[opened.dispute] for opened in page], next_)

    async def dossier(self, id_: str) -> Dossier:
        return await Dossier.of(await self._state(id_), self._database, self._players)

    async def _state(self, id_: str) -> Disputes:
        return (
            await self._streams.cache.current(dispute_projection.stream_of(id_))
        ).state or Disputes()

    async def _submit(
        self, submission: Submission, decide: Callable[[Disputes, int], Event], key: Key | None
    ) -> s.Dispute:
        update = await self._streams.execute(
            dispute_projection.stream_of(submission.game.id),
            lambda state, now: [decide(state or Disputes(), now)],
            key,
            [partial(texts.save, submission.text_id, submission.author, submission.text)],
        )
        dossier = await Dossier.of(update.state, self._database, self._players)
        known = dossier.disputes(_known_to(submission.game, submission.author))
        return next(dispute for dispute in known if dispute.id == update.events[0].dispute)


def _known_to(game: Game, viewer: str) -> Known:
    """A viewer with no seat has been let in as a referee."""
    return lambda said: game.seat_of(viewer) is None or is_known_to(said, game, viewer)
