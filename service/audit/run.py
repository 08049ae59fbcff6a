"""Audits streams of any kind. A game's disputes are audited with it, under its id."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Sequence
from functools import partial

from domain.game.events import GameCreated
from domain.tournament.events import TournamentCreated
from infra import stored_streams
from infra.database import Database
from infra.projections import foreign_rows, rebuilding
from infra.stored_streams import StoredGame, StoredStream
from service.aggregates import AGGREGATES
from service.audit import games, links, streams
from service.audit.finding import MISSING, Finding
from service.disputes.aggregate import DISPUTES
from service.games.aggregate import GAMES

Findings = dict[str, Finding]
"""What is wrong with each stream that failed, by its id."""
_Examined = tuple[Findings, set[str]]

READ_MODELS = [
    foreign_rows.ReadModel(
        table, column, tuple(f"{kind}_" for kind, a in AGGREGATES.items() if table in a.tables)
    )
    for table, column in sorted({pair for a in AGGREGATES.values() for pair in a.tables.items()})
]


async def every_stream(database: Database) -> list[str]:
    """Returns all streams to audit, with those of which only a seal or a read model is left."""
    found = await stored_streams.traces_without_events(database, stored_streams.SEAL_TABLES)
    for table, column, prefixes in READ_MODELS:
        named = await stored_streams.traces_without_events(database, {table: column})
        found.update(stream for stream in named if stream.startswith(prefixes))
    for kind in AGGREGATES:
        found.update(await rebuilding.streams(database, kind))
    return sorted({audited_as(stream) for stream in found})


async def with_foreign_rows(database: Database) -> Findings:
    """Returns a finding for each stream with rows in a table that its kind never writes."""
    return {
        stream: Finding("stale", f"It has rows that are not its own in {', '.join(tables)}.")
        for stream, tables in (await foreign_rows.find(database, READ_MODELS)).items()
    }


def audited_as(stream: str) -> str:
    """Returns the id that a stream is audited under: for disputes, their game's."""
    return GAMES.kind + stream[1:] if stream.startswith(f"{DISPUTES.kind}_") else stream


async def findings(
    database: Database,
    ids: Sequence[str],
    trusted_keys: Collection[str],
    run: Callable[[Callable[[], _Examined]], Awaitable[_Examined]] = asyncio.to_thread,
) -> Findings:
    """Audits the streams, and also reports any tournament or league of theirs that is missing.

    `run` runs the part that takes processor time, off the event loop.
    """
    game_ids = [id_ for id_ in ids if id_.startswith(f"{GAMES.kind}_")]
    others = [id_ for id_ in ids if not id_.startswith(f"{GAMES.kind}_")]
    stored: list[StoredGame | StoredStream] = []
    stored += await stored_streams.load_games(database, game_ids) if game_ids else []
    stored += await stored_streams.load_streams(database, others) if others else []
    found, parents = await run(partial(_examine, stored, trusted_keys))
    for id_ in others:
        if _is_readable(found.get(id_)) and (broken := await links.finding(database, id_)):
            found[id_] = broken
    return found | dict.fromkeys(await stored_streams.without_events(database, [*parents]), MISSING)


def _examine(stored: Sequence[StoredGame | StoredStream], keys: Collection[str]) -> _Examined:
    """Returns the findings, and the tournaments and leagues of the unaltered streams."""
    found, parents = {}, set[str | None]()
    for one in stored:
        wrong = (
            games.finding(one, keys) if isinstance(one, StoredGame) else streams.finding(one, keys)
        )
        if wrong:
            found[one.id] = wrong
        if _is_readable(wrong):
            match AGGREGATES[one.id[0]].decode(one.rows[0].body):
                case GameCreated(league=league, terms=terms):
                    parents |= {league, terms.tournament if terms else None}
                case TournamentCreated(plan=plan):
                    parents.add(plan.league)
    return found, {parent for parent in parents if parent}


def _is_readable(finding: Finding | None) -> bool:
    return finding is None or finding.kind not in ("altered", "newer")
