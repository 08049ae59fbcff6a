"""Checks a record by playing its game again, with the functions that judged it."""

from collections.abc import Callable, Sequence
from itertools import chain as concatenate
from typing import TYPE_CHECKING, TypeVar

import msgspec

from domain.chain import GENESIS, canonical, link
from domain.disputes import events as disputes
from domain.disputes.decide import check_ruling, reason_digest
from domain.game.decide import decide
from domain.game.events import FORMAT_VERSION, Event, GameCreated
from domain.game.evolve import evolve
from domain.game.rules import VERSIONS, HouseRules
from domain.game.seed import SEED_BYTES, chain_key, commitment
from domain.game.settings import Practice, Settings
from domain.game.state import Game
from domain.instants import LAST_INSTANT
from domain.refusal import Invalid, Refusal, TooSoon
from domain.replay.record import RECORD_VERSION, Document, Record, Seal
from domain.value import Value

if TYPE_CHECKING:
    from typing_extensions import TypeForm

T = TypeVar("T")

SealCheck = Callable[[Seal, bytes], bool]
"""Whether the seal's signature of that hash was made with the seal's key."""

_OUTSIDE_A_RULING = ("previous", "reason", "seal")


class Unsound(Exception):
    """What is wrong with a record, in one line. If its `__cause__` is a refusal, that says more."""


class Unknown(Unsound):
    """A record that this version cannot judge, and that may well be sound."""


class Sound(Value, frozen=True):
    game: Game
    events: Sequence[Event]
    hashes: Sequence[bytes]
    rulings: Sequence[disputes.RulingMade]
    seals: Sequence[Seal]


def as_record(document: object) -> Record:
    match document:
        case {"status": int(), "code": str(), "detail": str(detail)}:  # saved in its place by curl
            raise Unsound(f"This is not a Fero record. The server said: {detail[:200]}")
    if not isinstance(document, dict) or document.get("format") != "fero-record":
        raise Unsound('This is not a Fero record: it lacks "format": "fero-record".')
    if isinstance(version := document.get("version"), int) and version != RECORD_VERSION:
        raise Unsound("This record is of a version that this Fero does not know. Upgrade it.")
    match document.get("events"):
        case [dict(first), *_]:
            check_known(first)
    return _parsed(document, Record, "The record")


def verify(record: Record, signed: SealCheck) -> Sound:
    game, events, hashes = replayed(record.events, _seed(record.seed))
    if not game.over:
        raise Unsound(f"Event {game.seq + 1} is missing: the record stops before the game ends.")
    for name in ("game", "settings"):
        if getattr(record, name) != getattr(game.created, name):
            raise Unsound(f"The record's `{name}` differs from that in event 1.")
    if not signed(record.seal, hashes[-1]):
        raise Unsound(f"The seal is no signature of the last hash, that of event {game.seq}.")
    rulings = [_ruling(game, n, ruling, signed) for n, ruling in enumerate(record.rulings, 1)]
    seals = [record.seal, *(seal for _, seal in rulings)]
    return Sound(game, events, hashes, [ruling for ruling, _ in rulings], seals)


def replayed(documents: Sequence[Document], seed: bytes) -> tuple[Game, list[Event], list[bytes]]:
    """Checks and folds the events, and returns the game, the events and their hashes.

    It goes event by event, so that the first bad one is named whichever check it fails.
    """
    if not documents:
        raise Unsound("Event 1 is missing: the record has no events.")
    _check_commitment(documents[0], seed)
    key, hash_ = chain_key(seed), GENESIS
    game: Game | None = None
    events: list[Event] = []
    hashes: list[bytes] = []
    due: list[Event] = []
    for seq, document in enumerate(documents, 1):
        hash_ = _linked(document, seq, key, hash_)
        event: Event = _parsed(document, Event, f"Event {seq}")
        if not 0 <= event.at <= LAST_INSTANT or (
            event.cause and not 0 <= event.cause.arrived <= LAST_INSTANT
        ):
            raise Unsound(f"Event {seq} has an impossible time.")
        if game is None:
            _check_first(event, seed)
        else:
            due = due or _decided_again(game, event)
            if event != (expected := due.pop(0)):
                raise Unsound(
                    f"Event {seq} breaks the rules or the shuffle: {_gap(event, expected)}."
                )
        game = evolve(game, event)
        events.append(event)
        hashes.append(hash_)
    assert game is not None
    if due:
        raise Unsound(f"Event {game.seq + 1} is missing: the record stops within a command.")
    return game, events, hashes


def _seed(text: str) -> bytes:
    try:
        seed = bytes.fromhex(text)
    except ValueError:
        seed = b""
    if len(seed) != SEED_BYTES:
        raise Unsound(f"The seed is not {2 * SEED_BYTES} hex digits.")
    return seed


def check_known(first: Document) -> None:
    """Raises `Unknown` if event 1 names a format, a version or an option of a newer Fero."""
    unknown = []
    match first:
        case {"format": int(format_), "rules": int(version), "settings": dict(settings)}:
            house = settings.get("rules")
            unknown += [f"format {format_}"] * (format_ != FORMAT_VERSION)
            unknown += [f"version {version} of the rules"] * (version not in VERSIONS)
            unknown += _unknown_fields(settings, Settings) + _unknown_fields(house, HouseRules)
            unknown += _unknown_fields(settings.get("practice"), Practice)
    if unknown:
        raise Unknown(f"Event 1 names {unknown[0]}, which this Fero does not know. Upgrade it.")


def _unknown_fields(given: object, type_: type[Value]) -> list[str]:
    names = given if isinstance(given, dict) else ()
    return [f"the option {_quoted(name)}" for name in names if name not in type_.__struct_fields__]


def _check_commitment(first: Document, seed: bytes) -> None:
    if first.get("commitment", commitment(seed)) != commitment(seed):
        raise Unsound("The seed does not match the commitment that event 1 published.")


def _linked(document: Document, seq: int, key: bytes, previous: bytes) -> bytes:
    if document.get("seq") != seq:
        raise Unsound(
            f"Event {seq} is missing or out of place: "
            f"the one in its position has seq {_quoted(document.get('seq'))}."
        )
    hash_ = link(key, previous, _body(document, ("hash",), f"Event {seq}"))
    if hash_.hex() != document.get("hash"):
        raise Unsound(f"Event {seq} was changed or added: its hash does not match it.")
    return hash_


def _check_first(event: Event, seed: bytes) -> None:
    if not isinstance(event, GameCreated) or event.seed != seed.hex():
        raise Unsound("Event 1 does not create a game with this seed.")


def _decided_again(game: Game, first: Event) -> list[Event]:
    if first.cause is None:
        raise Unsound(f"Event {first.seq} follows from no command.")
    try:
        events = decide(game, first.cause, first.at)
    except Refusal as refusal:
        raise Unsound(f"Event {first.seq} comes from a command that the rules refuse.") from refusal
    except TooSoon:
        raise Unsound(f"Event {first.seq} is a move that had to wait (T4, T6, T7).") from None
    except LookupError:  # such as a house bot hosting a table with nobody at it
        raise Unsound(f"Event {first.seq} comes from a command that no server gives.") from None
    if not events:
        raise Unsound(f"Event {first.seq} comes from a command that does nothing.")
    return events


def _gap(found: Event, expected: Event) -> str:
    has, wants = msgspec.to_builtins(found), msgspec.to_builtins(expected)
    field = next(name for name in concatenate(wants, has) if has.get(name) != wants.get(name))
    return f"`{field}` is {_quoted(has.get(field))}, and should be {_quoted(wants.get(field))}"


def _ruling(
    game: Game, number: int, document: Document, signed: SealCheck
) -> tuple[disputes.RulingMade, Seal]:
    name = f"Ruling {number}"
    ruling = _parsed(document, disputes.RulingMade, name)
    seal = _parsed(document.get("seal"), Seal, f"The seal of ruling {number}")
    try:
        previous = bytes.fromhex(document["previous"])
    except (KeyError, TypeError, ValueError):
        raise Unsound(f"{name} lacks the hash before it, `previous`.") from None
    if not signed(
        seal, link(disputes.CHAIN_KEY, previous, _body(document, _OUTSIDE_A_RULING, name))
    ):
        raise Unsound(f"{name} was changed or added: its signature does not match it.")
    if (ruling.game, ruling.number) != (game.id, number):
        raise Unsound(f"{name} is missing, out of place, or from another game.")
    if not (1 <= ruling.event <= game.seq and 0 <= ruling.at <= LAST_INSTANT):
        raise Unsound(f"{name} has an impossible time, or is about no event of this game.")
    reason = _parsed(document.get("reason"), str | None, f"The reason of ruling {number}")
    if reason is not None and reason_digest(reason) != ruling.reason_sha256:
        raise Unsound(f"The reason of ruling {number} is not the one that was signed.")
    try:
        check_ruling(game, ruling.referee, ruling.verdict, ruling.places)
    except Refusal as refusal:
        raise Unsound(f"{name} is not allowed.") from refusal
    return ruling, seal


def _body(document: Document, outside: Sequence[str], name: str) -> bytes:
    try:
        return canonical({key: value for key, value in document.items() if key not in outside})
    except (ValueError, RecursionError):
        raise Unsound(f"{name} holds something that no event does.") from None


def _parsed(document: object, type_: "TypeForm[T]", name: str) -> T:
    try:
        parsed: T = msgspec.convert(document, type_)
    except (msgspec.ValidationError, ValueError) as error:
        if isinstance(error.__cause__, Invalid):
            raise Unsound(f"{name} is malformed.") from error.__cause__
        raise Unsound(f"{name} is malformed: {str(error)[:200]}.") from None
    return parsed


def _quoted(value: object) -> str:
    try:
        text = canonical(value).decode()
    except (ValueError, RecursionError):
        text = "(unreadable)"
    return text if len(text) <= 120 else f"{text[:119]}…"
