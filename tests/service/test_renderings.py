"""A message made from the one before it says just what one made afresh does."""

import json
from functools import cache

from msgspec.structs import replace

from domain.game.evolve import fold
from domain.game.view import spectator_view
from infra.log.event_log import Row
from service.engine.cached_stream import Update
from service.games import renderings
from service.games.renderings import Extras, Rendering
from tests.domain.game.random_matches import play_match
from tests.support.changes import with_changes

PLAYS = Extras(plays=True)


@cache
def updates_of(seed):
    events, game, updates = play_match(seed).table.events, None, []
    starts = [n for n, event in enumerate(events) if event.cause or not n]
    for first, end in zip(starts, [*starts[1:], len(events)], strict=True):
        game = fold(events[first:end], game)
        rows = [Row(event.seq, bytes(32), b"") for event in events[first:end]]
        updates.append(Update(game, events[first:end], rows))
    return updates


def afresh(update):
    names = {seat.player: seat.player for seat in update.state.seats}
    return Rendering.of(update, spectator_view(update.state, names), "invite", names)


def chained(updates):
    last = None
    for update in updates:
        last = (last and last.then(update)) or afresh(update)
        yield update, last


def viewers(update):
    return [None, *(seat.player for seat in update.state.seats)]


def test_views_built_from_changes_are_the_whole_views():
    changes = wholes = 0
    for seed in range(12):
        views = {}
        for update, rendering in chained(updates_of(seed)):
            whole = afresh(update)
            for viewer in viewers(update):
                expected = whole.message(viewer, PLAYS)
                assert rendering.message(viewer, PLAYS) == expected
                lean = json.loads(rendering.message(viewer, PLAYS, only_changes=True))
                views[viewer] = with_changes(views.get(viewer), lean)
                assert {"events": lean["events"], "view": views[viewer]} == json.loads(expected)
                changes, wholes = changes + ("changes" in lean), wholes + ("view" in lean)
    assert changes > 2 * wholes > 0


def test_the_form_of_a_message_does_not_show_a_fault():
    faults = 0
    for seed in range(12):
        pairs = zip(chained(updates_of(seed)), updates_of(seed)[1:], strict=False)
        for (before, last), update in pairs:
            hidden = [each for each in update.events if hasattr(each, "missed_calls")]
            if hidden and (hidden[0].fault or hidden[0].missed_calls) and last.then(update):
                events = [replace(hidden[0], fault=None, missed_calls=()), *update.events[1:]]
                if update.events[0] is hidden[0]:
                    honest, faults = (
                        Update(fold(events, before.state), events, update.rows),
                        faults + 1,
                    )
                    for viewer in viewers(update):
                        said = last.then(update).message(viewer, PLAYS, only_changes=True)
                        assert said == last.then(honest).message(viewer, PLAYS, only_changes=True)
    assert faults > 20


def test_no_view_is_built_for_a_seat_that_nobody_follows(monkeypatch):
    built, build = set(), renderings.you
    monkeypatch.setattr(renderings, "you", lambda game, n, plays: built.add(n) or build(game, n))
    for update, rendering in chained(updates_of(0)[4:]):
        rendering.message(update.state.seats[1].player, PLAYS)
        rendering.message(None, PLAYS)
    assert built == {1}


def test_a_rendering_is_not_carried_over_a_gap_or_a_change_of_name():
    updates = updates_of(0)
    n = next(n for n in range(len(updates)) if afresh(updates[n]).then(updates[n + 1]))
    assert afresh(updates[n]).then(updates[n + 1], names_version=1) is None
    assert afresh(updates[n]).then(updates[n + 2]) is None
