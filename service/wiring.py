"""Makes one of each service, registers the jobs, and starts the background tasks."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import TypeVar

from infra.database import Database
from infra.log import idempotency
from infra.stores import (
    authorizations,
    invitations,
    notices,
    player_changes,
    rate_counters,
    tokens,
    webhooks,
)
from infra.stores.accounts import ReleasePlaces
from infra.stores.invite_codes import InviteCodes
from infra.stores.players import Players
from service.accounts.commands import AccountCommands
from service.accounts.export import AccountExports
from service.accounts.queries import AccountQueries
from service.aggregates import AGGREGATES
from service.competitions.claims import Claims
from service.competitions.commands import PeopleCommands
from service.competitions.directory import Directories
from service.competitions.history.queries import HistoryQueries
from service.competitions.jobs import PassOnLinks, PassOnRole
from service.competitions.matching import Matcher
from service.competitions.queries import PeopleQueries
from service.competitions.rosters import Rosters
from service.config import Config
from service.debts.access import DebtAccess
from service.debts.aggregate import PAYMENTS
from service.debts.commands import DebtCommands
from service.debts.parties import Parties
from service.debts.queries import DebtQueries
from service.debts.statistics import StatisticsQueries
from service.disputes.aggregate import DISPUTES
from service.disputes.commands import DisputeCommands
from service.disputes.jobs import EnforceRuling, ReleaseNotices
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
from service.games.filters import GameFilters
from service.games.jobs import AnnounceGame, RecordLoss, ReleaseSeat, ReportGame
from service.games.messages import Messages
from service.games.moves import Moves
from service.games.queries import GameQueries
from service.http.auth import Authenticator
from service.http.downloads import Downloads
from service.http.limits import Limiter
from service.http.open_streams import KEEP_ALIVE_SECONDS, OpenStreams
from service.http.prepared import SharedReplies
from service.http.tickets import Tickets
from service.http.token_cache import TokenCache
from service.leagues import snapshots
from service.leagues.aggregate import LEAGUES
from service.leagues.calendar import LeagueCalendars
from service.leagues.commands import LeagueCommands
from service.leagues.exports.queries import LeagueExports
from service.leagues.jobs import AnnounceSeason, LeaveFixtures
from service.leagues.queries import LeagueQueries
from service.leagues.ratings_cache import RatingsCache
from service.leagues.standings import LeagueStandings
from service.lobby.commands import LobbyCommands
from service.lobby.feeds import PlayerFeeds
from service.lobby.jobs import FillWithBots
from service.lobby.queries import LobbyQueries
from service.lobby.situation import Situations
from service.monitoring.health import HealthChecks
from service.oauth.consents import Consents
from service.oauth.grants import Grants
from service.replays.commands import ReplayCommands
from service.replays.downloads import RecordDownloads
from service.replays.queries import ReplayQueries
from service.tournaments import jobs as tournament_jobs
from service.tournaments.aggregate import TOURNAMENTS
from service.tournaments.bot_pace import BotPace
from service.tournaments.commands import TournamentCommands
from service.tournaments.entrant_commands import EntrantCommands
from service.tournaments.feeds import TournamentFeeds
from service.tournaments.league_sync import LeagueSync
from service.tournaments.pages import TournamentPages
from service.tournaments.queries import TournamentQueries
from service.tournaments.rankings import Rankings
from service.tournaments.result_reporter import ResultReporter
from service.tournaments.round_queries import RoundQueries
from service.tournaments.round_scheduler import RoundScheduler
from service.tournaments.standings_queries import StandingsQueries
from service.webhooks.announcements import Announcements
from service.webhooks.commands import WebhookCommands
from service.webhooks.deliveries import Deliveries
from service.webhooks.names import PayloadNames
from service.webhooks.queries import WebhookQueries
from service.webhooks.webhook_client import WebhookClient

T = TypeVar("T")

_CLEAN_UP_SECONDS = 60


@asynccontextmanager
async def running_services(engine: Engine, config: Config) -> AsyncIterator[dict[type, object]]:
    """Yields, by class, the services that routes and guards can ask for."""
    database, monitor, options = engine.database, engine.outage_monitor, config.options
    players, invites = Players(database), InviteCodes(database)
    changes, tasks, pool = change_poller.ChangePoller(database), PeriodicTasks(), ProcessPool()
    runner = jobs.JobRunner(database, engine.jobs_wanted)
    delivery_runner = jobs.JobRunner(database, asyncio.Event(), lease=30)
    services: dict[type, object] = {Database: database}

    def provide(service: T) -> T:
        services[type(service)] = service
        return service

    # Streams
    streams = {kind: Streams(aggregate, engine) for kind, aggregate in AGGREGATES.items()}
    games, disputes, payments = streams[GAMES.kind], streams[DISPUTES.kind], streams[PAYMENTS.kind]
    tournaments, leagues = streams[TOURNAMENTS.kind], streams[LEAGUES.kind]
    caches = cache_sync.CacheSync({kind: each.cache for kind, each in streams.items()}, monitor)
    runner.register(RebuildStream, partial(_rebuild_stream, database))

    # What routes share
    limiter = provide(Limiter(database, options.rate_limits))
    token_cache = TokenCache(database, changes)
    open_streams = provide(OpenStreams(token_cache, changes, options.rate_limits))
    provide(Authenticator(database, token_cache, limiter, monitor))
    provide(Downloads(open_streams, options.rate_limits))
    provide(Tickets(database))
    provide(HealthChecks(engine, changes, tasks, options.metrics_token))

    # Accounts
    account_commands = provide(
        AccountCommands(database, players, limiter, games, tournaments, leagues)
    )
    provide(AccountQueries(database, players))
    provide(AccountExports(database))
    provide(Consents(database, limiter))
    provide(Grants(database))
    runner.register(ReleasePlaces, account_commands.release_places)

    # Games
    access = provide(Access(database, games, tournaments, leagues))
    messages = provide(Messages(database, players, invites))
    game_commands = provide(GameCommands(database, games, invites, access, options.rate_limits))
    provide(Moves(games, messages))
    filters = GameFilters(database, players)
    provide(GameQueries(database, games, messages, access, players, invites, filters))
    provide(GameFeeds(games, engine.log, engine.stopping, messages, access))
    runner.register(RecordLoss, game_commands.record_loss)

    # The lobby
    lobby_commands = provide(LobbyCommands(database, games, game_commands))
    lobby_queries = provide(LobbyQueries(database, players, games, invites, access))
    runner.register(FillWithBots, lobby_commands.fill_with_bots)
    runner.register(ReleaseSeat, lobby_commands.release_seat)

    # Disputes and replays
    dispute_commands = provide(DisputeCommands(database, disputes, games, access, runner))
    dispute_queries = provide(DisputeQueries(database, disputes, games, access, players))
    provide(RecordDownloads(database, filters, players))
    provide(ReplayCommands(database, access))
    replies = SharedReplies()
    provide(
        ReplayQueries(
            database, engine.log, access, dispute_queries, players, config.vouched_keys, replies
        )
    )
    runner.register(EnforceRuling, dispute_commands.enforce)
    runner.register(ReleaseNotices, dispute_commands.release_notices)

    # The people of tournaments and leagues
    directories = Directories(database, leagues, players)
    people = provide(PeopleCommands(database, tournaments, leagues, directories, players, runner))
    people_queries = PeopleQueries(database, directories, players)
    rosters = provide(Rosters(pool, Matcher(database, pool), directories, people_queries))
    provide(HistoryQueries(database, leagues, tournaments, directories, players))
    provide(Claims(database, tournaments, leagues, people, directories, players))

    # Tournaments
    scheduler = provide(RoundScheduler(database, tournaments, games, pool, directories))
    commands = provide(
        TournamentCommands(database, tournaments, leagues, scheduler, players, invites, runner)
    )
    provide(EntrantCommands(commands, people, directories, rosters))
    rankings = Rankings()
    standings = StandingsQueries(database, players, directories, rankings)
    rounds = provide(RoundQueries(database, directories, scheduler))
    queries = provide(
        TournamentQueries(
            database,
            tournaments,
            leagues,
            players,
            invites,
            directories,
            people_queries,
            rankings,
            scheduler,
        )
    )
    situations = Situations(database, games, tournaments, lobby_queries, rankings)
    player_feeds = provide(PlayerFeeds(database, situations))
    provide(TournamentPages(tournaments, players, directories, queries, rounds, standings, replies))
    provide(TournamentFeeds(tournaments, queries, rounds, standings, players, directories))
    sync = LeagueSync(database, tournaments, leagues, scheduler)
    reporter = ResultReporter(games, dispute_queries, tournaments, leagues)
    runner.register(tournament_jobs.OpenTables, lambda job: scheduler.open_tables(job.tournament))
    runner.register(tournament_jobs.DismissEntrant, scheduler.dismiss)
    runner.register(tournament_jobs.AdvanceRound, scheduler.advance)
    runner.register(tournament_jobs.ReportToLeague, sync.report)
    runner.register(ReportGame, reporter.report_game)
    runner.register(PassOnLinks, sync.pass_on_links)
    runner.register(PassOnRole, sync.pass_on_role)

    # Leagues and debts
    league_commands = provide(
        LeagueCommands(
            database, leagues, tournaments, players, invites, people, directories, rosters, runner
        )
    )
    provide(LeagueCalendars(database, leagues, pool, replies))
    provide(LeagueQueries(database, leagues, players, invites, directories, people_queries))
    provide(LeagueExports(database, leagues, directories, pool))
    ratings = RatingsCache()
    provide(LeagueStandings(leagues, players, directories, ratings, replies))
    league_snapshots = snapshots.LeagueSnapshots(database, engine.signer, leagues, ratings)
    leagues.cache.loader.snapshot = league_snapshots.restore
    debt_access = DebtAccess(database, leagues, tournaments)
    parties = Parties(database, leagues, tournaments, directories, players)
    provide(DebtCommands(database, payments, debt_access, parties))
    provide(DebtQueries(database, leagues, tournaments, players, debt_access, parties))
    provide(StatisticsQueries(database, leagues, directories, players))
    runner.register(LeaveFixtures, league_commands.leave_fixtures)

    # Webhooks
    client = WebhookClient(options.webhook_networks)
    payload_names = PayloadNames(database, tournaments, leagues, directories, players)
    webhook_queries = provide(WebhookQueries(database, tournaments, leagues, payload_names))
    provide(WebhookCommands(database, webhook_queries, client))
    announce = Announcements(
        database, webhook_queries, tournaments, leagues, games, dispute_queries
    )
    deliveries = Deliveries(database, webhook_queries, payload_names, client)
    runner.register(AnnounceGame, announce.game)
    runner.register(tournament_jobs.AnnounceRound, announce.round)
    runner.register(tournament_jobs.AnnounceResult, announce.result)
    runner.register(tournament_jobs.AnnounceFinish, announce.finish)
    runner.register(AnnounceSeason, announce.season)
    delivery_runner.register(webhooks.Deliver, deliveries.deliver)

    # Who is told of changes
    changes.on_accounts += players.forget, directories.forget, messages.forget_texts
    changes.on_feeds.append(player_feeds.reload)
    monitor.on_new_server[:0] = database.reconnect, player_feeds.end_all

    async def end_streams_on_stop() -> None:
        await engine.stopping.wait()
        open_streams.end_all()
        caches.end_followers()

    # Background tasks
    wakers: dict[str, alarms.Wake] = {kind: each.wake for kind, each in streams.items()}
    if options.rate_limits:
        wakers[GAMES.kind] = BotPace(games, tournaments).wake
    wake_due = partial(engine.alarms.wake_due, lambda stream: wakers[stream[0]](stream))
    tasks.start("group_commit", engine.log.run)
    tasks.start("redis_send", engine.bus.send)
    tasks.start("redis_keep_alive", engine.bus.keep_alive)
    tasks.start("redis_listen", partial(engine.bus.listen, caches.apply))
    tasks.start("heartbeat", monitor.beat, BEAT_SECONDS)
    tasks.start("alarms", wake_due, alarms.POLL_SECONDS, engine.alarms.wanted)
    tasks.start("jobs", runner.run_due, jobs.POLL_SECONDS, runner.wanted)
    tasks.start("deliveries", delivery_runner.run_due, jobs.POLL_SECONDS, delivery_runner.wanted)
    tasks.start("account_changes", changes.poll, change_poller.POLL_SECONDS, changes.wanted)
    tasks.start("revocations", open_streams.end_revoked, 1, open_streams.account_changed)
    tasks.start("cache_check", caches.check, cache_sync.CHECK_SECONDS, caches.check_wanted)
    tasks.start("time_owed", games.give_time_back_to_followed, cache_sync.CHECK_SECONDS)
    tasks.start("keep_alive", open_streams.keep_alive, KEEP_ALIVE_SECONDS)
    tasks.start("snapshots", league_snapshots.save_due, snapshots.SAVE_SECONDS)
    tasks.start("tidy", partial(_delete_expired_rows, database), _CLEAN_UP_SECONDS)
    tasks.start("old_keys", partial(idempotency.delete_old, database), idempotency.SWEEP_SECONDS)
    tasks.start("stop", end_streams_on_stop)
    try:
        yield services
    finally:
        pool.stop()
        running = [*tasks.tasks, *runner.running.values(), *delivery_runner.running.values()]
        running += engine.alarms.waking
        for task in running:
            task.cancel()
        await asyncio.wait(running, timeout=0.2)


async def _rebuild_stream(database: Database, job: RebuildStream) -> None:
    await rebuild(database, AGGREGATES[job.stream[0]], job.stream)


async def _delete_expired_rows(database: Database) -> None:
    for store in (tokens, authorizations, invitations, player_changes):
        await store.delete_old(database)
    await rate_counters.delete_old(database, clock.now())
    await webhooks.delete_old(database, clock.now())
    await notices.delete_old(database, clock.now())
