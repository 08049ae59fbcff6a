"""Makes one of each service, registers the jobs, and starts the background tasks."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from infra.database import Database
from infra.log import idempotency
from infra.stores import invitations, player_changes, rate_counters, tokens, webhooks
from infra.stores.accounts import ReleasePlaces
from infra.stores.guests import FinishClaim
from infra.stores.invite_codes import InviteCodes
from infra.stores.players import Players
from service.accounts.commands import AccountCommands
from service.accounts.jobs import AccountJobs
from service.accounts.queries import AccountQueries
from service.aggregates import AGGREGATES
from service.config import Config
from service.debts.aggregate import PAYMENTS
from service.debts.commands import DebtCommands
from service.debts.queries import DebtQueries
from service.disputes.aggregate import DISPUTES
from service.disputes.commands import DisputeCommands
from service.disputes.jobs import EnforceRuling
from service.disputes.queries import DisputeQueries
from service.engine import alarms, cache_sync, change_poller, clock, jobs
from service.engine.outage_monitor import BEAT_SECONDS
from service.engine.periodic import PeriodicTasks
from service.engine.process_pool import ProcessPool
from service.engine.rebuild import RebuildStream, rebuild
from service.engine.streams import Engine, Streams
from service.games.access import Access
from service.games.aggregate import GAMES
from service.games.commands import GameCommands
from service.games.feeds import GameFeeds
from service.games.jobs import AnnounceGame, RecordLoss, ReportGame
from service.games.messages import Messages
from service.games.queries import GameQueries
from service.http.auth import Authenticator
from service.http.limits import Limiter
from service.http.open_streams import KEEP_ALIVE_SECONDS, OpenStreams
from service.http.tickets import Tickets
from service.http.token_cache import TokenCache
from service.leagues.aggregate import LEAGUES
from service.leagues.commands import LeagueCommands
from service.leagues.jobs import LeaveFixtures
from service.leagues.queries import LeagueQueries
from service.lobby.commands import LobbyCommands
from service.lobby.feeds import PlayerFeeds
from service.lobby.jobs import FillWithBots
from service.lobby.queries import LobbyQueries
from service.monitoring.health import HealthChecks
from service.replays.commands import ReplayCommands
from service.replays.queries import ReplayQueries
from service.tournaments.aggregate import TOURNAMENTS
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

_CLEAN_UP_SECONDS = 60


@asynccontextmanager
async def running_services(engine: Engine, config: Config) -> AsyncIterator[dict[type, object]]:
    """Yields, by class, the services that routes and guards can ask for."""
    database, monitor, policy = engine.database, engine.outage_monitor, config.policy
    players, invites = Players(database), InviteCodes(database)
    changes, tasks, pool = change_poller.ChangePoller(database), PeriodicTasks(), ProcessPool()
    runner = jobs.JobRunner(database, engine.jobs_wanted)
    deliveries = jobs.JobRunner(database, asyncio.Event(), lease=30)

    streams = {kind: Streams(aggregate, engine) for kind, aggregate in AGGREGATES.items()}
    games, disputes, payments = streams[GAMES.kind], streams[DISPUTES.kind], streams[PAYMENTS.kind]
    tournaments, leagues = streams[TOURNAMENTS.kind], streams[LEAGUES.kind]
    caches = cache_sync.CacheSync({kind: each.cache for kind, each in streams.items()}, monitor)

    limiter, token_cache = Limiter(database, policy.rate_limits), TokenCache(database, changes)
    open_streams = OpenStreams(token_cache, changes, policy.rate_limits)

    access, messages = Access(database, tournaments, leagues), Messages(database, players, invites)
    game_commands = GameCommands(database, games, monitor, invites, access, policy.rate_limits)
    game_queries = GameQueries(database, games, messages, access, players)
    runner.register(RecordLoss, game_commands.record_loss)

    dispute_commands = DisputeCommands(disputes, games, game_commands, access, runner)
    dispute_queries = DisputeQueries(database, disputes, games, access, players)
    runner.register(EnforceRuling, dispute_commands.enforce)

    scheduler = RoundScheduler(database, tournaments, game_commands, monitor, pool)
    tournament_queries = TournamentQueries(database, tournaments, leagues, players, invites)
    claims = Claims(database, tournaments, leagues, scheduler, players)
    reporter = ResultReporter(games, dispute_queries, tournaments, leagues)
    runner.register(OpenTables, lambda job: scheduler.open_tables(job.tournament))
    runner.register(DismissEntrant, scheduler.dismiss)
    runner.register(AdvanceRound, scheduler.advance)
    runner.register(FinishClaim, claims.finish)
    runner.register(ReportGame, reporter.report_game)
    runner.register(ReportToLeague, reporter.report_to_league)

    league_commands = LeagueCommands(database, leagues, tournaments, players, invites)
    runner.register(LeaveFixtures, league_commands.leave_fixtures)

    lobby_commands = LobbyCommands(database, games, game_commands)
    lobby_queries = LobbyQueries(database, players)
    player_feeds = PlayerFeeds(database, games, tournaments, lobby_queries, changes)
    runner.register(FillWithBots, lobby_commands.fill_with_bots)

    client = WebhookClient(policy.webhook_networks)
    webhook_queries = WebhookQueries(database, tournaments, leagues)
    webhook_jobs = WebhookJobs(
        database, webhook_queries, tournaments, games, dispute_queries, client
    )
    runner.register(AnnounceGame, webhook_jobs.announce_game)
    runner.register(AnnounceRound, webhook_jobs.announce_round)
    deliveries.register(webhooks.Deliver, webhook_jobs.deliver)

    account_jobs = AccountJobs(database, game_commands, tournaments, leagues)
    runner.register(ReleasePlaces, account_jobs.release_places)
    runner.register(
        RebuildStream, lambda job: rebuild(database, AGGREGATES[job.stream[0]], job.stream)
    )

    changes.on_accounts += players.forget, messages.forget_texts
    monitor.on_new_server[:0] = database.reconnect, player_feeds.end_all
    wakers = {GAMES.kind: game_commands.wake, TOURNAMENTS.kind: scheduler.wake}

    services = [
        *(database, limiter, open_streams, Tickets(database)),
        Authenticator(database, token_cache, limiter, monitor),
        HealthChecks(engine, changes, tasks, policy.metrics_token),
        *(AccountCommands(database, players, limiter), AccountQueries(database)),
        *(game_commands, game_queries, messages),
        GameFeeds(games, engine.log, engine.stopping, messages, access),
        *(lobby_commands, lobby_queries, player_feeds),
        *(dispute_commands, dispute_queries),
        ReplayCommands(database, game_queries),
        ReplayQueries(
            database, engine.log, games, access, dispute_queries, players, config.vouched_keys
        ),
        TournamentCommands(database, tournaments, leagues, scheduler, players, invites),
        *(tournament_queries, scheduler, claims),
        TournamentFeeds(tournaments, tournament_queries, players),
        *(league_commands, LeagueQueries(database, leagues, players, invites)),
        *(DebtCommands(database, payments, leagues), DebtQueries(database, leagues, players)),
        *(WebhookCommands(database, webhook_queries, client), webhook_queries),
    ]

    async def end_streams_on_stop() -> None:
        await engine.stopping.wait()
        open_streams.end_all()
        caches.end_followers()

    wake_due = partial(engine.alarms.wake_due, lambda stream: wakers[stream[0]](stream))
    tasks.start("group_commit", engine.log.run)
    tasks.start("redis_send", engine.bus.send)
    tasks.start("redis_keep_alive", engine.bus.keep_alive)
    tasks.start("redis_listen", partial(engine.bus.listen, caches.apply))
    tasks.start("heartbeat", monitor.beat, BEAT_SECONDS)
    tasks.start("alarms", wake_due, alarms.POLL_SECONDS, engine.alarms.wanted)
    tasks.start("jobs", runner.run_due, jobs.POLL_SECONDS, runner.wanted)
    tasks.start("deliveries", deliveries.run_due, jobs.POLL_SECONDS, deliveries.wanted)
    tasks.start("account_changes", changes.poll, change_poller.POLL_SECONDS, changes.wanted)
    tasks.start("revocations", open_streams.end_revoked, 1, open_streams.account_changed)
    tasks.start("cache_check", caches.check, cache_sync.CHECK_SECONDS, caches.check_wanted)
    tasks.start("keep_alive", open_streams.keep_alive, KEEP_ALIVE_SECONDS)
    tasks.start("tidy", partial(_delete_expired_rows, database), _CLEAN_UP_SECONDS)
    tasks.start("stop", end_streams_on_stop)
    try:
        yield {type(service): service for service in services}
    finally:
        pool.stop()
        running = [*tasks.tasks, *runner.running.values(), *deliveries.running.values()]
        for task in running:
            task.cancel()
        await asyncio.wait(running, timeout=0.2)


async def _delete_expired_rows(database: Database) -> None:
    for store in (tokens, invitations, player_changes):
        await store.delete_old(database)
    await rate_counters.delete_old(database, clock.now())
    await webhooks.delete_old(database, clock.now())
    while await idempotency.delete_old(database):
        pass
