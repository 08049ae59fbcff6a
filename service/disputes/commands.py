"""Opens disputes, adds statements to them, and makes and enforces rulings."""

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
from service.disputes.aggregate import DisputeStreams, DisputeUpdate
from service.disputes.jobs import EnforceRuling
from service.engine.actor import Actor
from service.engine.jobs import JobRunner
from service.games.access import Access
from service.games.aggregate import GameStreams
from service.games.commands import GameCommands
from service.games.jobs import ReportGame


class DisputeCommands:
    def __init__(
        self,
        disputes: DisputeStreams,
        games: GameStreams,
        game_commands: GameCommands,
        access: Access,
        jobs: JobRunner,
    ) -> None:
        self._disputes = disputes
        self._games = games
        self._game_commands = game_commands
        self._access = access
        self._jobs = jobs

    async def open(self, id_: str, actor: Actor, body: s.NewDispute) -> DisputeUpdate:
        game = visible(await self._games.find(id_), actor.player)
        command = OpenDispute(game, new_id("dispute"), new_id("text"), body.event)
        return await self._execute(command, actor, body.reason)

    async def add_statement(
        self, id_: str, dispute: str, actor: Actor, body: s.NewStatement
    ) -> DisputeUpdate:
        game = visible(await self._games.find(id_), actor.player)
        return await self._execute(AddStatement(game, dispute, new_id("text")), actor, body.text)

    async def rule(self, id_: str, dispute: str, actor: Actor, body: s.NewRuling) -> DisputeUpdate:
        """Makes a ruling and applies it at once, so that whatever is decided next follows it.

        The same two jobs are stored with the ruling, in case this process dies first.
        """
        game = await self._access.refereed(await self._games.find(id_), actor.player_id)
        command = MakeRuling(game, dispute, new_id("text"), body.verdict, body.places, body.reason)
        update = await self._execute(command, actor, body.reason)
        await self.enforce(EnforceRuling(id_))
        await self._jobs.run_now(ReportGame(id_))
        return update

    async def enforce(self, job: EnforceRuling) -> None:
        disputes = await self._disputes.find(stream_of(job.game))
        rulings = disputes.rulings if disputes else ()
        if (ruled := outcome(rulings)) and is_void(ruled):
            referee = next(r.referee for r in reversed(rulings) if r.dispute == ruled.dispute)
            await self._game_commands.give(job.game, Actor(referee, role="referee"), Void())

    async def _execute(self, command: Command, actor: Actor, text: str) -> DisputeUpdate:
        save_text = partial(texts.save, command.text_id, actor.player_id, text)
        return await self._disputes.execute(stream_of(command.game.id), command, actor, [save_text])
