"""A league that plays season after season: its fixtures, and online tournaments beside them.

The first game of each round is disputed and ruled on, so its result is passed on a second time.
"""

import asyncio
from contextlib import AsyncExitStack, aclosing
from random import Random

from bench.faults.history import History
from bench.faults.workload import SHORTEST_CLOCKS, Workload
from service.accounts.schemas import Registered
from service.debts.schemas import DebtList
from service.disputes.schemas import Dispute
from service.leagues.schemas import LeagueDetails, RatingList, SeasonTable
from service.tournaments.replies import EntrantList, TournamentDetails, TournamentRound

_MEMBERS = 7
"""A table of four and one of three."""

_GLANCE_SECONDS = 0.3
_DISPUTE = {"event": 1, "reason": "The deal was unfair."}
_RULING = {"verdict": "dismiss", "reason": "It was fair."}
_FIXTURES = {"name": "Fixtures", "rounds": 1, "pause_seconds": 0, **SHORTEST_CLOCKS}
_TOURNAMENT = {
    "name": "Evening",
    "format": "swiss",
    "rounds": 2,
    "auto_advance": True,
    "round_seconds": 20,
    "pause_seconds": 0.2,
    **SHORTEST_CLOCKS,
}


class LeagueHost:
    def __init__(self, workload: Workload, history: History, seed: int) -> None:
        self._workload, self._history = workload, history
        self._dice = Random(f"{seed}/league")
        self._host = workload.client(self._dice)
        self._members: dict[str, Registered] = {}
        self._id = self._path = ""

    async def run(self) -> None:
        with self._workload.noting_surprises():
            async with aclosing(self._host):
                await self._found()
                while not self._workload.closing:
                    await self._play_season()

    async def _found(self) -> None:
        await self._host.register()
        self._id = (await self._host.post("/v1/leagues", {"name": "U Fera"}, LeagueDetails)).id
        self._path = f"/v1/leagues/{self._id}"
        for _ in range(_MEMBERS):
            async with aclosing(self._workload.client(self._dice)) as client:
                member = await client.register()
                await client.post(f"{self._path}/members", {}, object)
            self._members[member.id] = member

    async def _play_season(self) -> None:
        """Holds one tournament after another for as long as the fixtures take."""
        fixtures = await self._host.post(f"{self._path}/fixtures", _FIXTURES, TournamentDetails)
        async with asyncio.TaskGroup() as group:
            playing = group.create_task(self._play_rounds(fixtures))
            while not playing.done() and not self._workload.closing:
                await self._hold_tournament()
        await self._host.post(f"{self._path}/seasons", {}, object)
        ratings = await self._host.get(f"{self._path}/ratings", RatingList)
        self._history.rated_games = {row.player.id: row.games for row in ratings.items}
        await self._settle_debts()

    async def _settle_debts(self) -> None:
        for debt in (await self._host.get(f"{self._path}/debts", DebtList)).items:
            async with aclosing(self._workload.client(self._dice)) as creditor:
                creditor.sign_in(self._members[debt.creditor.id])
                await creditor.put(f"/v1/debts/{debt.id}/payment", {"paid": True})

    async def _hold_tournament(self) -> None:
        plan = _TOURNAMENT | {"league": self._id}
        tournament = await self._host.post("/v1/tournaments", plan, TournamentDetails)
        path = f"/v1/tournaments/{tournament.id}"
        for member in self._members:
            await self._host.post(f"{path}/entrants", {"player": member}, object)
        await self._host.post(f"{path}/rounds", {}, object)
        await self._play_rounds(tournament)

    async def _play_rounds(self, tournament: TournamentDetails) -> None:
        """Plays each round as it is seated, and waits for the results to reach the league."""
        path = f"/v1/tournaments/{tournament.id}"
        entrants = (await self._host.get(f"{path}/entrants", EntrantList)).items
        players = {entrant.id: self._members[entrant.player] for entrant in entrants}
        for number in range(1, (tournament.rounds or 0) + 1):
            await self._host.until_found(f"{path}/rounds/{number}")
            round_ = await self._host.get(f"{path}/rounds/{number}", TournamentRound)
            async with asyncio.TaskGroup() as group:
                for table in round_.tables:
                    seated = [players[entrant] for entrant in table.entrants]
                    game, disputed = f"/v1/games/{table.game}", table.number == 1
                    group.create_task(self._play_table(game, seated, disputed))
            while not await self._ruling_has_arrived(f"{path}/rounds/{number}"):  # noqa: ASYNC110
                await asyncio.sleep(_GLANCE_SECONDS)
        # Closing the season would fetch the results, and hide any that did not come by themselves.
        while not await self._all_have_scored(tournament.id):  # noqa: ASYNC110
            await asyncio.sleep(_GLANCE_SECONDS)

    async def _play_table(self, game: str, players: list[Registered], disputed: bool) -> None:
        dice = Random(self._dice.random())
        async with AsyncExitStack() as stack:
            clients = []
            for player in players:
                client = await stack.enter_async_context(aclosing(self._workload.client(dice)))
                client.sign_in(player)
                await client.until_found(game)
                clients.append(client)
            views = [await client.seat(f"{game}/join", {}) for client in clients]
            await self._workload.play_out(clients, views[0], dice)
            if disputed:
                dispute = await clients[0].post(f"{game}/disputes", _DISPUTE, Dispute)
                await self._host.post(f"{game}/disputes/{dispute.id}/rulings", _RULING, object)

    async def _ruling_has_arrived(self, round_: str) -> bool:
        result = (await self._host.get(round_, TournamentRound)).tables[0].result
        return result is not None and result.revision > 0

    async def _all_have_scored(self, tournament: str) -> bool:
        table = await self._host.get(f"{self._path}/table", SeasonTable)
        return all(any(r.tournament == tournament for r in row.results) for row in table.items)
