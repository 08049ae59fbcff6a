"""The type of each kind of stream. By these, a feature uses another's without importing it."""

from domain.disputes import commands as dispute_commands
from domain.disputes import events as dispute_events
from domain.disputes.state import Disputes
from domain.game import events as game_events
from domain.game.state import Game
from domain.game_requests import Request
from domain.league import commands as league_commands
from domain.league import events as league_events
from domain.league.state import League
from domain.payments import events as payment_events
from domain.payments.commands import MarkDebt
from domain.payments.state import Mark
from domain.tournament import commands as tournament_commands
from domain.tournament import events as tournament_events
from domain.tournament.state import Tournament
from service.engine.cached_stream import CachedStream, Update
from service.engine.streams import Streams

GameStreams = Streams[Game, game_events.Event, Request]
DisputeStreams = Streams[Disputes, dispute_events.Event, dispute_commands.Command]
TournamentStreams = Streams[Tournament, tournament_events.Event, tournament_commands.Command]
LeagueStreams = Streams[League, league_events.Event, league_commands.Command]
PaymentStreams = Streams[Mark, payment_events.Event, MarkDebt]

CachedGame = CachedStream[Game, game_events.Event]
GameUpdate = Update[Game, game_events.Event]
DisputeUpdate = Update[Disputes, dispute_events.Event]
