"""Opens disputes, adds statements to them, and makes and enforces rulings."""

from dataclasses import dataclass
from functools import partial

from domain.disputes.commands import AddStatement, Command, MakeRuling, OpenDispute
from domain.disputes.effects import is_void
from domain.disputes.state import disclosed_before, outcome
from domain.game.commands import Void
from domain.game.visibility import visible
from infra.database import Database
from infra.ids import new_id
from infra.log.event_log import lock_read_models
from infra.projections.dispute_projection import stream_of
from infra.stores import notices, texts
from service.disputes import schemas as s
from service.disputes.jobs import EnforceRuling, ReleaseNotices
from service.engine.actor import Actor
from service.engine.jobs import JobRunner
from service.games.access import Access
from service.games.jobs import ReportGame
from service.stream_types import DisputeStreams, DisputeUpdate, GameStreams


@dataclass
class DisputeCommands:
    database: Database
    disputes: DisputeStreams
    games: GameStreams
    access: Access
    jobs: JobRunner

    async def open(self, id_: str, actor: Actor, body: s.NewDispute) -> DisputeUpdate:
        game = visible(await self.games.find(id_), actor.player)
        command = OpenDispute(game, new_id("dispute"), new_id("text"), body.event)
        return await self._execute(command, actor, body.reason)

    async def add_statement(
        self, id_: str, dispute: str, actor: Actor, body: s.NewStatement
    ) -> DisputeUpdate:
        game = visible(await self.games.find(id_), actor.player)
        return await self._execute(AddStatement(game, dispute, new_id("text")), actor, body.text)

    async def rule(self, id_: str, dispute: str, actor: Actor, body: s.NewRuling) -> DisputeUpdate:
        """Makes a ruling and applies it at once, so that whatever is decided next follows it.

        The same two jobs are stored with the ruling, in case this process dies first.
        """
        game = await self.access.refereed(id_, actor.player_id)
        command = MakeRuling(
            game, dispute, new_id("text"), body.verdict, body.places, body.reason, body.after
        )
        update = await self._execute(command, actor, body.reason)
        await self.enforce(EnforceRuling(id_))
        await self.jobs.run_now(ReportGame(id_))
        return update

    async def enforce(self, job: EnforceRuling) -> None:
        disputes = await self.disputes.find(stream_of(job.game))
        rulings = disputes.rulings if disputes else ()
        if (ruled := outcome(rulings)) and is_void(ruled):
            referee = next(r.referee for r in reversed(rulings) if r.dispute == ruled.dispute)
            await self.games.execute(job.game, Actor(referee, role="referee"), Void())

    async def release_notices(self, job: ReleaseNotices) -> None:
        game = await self.games.get(job.game)
        async with self.database.transaction() as connection:
            await lock_read_models(connection, game.id)
            await notices.release(game.id, disclosed_before(game), (), connection)

    async def _execute(self, command: Command, actor: Actor, text: str) -> DisputeUpdate:
        save_text = partial(texts.save, command.text_id, actor.player_id, text)
        update = await self.disputes.execute(
            stream_of(command.game.id), actor, command, [save_text]
        )
        await self.release_notices(ReleaseNotices(command.game.id))  # ahead of whatever comes next
        return update
