"""Finds out whether a stored game and its disputes are still as they were played."""

from collections.abc import Collection

from msgspec import json

from domain.disputes.events import CHAIN_KEY, RulingMade, decode_event
from domain.disputes.state import outcome
from domain.game.state import Game
from domain.game.view import Outcome
from domain.replay.verify import Unknown, Unsound, check_known, replayed, verify
from fero_client.signatures import is_signed
from infra.log.event_log import UNREADABLE
from infra.projections.dispute_projection import decode_outcome
from infra.projections.game_listings import GameListing
from infra.stored_streams import StoredGame
from service.audit import read_models
from service.audit.chains import check_chain, check_command_seals
from service.audit.finding import MISSING, Finding, unvouched
from service.locales.refusals import in_english
from service.replays.records import documents, record_of

_OF = " of its disputes"


def finding(stored: StoredGame, trusted_keys: Collection[str]) -> Finding | None:
    """Returns the worst that is wrong with the game or its disputes, if anything is."""
    if not stored.rows:
        return MISSING
    try:
        rulings = _check_disputes(stored)
        game = _check_game(stored)
        stale = read_models.compare(stored.read_models, read_models.of_game(game, rulings))
    except Unknown as unknown:
        return Finding("newer", str(unknown))
    except Unsound as unsound:
        return Finding("altered", in_english(unsound))
    except UNREADABLE as error:
        return Finding("altered", f"Its rows no longer make a game: {error!r}.")
    seals = [*stored.seals.values(), *stored.disputes.seals.values()]
    seals += [command.seal for command in stored.disputes.command_seals]
    wrongly_listed = _wrongly_listed(stored, game, outcome(rulings))
    return unvouched(seals, trusted_keys) or wrongly_listed or stale


def _check_game(stored: StoredGame) -> Game:
    for seq, row in enumerate(stored.rows, 1):
        if row.seq != seq:
            raise Unsound(f"Event {seq} is missing.")
    check_known(documents(stored.rows[:1])[0])
    head = len(stored.rows)
    if max(stored.seals, default=0) > head:
        raise Unsound(f"Event {head + 1} is missing: the seal is of event {max(stored.seals)}.")
    if head in stored.seals:
        game = verify(record_of(stored.record), is_signed).game
    else:
        events = documents(stored.rows)
        game, _, _ = replayed(events, bytes.fromhex(events[0]["seed"]))
        if game.over or stored.seals:
            raise Unsound(f"Its last event, {head}, has no seal.")
        # A running game has no seal, so only its read models can show that events were cut off.
        if stored.listed_status in ("finished", "abandoned") or stored.read_models:
            raise Unsound(f"It is listed as over, but its events stop at {head}, before the end.")
        if (stored.listed_status, game.status) == ("playing", "waiting"):
            raise Unsound(f"It is listed as begun, but its events stop at {head}, before the deal.")
    if len(stored.seals) > 1 or stored.has_command_seals:
        raise Unsound("It has a seal too many.")
    if game.id != stored.id:
        raise Unsound("Its events are those of another game.")
    return game


def _check_disputes(stored: StoredGame) -> list[RulingMade]:
    """Raises `Unsound` if the disputes were altered. Returns the rulings."""
    disputes = stored.disputes
    check_chain(disputes, CHAIN_KEY, _OF)
    events = [decode_event(row.body) for row in disputes.rows]
    rulings = {n: event for n, event in enumerate(events, 1) if isinstance(event, RulingMade)}
    for seq in rulings:
        if seq not in disputes.seals:
            raise Unsound(f"The ruling at event {seq}{_OF} has no seal.")
        if not is_signed(disputes.seals[seq], disputes.rows[seq - 1].hash):
            raise Unsound(f"The ruling at event {seq}{_OF} does not match its seal.")
    if len(disputes.seals) > len(rulings):
        raise Unsound("A ruling was dropped: its seal is still there.")
    if stored.listed_rulings > len(rulings):
        raise Unsound("A ruling was dropped: it is still listed.")
    if not events and (stored.listed_as_disputed or stored.listed_outcome):
        raise Unsound(f"All the events{_OF} are missing.")
    check_command_seals(disputes, _OF)
    if any(event.game != stored.id for event in events):
        raise Unsound("Its disputes are those of another game.")
    return [*rulings.values()]


def _wrongly_listed(stored: StoredGame, game: Game, ruling: Outcome | None) -> Finding | None:
    try:
        listing = json.decode(stored.listing or "", type=GameListing)
        listed = listing.status, listing.players, listing.result, stored.listed_status
        ruled = stored.listed_outcome and decode_outcome(stored.listed_outcome)
    except UNREADABLE:
        return read_models.stale("listing")
    if listed != (game.status, tuple(seat.player for seat in game.seats), game.result, game.status):
        return read_models.stale("listing")
    return None if ruled == ruling else read_models.stale("rulings")
