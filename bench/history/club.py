"""Tournaments with real cards, and the league that half of them belong to."""

from random import Random

from msgspec.structs import replace

from bench.history import past
from bench.history.past import LEAGUE, REGULAR, EventRow, Past
from domain.league import events as league_events
from domain.league import state as league_state
from domain.league.decide import record_tournament
from domain.tournament import entries, results, rounds
from domain.tournament import events as e
from domain.tournament.evolve import fold
from domain.tournament.plan import Season
from infra.ids import new_id
from service.tournaments.schemas import NewTournament

ENTRANTS = 16
ROUNDS = 3


def competitions(history: Past, games: list[league_events.TableRecorded]) -> list[EventRow]:
    """The league's second division starts empty."""
    charter = league_events.Charter(True, "open", divisions=2, best_of=None, movers=0)
    founding: list[league_events.Event] = [
        league_events.LeagueCreated(1, LEAGUE, REGULAR, charter),
        *(league_events.MemberPlaced(past.player(n), 1) for n in range(history.members)),
    ]
    founding = [replace(event, at=history.at(0), by=REGULAR) for event in founding]
    league, rows = league_state.fold(founding), []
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
    plan = wish.plan(Season(LEAGUE, 1) if number % 2 == 0 else None)
    seed = dice.randbytes(32).hex()
    events: list[e.Event] = [
        e.TournamentCreated(1, past.tournament(number), REGULAR, plan, seed, at=at, by=REGULAR)
    ]
    t = fold(events)

    def record(decided: list[e.Event]) -> None:
        nonlocal t
        stamped = [replace(event, at=at, by=REGULAR) for event in decided]
        events.extend(stamped)
        t = fold(stamped, t)

    among = range(history.members if plan.season else history.players)
    record(entries.add(t, REGULAR, [*map(past.player, dice.sample(among, ENTRANTS))], new_id))
    for _ in range(ROUNDS):
        draw = rounds.next_draw(t)
        order = dice.sample(draw.entrants, ENTRANTS)
        tables = tuple(tuple(order[n : n + 4]) for n in range(0, ENTRANTS, 4))
        record([rounds.seated(t, draw, tables, new_id)])
        for table in t.tables_of(t.rounds[-1]):
            places = {entrant: place for place, entrant in enumerate(table.entrants, 1)}
            record(results.enter(t, REGULAR, table.id, places, ()))
    return events
