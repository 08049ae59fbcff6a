"""What must hold, whatever failed. Each check yields what it finds wrong."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from bench.faults import competition_checks
from bench.faults.evidence import Evidence, steps
from bench.faults.history import History, Mark, digest
from domain.game.clock import runs_out
from domain.game.commands import Draw, Play, Ready, TimeOut
from domain.game.events import ClockRestarted, TimeAdded
from domain.game.house_bots import HOUSE_BOTS
from domain.game.view import player_view, spectator_view
from domain.instants import SECOND

# The promises of docs/faults.md, and so not the server's own constants.
_TIME_TO_RECONNECT = 3 * SECOND
_TIME_TO_NOTICE = 600


def commands_are_there_once(history: History, evidence: Evidence) -> Iterator[str]:
    """People retry until they are answered, so the log holds no command of theirs but those.

    `ready` is left out, since a held move implies one.
    """
    ends: dict[tuple[str, int], int] = {}
    logged = Counter[tuple[str, int, str]]()
    for event, before, after, _ in steps(evidence):
        assert event.cause is not None
        player = event.cause.player
        if player and player not in HOUSE_BOTS:
            logged[after.id, after.seq, player] += not isinstance(event.cause.command, Ready)
        elif event.at == before.at:  # the server has added it to the command before, in one commit
            ends[after.id, after.seq] = ends.get((after.id, before.seq), before.seq)
    told = Counter(
        (a.game, ends.get((a.game, a.seq), a.seq), a.player) for a in history.acknowledgements
    )
    for game, seq, _ in told - logged:
        yield f"{game}: the command acknowledged at event {seq} is not in the log."
    for game, seq, _ in logged - told:
        yield f"{game}: the command that ends at event {seq} was refused, or took effect twice."


def nobody_saw_what_is_not_logged(history: History, evidence: Evidence) -> Iterator[str]:
    logged = {
        (game, Mark(row.seq, row.hash.hex()))
        for game, stored in evidence.games.items()
        for row in stored.rows
    }
    answered = {(a.game, mark) for a in history.acknowledgements for mark in a.events}
    streamed = {(r.game, sighting.mark) for r in history.readings for sighting in r.sightings}
    for game, mark in sorted((answered | streamed) - logged):
        yield f"{game}: a client saw an event {mark.seq} that is not in the log."


def streams_have_no_gaps_or_repeats(history: History, evidence: Evidence) -> Iterator[str]:
    for game, sightings in history.readings:
        seqs = [sighting.mark.seq for sighting in sightings]
        if wrong := [(due, seq) for due, seq in enumerate(seqs, 1) if seq != due]:
            yield "{}: where event {} was due, a stream brought {}.".format(game, *wrong[0])
        elif game in evidence.games and len(seqs) < len(evidence.games[game].rows):
            yield f"{game}: a stream stopped at event {len(seqs)}."


def changes_built_the_true_views(history: History, evidence: Evidence) -> Iterator[str]:
    """Each view that a person built from changes is the one that the log gives for their seat."""
    built = defaultdict(list)
    for view in history.built_views:
        built[view.game, view.seq].append(view)
    for _, _, game, _ in steps(evidence):
        for id_, player, seq, held in built.pop((game.id, game.seq), ()):
            public, seat = spectator_view(game, evidence.names), game.seat_of(player)
            if seat is None or held != digest(player_view(public, game, seat)):
                yield f"{id_}: the view that seat {seat} built at event {seq} is not the server's."
    for id_, seq in built:
        yield f"{id_}: a view was built at event {seq}, where no command ends."


def clocks_fired_once(_: History, evidence: Evidence) -> Iterator[str]:
    """Firing sets a new deadline, so a second firing for the old one is an early one.

    Only a restart may be early. It gives back no more than has passed since the clock was set,
    unless the clock was about to run out.
    """
    for event, before, after, started in steps(evidence):
        due = runs_out(before)
        fired = event.cause and event.cause.by == "clock" and not isinstance(event, TimeAdded)
        if fired and due and isinstance(event, ClockRestarted):
            given = (after.deadline or 0) - (before.deadline or 0)
            fired = due > event.at + _TIME_TO_RECONNECT and not 0 < given <= event.at - started
        if fired and (due is None or event.at < due):
            yield f"{before.id}: the clock acted at event {event.seq}, but had not run out."


def outages_timed_nobody_out(history: History, evidence: Evidence) -> Iterator[str]:
    for event, before, _, started in steps(evidence):
        if event.cause and isinstance(event.cause.command, TimeOut):
            due = runs_out(before) or event.at
            for fault, began, ended, _recovered in history.outages:
                if began <= due and (started < ended or due < ended + _TIME_TO_RECONNECT):
                    yield f"{before.id}: event {event.seq} is a time-out that {fault} hastened."


def outages_left_time_to_challenge(history: History, evidence: Evidence) -> Iterator[str]:
    for event, before, *_ in steps(evidence):
        moved = event.cause and isinstance(event.cause.command, Play | Draw)
        for fault, began, ended, _recovered in history.outages:
            last_move = max(before.round.acted_at) if before.round else 0
            interrupted = before.settings.pause_ms and (
                before.idle_since < ended or 0 < last_move < ended
            )
            too_soon = began + _TIME_TO_NOTICE < event.at < ended + _TIME_TO_RECONNECT
            if moved and interrupted and too_soon:
                yield f"{before.id}: event {event.seq} is a move that did not wait after {fault}."


def every_stream_passes_the_audit(_: History, evidence: Evidence) -> Iterator[str]:
    yield from (f"{stream}: {wrong}" for stream, wrong in evidence.audit.items() if wrong)


def read_models_equal_a_rebuild(_: History, evidence: Evidence) -> Iterator[str]:
    for row in sorted(evidence.read_models ^ evidence.rebuilt):
        yield f"A rebuild {'adds' if row in evidence.rebuilt else 'removes'} {row[:100]}"


def no_game_was_dropped(history: History, evidence: Evidence) -> Iterator[str]:
    ended = {step.after.id for step in steps(evidence) if step.after.over}
    for game in sorted({a.game for a in history.acknowledgements} - ended):
        yield f"{game} was never played to its end."


def failures_were_orderly(history: History, evidence: Evidence) -> Iterator[str]:
    yield from history.surprises
    for attempt in history.attempts:
        if attempt.status >= 500 and not (attempt.status == 503 and attempt.retry_after):
            yield f"A request got a {attempt.status}, and no advice on when to retry."
    for line in evidence.logs:
        if '"level":"error"' in line or "Traceback" in line:
            yield f"A node logged {line}"


CHECKS = (
    commands_are_there_once,
    nobody_saw_what_is_not_logged,
    streams_have_no_gaps_or_repeats,
    changes_built_the_true_views,
    clocks_fired_once,
    outages_timed_nobody_out,
    outages_left_time_to_challenge,
    competition_checks.outages_extended_round_limits,
    competition_checks.tournaments_finished,
    competition_checks.tables_have_their_games_results,
    competition_checks.the_league_holds_each_result_once,
    every_stream_passes_the_audit,
    read_models_equal_a_rebuild,
    no_game_was_dropped,
    failures_were_orderly,
)
