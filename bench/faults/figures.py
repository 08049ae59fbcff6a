"""How much a run did, and how long its clients had to wait."""

from collections import Counter, defaultdict

from bench.faults.evidence import Evidence, last_states, steps
from bench.faults.history import History
from domain.game.commands import RestartClock, TimeOut
from domain.game.events import ChallengeMade
from domain.game.house_bots import HOUSE_BOTS
from domain.instants import SECOND
from domain.league.events import SeasonOpened

_TIME_TO_GIVE_UP = 3 * SECOND


def counts(history: History, evidence: Evidence) -> dict[str, int]:
    events = [step.event for step in steps(evidence)]
    causes = [event.cause for event in events if event.cause]
    commands = Counter(type(cause.command) for cause in causes)
    given = history.commands_by_habits.items()
    return {
        "Faults": len(history.faults),
        "Games": len(evidence.games),
        "Events": sum(len(stored.rows) for stored in evidence.games.values()),
        "Commands acknowledged": len(history.acknowledgements),
        "Of those, answered from their key": sum(a.recalled for a in history.acknowledgements),
        "Events streamed": sum(len(reading.sightings) for reading in history.readings),
        "Views built from changes": len(history.built_views),
        "Commands on shared sockets": sum(n for h, n in given if h.way == "shared socket"),
        "Commands answered with no body": sum(n for habits, n in given if habits.minimal),
        "Commands on sockets that batch": sum(n for h, n in given if h.batch and h.way != "rest"),
        "House bots' commands": sum(cause.player in HOUSE_BOTS for cause in causes),
        "Challenges upheld": sum(isinstance(e, ChallengeMade) and bool(e.fault) for e in events),
        "Time-outs": commands[TimeOut],
        "Clocks restarted": commands[RestartClock],
        "Tournaments and fixtures": len(evidence.tournaments),
        "Their tables": sum(len(t.tables) for t in evidence.tournaments),
        "Round limits extended": sum(
            game.ends_at != game.created.terms.ends_at
            for game in last_states(evidence).values()
            if game.created.terms
        ),
        "Rulings": sum(len(stored.ruling_seals) for stored in evidence.games.values()),
        "Debts paid": sum(stream.startswith("b_") for stream in evidence.audit),
        "Seasons closed": sum(isinstance(event, SeasonOpened) for event in evidence.league),
    }


def waits(history: History) -> dict[str, list[int]]:
    """In milliseconds."""
    found = defaultdict(list, {"restart_redis: an update from the other node": _crossings(history)})
    for fault, began, ended, recovered in sorted(history.outages):
        if fault == "kill_both_nodes":
            continue
        found[f"{fault}: until both nodes are ready again"].append(recovered - ended)
        for sent, answered, status, _ in history.attempts:
            if status == 503 and answered >= began and sent < ended:
                known = fault == "freeze_postgres" and sent > began + _TIME_TO_GIVE_UP
                found[f"{fault}: a 503{', from 3 s in' if known else ''}"].append(answered - sent)
    return found


def _crossings(history: History) -> list[int]:
    made_on = {(a.game, a.seq): a.node for a in history.acknowledgements if not a.recalled}
    return [
        delay
        for game, sightings in history.readings
        for mark, node, happened, delay in sightings
        if delay is not None
        and made_on.get((game, mark.seq), node) != node
        and any(spell.began <= happened <= spell.ended for spell in history.without_redis)
    ]
