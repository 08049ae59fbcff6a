"""Tournaments with real cards, and the league that half of them belong to."""

from random import Random

from msgspec.structs import replace

from bench.history import past
from bench.history.past import LEAGUE, REGULAR, EventRow, Past
from domain.cause import Cause
from domain.league import events as league_events
from domain.league import evolve as league_evolve
from domain.league.results import record_tournament
from domain.people.commands import Account
from domain.tournament import commands as c
from domain.tournament import events as e
from domain.tournament.decide import decide
from domain.tournament.evolve import fold
from domain.tournament.plan import Season
from domain.tournament.rounds import next_round
from domain.tournament.state import Tournament
from infra.ids import new_id
from service.tournaments.schemas import NewTournament

ENTRANTS = 16
ROUNDS = 3


def competitions(history: Past, games: list[league_events.TableRecorded]) -> list[EventRow]:
    """The league's second division starts empty."""
    settings = league_events.LeagueSettings(True, "open", divisions=2, best_of=None, movers=0)
    founding: list[league_events.Event] = [
        league_events.LeagueCreated(1, LEAGUE, REGULAR, settings),
        *(league_events.MemberPlaced(past.player(n), 1) for n in range(history.members)),
    ]
    founding = [replace(event, at=history.at(0), by=REGULAR) for event in founding]
    league, rows = league_evolve.fold(founding), []
    reports: list[league_events.Event] = [*games]
    for number in range(history.tournaments):
        events = _tournament(history, number)
        t = fold(events)
        rows += past.chained(t.id, events, e.CHAIN_KEY)
        if t.plan.season:
            reports += [replace(x, at=t.created.at) for x in record_tournament(league, t)]
    reports.sort(key=lambda event: event.at)
    return rows + past.chained(LEAGUE, founding + reports, league_events.CHAIN_KEY)


def _tournament(history: Past, number: int) -> list[e.Event]:
    dice, at = Random(number), history.at(number / history.tournaments)
    wish = NewTournament(name="Cup", format="swiss", rounds=ROUNDS, venue="offline", public=True)
    plan = replace(wish.plan(None), season=Season(LEAGUE, 1) if number % 2 == 0 else None)
    seed = dice.randbytes(32).hex()
    t = fold(events := _decided(None, c.CreateTournament(past.tournament(number), plan, seed), at))

    def give(command: c.Command, by: str = REGULAR) -> None:
        nonlocal t
        events.extend(decided := _decided(t, command, at, by))
        t = fold(decided, t)

    among = range(history.members if plan.season else history.players)
    for player in map(past.player, dice.sample(among, ENTRANTS)):
        give(c.Enter(Account(player, has_login=True, bot=False), new_id("e")), player)
    for after in range(ROUNDS):
        order = dice.sample(list(t.entrants), ENTRANTS)
        seats = (tuple(order[n : n + 4]) for n in range(0, ENTRANTS, 4))
        tables = tuple(e.SeatedTable(new_id("table"), entrants, None) for entrants in seats)
        give(c.SeatRound(after, tables, next_round(t, after), t))
        for table in t.open_tables():
            places = {entrant: place for place, entrant in enumerate(table.entrants, 1)}
            give(c.EnterResult(table.id, places))
    return events


def _decided(t: Tournament | None, command: c.Command, at: int, by: str = REGULAR) -> list[e.Event]:
    return decide(t, Cause(command, "player", at, by), at)
