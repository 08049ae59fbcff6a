"""The one place where a serving process is wired together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from infra.database import open_database
from infra.keys.signing import Signer
from infra.log import bus, idempotency
from infra.log.event_log import EventLog
from infra.stores import invitations, rate_counters, tokens, webhooks
from infra.stores.accounts import ReleasePlaces
from infra.stores.guests import FinishClaim
from infra.stores.invite_codes import InviteCodes
from infra.stores.player_changes import delete_old as delete_old_changes
from infra.stores.players import Players
from service.accounts.commands import AccountCommands
from service.accounts.jobs import AccountJobs
from service.aggregates import AGGREGATES
from service.config import Config
from service.debts.aggregate import PAYMENTS
from service.debts.commands import DebtCommands
from service.debts.queries import DebtQueries
from service.disputes.aggregate import DISPUTES
from service.disputes.commands import DisputeCommands
from service.disputes.jobs import EnforceRuling
from service.disputes.queries import DisputeQueries
from service.engine import alarms, change_poller, clock, jobs
from service.engine.cached_stream import Follower, Signal
from service.engine.outage_monitor import BEAT_SECONDS, OutageMonitor
from service.engine.periodic import PeriodicTasks
from service.engine.process_pool import ProcessPool
from service.engine.rebuild import RebuildStream, rebuild
from service.engine.streams import Engine, Streams
from service.games.access import Access
from service.games.aggregate import GAMES
from service.games.commands import GameCommands
from service.games.jobs import AnnounceGame, RecordLoss, ReportGame
from service.games.messages import Messages
from service.games.queries import GameQueries
from service.http.limits import Limiter
from service.http.sessions import Sessions
from service.http.sse import KEEP_ALIVE_SECONDS
from service.leagues.aggregate import LEAGUES
from service.leagues.commands import LeagueCommands
from service.leagues.jobs import LeaveFixtures
from service.leagues.queries import LeagueQueries
from service.lobby.commands import LobbyCommands
from service.lobby.feeds import PlayerFeeds
from service.lobby.jobs import FillWithBots
from service.lobby.queries import LobbyQueries
from service.replays.queries import ReplayQueries
from service.tournaments.aggregate import (
    TOURNAMENTS,
)
from service.tournaments.claims import Claims
from service.tournaments.commands import TournamentCommands
from service.tournaments.feeds import TournamentFeeds
from service.tournaments.jobs import (
    AdvanceRound,
    AnnounceRound,
    DismissEntrant,
    OpenTables,
    ReportToLeague,
)
from service.tournaments.queries import TournamentQueries
from service.tournaments.result_reporter import ResultReporter
from service.tournaments.round_scheduler import RoundScheduler
from service.webhooks.commands import WebhookCommands
from service.webhooks.jobs import WebhookJobs
from service.webhooks.queries import WebhookQueries
from service.webhooks.webhook_client import WebhookClient

HEAD_CHECK_SECONDS = 1
TIDY_SECONDS = 60
_WAVES = 100
_WAVE_SECONDS = 0.01


class Node:
    def __init__(self, engine: Engine, config: Config) -> None:
        self.engine = engine
        self.outage_monitor = engine.outage_monitor
        self.chores = PeriodicTasks()
        self._gap_seen = asyncio.Event()
        self._checked_server = self.outage_monitor.server
        self.outage_monitor.on_new_server.append(self._change_server)
        self.metrics_token = config.policy.metrics_token
        self.vouched_keys = config.vouched_keys
        self.database = database = engine.database
        self.players = players = Players(database)

        policy, self.changes = config.policy, change_poller.ChangePoller(database)
        self.limiter = Limiter(database, policy.rate_limits)
        self.sessions = Sessions(database, self.changes, policy.rate_limits)
        self.logins = AccountCommands(database, self.limiter)

        invites = InviteCodes(database)
        streams: dict[str, Streams[Any, Any, Any]] = {
            k: Streams(a, engine) for k, a in AGGREGATES.items()
        }
        self._caches = {kind: of_kind.cache for kind, of_kind in streams.items()}
        games = streams[GAMES.kind]
        tournaments, leagues = streams[TOURNAMENTS.kind], streams[LEAGUES.kind]

        disputes, monitor = streams[DISPUTES.kind], engine.outage_monitor
        self._jobs = runner = jobs.JobRunner(database, engine.jobs_wanted)
        self._deliveries = jobs.JobRunner(database, asyncio.Event(), lease=30)

        access = Access(database, tournaments, leagues)
        self.tables = GameCommands(database, games, monitor, invites, access, policy.rate_limits)
        self.messages = Messages(database, players, invites)
        self.watching = GameQueries(games, engine.log, engine.stopping, self.messages, access)
        self.dispute_commands = DisputeCommands(disputes, games, self.tables, access, runner)
        self.dispute_queries = DisputeQueries(database, disputes, games, access, players)
        self.replays = ReplayQueries(
            database, engine.log, games, access, self.dispute_queries, players
        )

        self.cruncher = ProcessPool()
        self.round_scheduler = scheduler = RoundScheduler(
            database, tournaments, self.tables, monitor, self.cruncher
        )
        self.tournament_commands = TournamentCommands(
            database, tournaments, leagues, scheduler, players, invites
        )
        self.tournament_queries = TournamentQueries(
            database, tournaments, leagues, players, invites
        )
        self.claims = Claims(database, tournaments, leagues, scheduler, players)
        self.league_commands = LeagueCommands(database, leagues, tournaments, players, invites)
        self.league_queries = LeagueQueries(database, leagues, players, invites)
        reporter = ResultReporter(games, self.dispute_queries, tournaments, leagues)
        account_jobs = AccountJobs(database, self.tables, tournaments, leagues)
        self.debt_commands = DebtCommands(database, streams[PAYMENTS.kind], leagues)
        self.debt_queries = DebtQueries(database, leagues, players)

        self.matching = LobbyCommands(database, games, self.tables)
        self.lobby_queries = LobbyQueries(database, players)
        self.newsroom = PlayerFeeds(
            database, engine.stopping, games, tournaments, self.lobby_queries, self.changes
        )
        self.tournament_feeds = TournamentFeeds(
            tournaments, self.tournament_queries, players, engine.stopping
        )
        client = WebhookClient(policy.webhook_networks)
        self.webhook_queries = WebhookQueries(database, tournaments, leagues)
        self.webhook_commands = WebhookCommands(database, self.webhook_queries, client)
        webhook_jobs = WebhookJobs(
            database, self.webhook_queries, tournaments, games, self.dispute_queries, client
        )
        self.changes.on_accounts += players.forget, self.messages.forget_texts

        self._wakers = {GAMES.kind: self.tables.wake, TOURNAMENTS.kind: scheduler.wake}
        runner.register(EnforceRuling, self.dispute_commands.enforce)
        runner.register(RecordLoss, self.tables.record_loss)
        runner.register(ReportGame, reporter.report_game)
        runner.register(OpenTables, lambda job: scheduler.open_tables(job.tournament))
        runner.register(DismissEntrant, scheduler.dismiss)
        runner.register(AdvanceRound, scheduler.advance)
        runner.register(ReportToLeague, reporter.report_to_league)
        runner.register(AnnounceGame, webhook_jobs.announce_game)
        runner.register(AnnounceRound, webhook_jobs.announce_round)
        runner.register(FinishClaim, self.claims.finish)
        runner.register(ReleasePlaces, account_jobs.release_places)
        runner.register(LeaveFixtures, self.league_commands.leave_fixtures)
        runner.register(FillWithBots, self.matching.fill_with_bots)
        runner.register(
            RebuildStream, lambda job: rebuild(database, AGGREGATES[job.stream[0]], job.stream)
        )
        self._deliveries.register(webhooks.Deliver, webhook_jobs.deliver)

    def start(self) -> None:
        engine, start = self.engine, self.chores.start
        wake_due = partial(engine.alarms.wake_due, lambda id_: self._wakers[id_[0]](id_))
        start("group_commit", engine.log.run)
        start("redis_send", engine.bus.send)
        start("redis_keep_alive", engine.bus.keep_alive)
        start("redis_listen", partial(engine.bus.listen, self._hear))
        start("heartbeat", engine.outage_monitor.beat, BEAT_SECONDS)
        start("alarms", wake_due, alarms.POLL_SECONDS, engine.alarms.wanted)
        start("jobs", self._jobs.run_due, jobs.POLL_SECONDS, engine.jobs_wanted)
        start("deliveries", self._deliveries.run_due, jobs.POLL_SECONDS, self._deliveries.wanted)
        start("account_changes", self.changes.poll, change_poller.POLL_SECONDS, self.changes.wanted)
        start("revocations", self.sessions.end_revoked_streams, 1, self.sessions.suspicion)
        start("cache_check", self._check_caches, HEAD_CHECK_SECONDS, self._gap_seen)
        start("keep_alive", self._keep_alive, KEEP_ALIVE_SECONDS)
        start("tidy", self._tidy, TIDY_SECONDS)

    def tasks(self) -> list[asyncio.Task[None]]:
        jobs_under_way = *self._jobs.running.values(), *self._deliveries.running.values()
        return [*self.chores.tasks, *jobs_under_way]

    def stop_waiting(self) -> None:
        """Ends streams, long polls and held moves, which would keep the server from stopping."""
        self.engine.stopping.set()
        for follower in self._followers():
            follower.put(Signal.END)

    def _hear(self, news: bus.CommittedEvents) -> None:
        cache = self._caches.get(news.stream[0])  # a newer node may have more kinds
        if cache and not cache.apply_published(news):
            self._gap_seen.set()

    async def _change_server(self) -> None:
        """Postgres has restarted, or another has taken over while the old one may still answer."""
        await self.database.reconnect()
        for follower in self.newsroom.followers():  # what it has told may have been lost
            follower.put(Signal.END)
        self._gap_seen.set()

    async def _check_caches(self) -> None:
        await self.outage_monitor.confirm()
        server = self.outage_monitor.server
        for cache in self._caches.values():
            await cache.check(everything=server != self._checked_server)
        self._checked_server = server

    async def _keep_alive(self) -> None:
        """Writing to thousands of streams at once would hold every move up."""
        followers = self._followers()
        for wave in range(min(_WAVES, len(followers))):
            for follower in followers[wave::_WAVES]:
                follower.put(Signal.KEEP_ALIVE)
            await asyncio.sleep(_WAVE_SECONDS)

    def _followers(self) -> list[Follower[Any, Any]]:
        in_caches = (follower for cache in self._caches.values() for follower in cache.followers())
        return list({*in_caches, *self.newsroom.followers()})

    async def _tidy(self) -> None:
        for delete_old in (tokens.delete_old, invitations.delete_old, delete_old_changes):
            await delete_old(self.database)
        for forget_before in (rate_counters.delete_old, webhooks.delete_old):
            await forget_before(self.database, clock.now())
        while await idempotency.delete_old(self.database):
            pass


@asynccontextmanager
async def running_node(config: Config) -> AsyncIterator[Node]:
    async with (
        open_database(config.database_url, config.policy.pool_size, primary=True) as database,
        open_database(config.database_url, 2, primary=True) as urgent,
        bus.connect(config.redis_url) as redis,
    ):
        signer = Signer(config.signing_secret)
        log = EventLog(database, urgent)
        outage_monitor = OutageMonitor(urgent, log, clock.CLOCK)
        await outage_monitor.beat()
        news = bus.Bus(redis, lambda: outage_monitor.server)
        node = Node(
            Engine(database, log, news, outage_monitor, alarms.Alarms(database), signer), config
        )
        node.start()
        try:
            yield node
        finally:
            node.cruncher.stop()
            tasks = node.tasks()
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks, timeout=0.2)
