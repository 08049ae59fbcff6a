"""Passes a game's result on to its tournament or its league."""

from dataclasses import dataclass

from domain.league import commands as league_commands
from domain.report import report_of
from domain.tournament.commands import RecordGame
from service.disputes.queries import DisputeQueries
from service.engine.actor import SERVER
from service.games.jobs import ReportGame
from service.stream_types import GameStreams, LeagueStreams, TournamentStreams


@dataclass
class ResultReporter:
    games: GameStreams
    disputes: DisputeQueries
    tournaments: TournamentStreams
    leagues: LeagueStreams

    async def report_game(self, job: ReportGame) -> None:
        """Reports a game's result. It runs when the game ends, and again after each ruling."""
        game = await self.games.find(job.game)
        if game is None or not game.over:
            return
        ruling, revision = await self.disputes.outcome(game.id)
        report, terms = report_of(game, ruling), game.created.terms
        if terms:
            at_table = RecordGame(terms.table, game.id, report, revision)
            await self.tournaments.execute(terms.tournament, SERVER, at_table)
        elif game.created.league and game.result:
            in_league = league_commands.RecordGame(game.id, report, revision)
            await self.leagues.execute(game.created.league, SERVER, in_league)
