"""Passes results on: from a game to its tournament or league, and from there to the league."""

from domain.league import commands as league_commands
from domain.report import report_of
from domain.tournament.commands import RecordGame
from service.disputes.queries import DisputeQueries
from service.engine.actor import SERVER
from service.games.aggregate import GameStreams
from service.games.jobs import ReportGame
from service.tournaments.aggregate import LeagueStreams, TournamentStreams
from service.tournaments.jobs import ReportToLeague


class ResultReporter:
    def __init__(
        self,
        games: GameStreams,
        disputes: DisputeQueries,
        tournaments: TournamentStreams,
        leagues: LeagueStreams,
    ) -> None:
        self._games = games
        self._disputes = disputes
        self._tournaments = tournaments
        self._leagues = leagues

    async def report_game(self, job: ReportGame) -> None:
        """Reports a game's result. It runs when the game ends, and again after each ruling."""
        game = await self._games.find(job.game)
        if game is None or not game.over:
            return
        ruling, revision = await self._disputes.outcome(game.id)
        report, terms = report_of(game, ruling), game.created.terms
        if terms:
            at_table = RecordGame(terms.table, game.id, report, revision)
            await self._tournaments.execute(terms.tournament, at_table, SERVER)
        elif game.created.league and game.result:
            in_league = league_commands.RecordGame(game.id, report, revision)
            await self._leagues.execute(game.created.league, in_league, SERVER)

    async def report_to_league(self, job: ReportToLeague) -> None:
        tournament = await self._tournaments.get(job.tournament)
        assert tournament.plan.league is not None
        command = league_commands.RecordTournament(tournament)
        await self._leagues.execute(tournament.plan.league, command, SERVER)
