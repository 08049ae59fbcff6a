"""Sums up the results of a player, of a league's member, and of a whole league."""

import asyncio
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from domain.game.house_bots import HOUSE_BOTS
from domain.game.settings import MOST_PLAYERS
from domain.game.view import Player
from domain.instants import SECOND
from domain.league.state import League
from domain.results import Tally, mean_points
from infra.database import Database
from infra.projections import results
from infra.stores.players import Players
from service.competitions.directory import Directories, Directory
from service.debts import schemas as s
from service.engine import clock
from service.engine.long_work import off_loop
from service.engine.shared_work import SharedReads
from service.http.paging import cut_ranks
from service.stream_types import LeagueStreams


@dataclass
class StatisticsQueries:
    database: Database
    leagues: LeagueStreams
    directories: Directories
    players: Players

    def __post_init__(self) -> None:
        self._of_bots: dict[str, tuple[int, s.Statistics]] = {}
        self._tallies = SharedReads[tuple[tuple[str, ...], str | None], dict[str, list[Tally]]]()
        self._pages = SharedReads[tuple[str, s.MemberStatisticsQuery], s.LeagueStatistics]()
        self._summing = asyncio.Semaphore(2)
        """Leaves the other connections to the games in play, since a sum may read years of rows."""

    async def of_player(self, player: str, league_id: str | None) -> s.Statistics:
        """In a league, an account has the results of the member whose it is."""
        if player not in HOUSE_BOTS:
            await self.players.account(player)
        elif league_id is None:
            return await self._of_house_bot(player)
        league, players = await self.leagues.find(league_id) if league_id else None, [player]
        if league and player in league.people.of_player:
            directory = await self.directories.of(league)
            players = _players(directory, directory.by_player[player])
        return await self._summed(player, players, league_id)

    async def of_member(self, id_: str, member: str) -> s.MemberStatistics:
        league = await self.leagues.get(id_)
        return (await self._members(league, [league.counts_for(league.find(member).id)]))[0]

    async def of_league(self, id_: str, query: s.MemberStatisticsQuery) -> s.LeagueStatistics:
        return await self._pages.get((id_, query), partial(self._page, id_, query))

    async def _page(self, id_: str, query: s.MemberStatisticsQuery) -> s.LeagueStatistics:
        league = await self.leagues.get(id_)
        by_player = (await self.directories.of(league)).by_player
        async with self._summing:
            totals = await results.league_totals(self.database, id_, list(by_player))
        ranked, players = await off_loop(_by_games, league, by_player, totals.games_of)
        page, next_ = cut_ranks(ranked, query)
        return s.LeagueStatistics(
            games=totals.games,
            online=totals.online,
            players=players,
            faults_made=totals.faults_made,
            faults_punished=totals.faults_punished,
            items=await self._members(league, [member for _, member in page]),
            next=next_,
        )

    async def _of_house_bot(self, bot: str) -> s.Statistics:
        """Keeps the sums for a second for each thousand games, since a bot may have millions."""
        if bot not in self._of_bots or self._of_bots[bot][0] <= clock.now():
            summed = await self._summed(bot, [bot], None)
            self._of_bots[bot] = clock.now() + summed.games // 1000 * SECOND, summed
        return self._of_bots[bot][1]

    async def _tallied(self, players: Sequence[str], league: str | None) -> dict[str, list[Tally]]:
        async def read() -> dict[str, list[Tally]]:
            async with self._summing:
                return await results.tallies(self.database, players, league)

        return await self._tallies.get((tuple(players), league), read)

    async def _summed(self, player: str, as_: Sequence[str], league: str | None) -> s.Statistics:
        tallies = await self._tallied(as_, league)
        figures = _figures([tally for own in tallies.values() for tally in own])
        return s.Statistics(player=Player(player, await self.players.name(player)), **figures)

    async def _members(self, league: League, ids: Sequence[str]) -> list[s.MemberStatistics]:
        directory = await self.directories.of(league)
        players = {id_: _players(directory, id_) for id_ in ids}
        everyone = [player for own in players.values() for player in own]
        tallies = await self._tallied(everyone, league.id)
        now = {id_: league.people.records[id_].player for id_ in ids}
        names = await self.players.names(now.values())
        return [
            s.MemberStatistics(
                member=id_,
                player=Player(now[id_], names[now[id_]]),
                name=directory.named[id_].shown,
                club=directory.named[id_].club,
                **_figures([tally for player in own for tally in tallies.get(player, ())]),
            )
            for id_, own in players.items()
        ]


def _by_games(
    league: League, by_player: Mapping[str, str], games_of: Mapping[str, int]
) -> tuple[list[str], int]:
    """Returns the present members, most games first, and how many people have played at all."""
    games = Counter(dict.fromkeys(league.members, 0))
    for player, count in games_of.items():
        games[by_player[player]] += count
    ranked = [member for member, _ in games.most_common() if member in league.members]
    return ranked, sum(map(bool, games.values()))


def _players(directory: Directory, member: str) -> list[str]:
    """Returns who has played as the member. An account that two have released counts for one."""
    return [x for x in directory.people.players_of(member) if directory.by_player[x] == member]


def _figures(tallies: Sequence[Tally]) -> dict[str, Any]:
    return {
        "games": sum(tally.games for tally in tallies),
        "places": [
            sum(tally.games for tally in tallies if tally.place == n + 1)
            for n in range(MOST_PLAYERS)
        ],
        "mean_points": mean_points(tallies),
        "faults_made": sum(tally.faults_made for tally in tallies),
        "faults_punished": sum(tally.faults_punished for tally in tallies),
        "faults_caught": sum(tally.faults_caught for tally in tallies),
    }
