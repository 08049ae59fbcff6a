"""Opens disputes, adds statements to them, and makes and enforces rulings."""

from dataclasses import dataclass
from functools import partial

from domain.disputes.commands import AddStatement, Command, MakeRuling, OpenDispute
from domain.disputes.effects import is_void
from domain.disputes.state import outcome
from domain.game.commands import Void
from domain.game.visibility import visible
from infra.ids import new_id
from infra.projections.dispute_projection import stream_of
from infra.stores import texts
from service.disputes import schemas as s
from service.disputes.jobs import EnforceRuling
from service.engine.actor import Actor
from service.engine.jobs import JobRunner
from service.games.access import Access
from service.games.jobs import ReportGame
from service.stream_types import DisputeStreams, DisputeUpdate, GameStreams


@dataclass
class DisputeCommands:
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

    async def _execute(self, command: Command, actor: Actor, text: str) -> DisputeUpdate:
        save_text = partial(texts.save, command.text_id, actor.player_id, text)
        return await self.disputes.execute(stream_of(command.game.id), actor, command, [save_text])
