"""Checks one stored stream by itself. It reads nothing, so it can run in another process."""

from collections.abc import Collection, Iterable

from msgspec import ValidationError

from domain.league.state import League
from domain.payments.state import Mark
from domain.replay.verify import Unsound
from domain.tournament.state import Tournament
from infra.log.event_log import UNREADABLE
from infra.projections import debts
from infra.stored_streams import ReadModelRow, StoredStream
from service.aggregates import AGGREGATES
from service.audit import read_models
from service.audit.chains import check_chain, check_command_seals
from service.audit.finding import MISSING, Finding, unvouched


def finding(stored: StoredStream, trusted_keys: Collection[str]) -> Finding | None:
    """Returns the worst that is wrong with a tournament, league or payment, if anything is."""
    if not stored.rows:
        return MISSING
    aggregate = AGGREGATES[stored.id[0]]
    seals = (command.seal for command in stored.command_seals)
    try:
        check_chain(stored, aggregate.chain_key(None))  # these kinds' keys are constants
        check_command_seals(stored)
        if stored.seals:
            raise Unsound("It has a seal too many.")
        state = aggregate.fold([aggregate.decode(row.body) for row in stored.rows], None)
        if (debts.stream_of(state.debt) if isinstance(state, Mark) else state.id) != stored.id:
            raise Unsound("Its events are those of another stream.")
        stale = read_models.compare(stored.read_models, _expected(state))
    except Unsound as unsound:
        return Finding("altered", str(unsound))
    except ValidationError as error:
        if unvouched(seals, trusted_keys):
            return Finding("altered", f"Its events do not fold: {error!r}.")
        return Finding("newer", f"It holds something that this Fero does not know: {error}.")
    except UNREADABLE as error:
        return Finding("altered", f"Its events do not fold: {error!r}.")
    return unvouched(seals, trusted_keys) or stale


def _expected(state: Tournament | League | Mark) -> Iterable[ReadModelRow]:
    if isinstance(state, Mark):
        return read_models.of_payment(state)
    return read_models.of_tournament(state) if isinstance(state, Tournament) else ()
