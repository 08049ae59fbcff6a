"""Works out whom each name on an organiser's list means. Whatever is in doubt is left to them."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

from msgspec.structs import astuple

from domain.game.house_bots import HOUSE_BOTS
from domain.league.state import no_such_member
from domain.people.commands import ListedName, NameList
from domain.value import Value
from infra.database import Database, Write
from infra.ids import new_id
from infra.stores import guests, labels
from infra.stores.accounts import ERASED_NAME
from infra.stores.labels import Label
from service.competitions.directory import PEOPLE_PER_QUERY, Directory, Named, name_key
from service.competitions.schemas import NewPerson
from service.engine.long_work import by_size, in_slices
from service.engine.process_pool import ProcessPool
from service.spreadsheets.names import is_spelling_of, likely_matches, plain_words
from service.spreadsheets.roster import Entry

_LABELS_PER_WRITE = 500


class Match(Value, frozen=True):
    """With neither a `person` nor `candidates`, the entry is someone new."""

    entry: Entry
    person: str | None = None
    candidates: tuple[str, ...] = ()


class Prepared(NamedTuple):
    """A list as a command takes it, and the writes that store its new names."""

    names: NameList
    writes: list[Write]


@dataclass
class Matcher:
    database: Database
    process_pool: ProcessPool

    async def match_roster(
        self,
        directory: Directory,
        entries: Sequence[Entry],
        same: Mapping[int, str],
        new: Collection[int],
    ) -> list[Match]:
        """Matches a file's rows. The organiser has said which are the `same` as a record, or `new`.

        Someone whom one row surely means is no candidate for another.
        """
        size = len(entries) + len(directory.named)
        matches, meant = await by_size(size, _by_name, directory, entries, same, new)
        sure = {x.person for x in matches}
        unknown = [x.entry for x in matches if not (x.person or x.candidates or x.entry.row in new)]
        likely = await self._likely(directory, unknown, sure) if unknown else {}

        def with_candidates(x: Match) -> Match:
            candidates = likely.get(x.entry.row, x.candidates)
            free = tuple(id_ for id_ in candidates if id_ not in sure or meant[id_] > 1)
            return Match(x.entry, x.person, free)

        return await by_size(size, lambda: [with_candidates(x) for x in matches])

    async def _likely(
        self, directory: Directory, entries: Sequence[Entry], but: Collection[str | None]
    ) -> dict[int, tuple[str, ...]]:
        """Returns, by row, those of whom the name may be a misspelling, or an earlier name."""
        people, size = directory.people, len(entries) + len(directory.named)
        persons = (x for x in people.records.values() if x.player not in HOUSE_BOTS)
        earlier = await by_size(size, lambda: {x: p.id for p in persons for x in p.labels[:-1]})
        known = await by_size(size, lambda: [x for x in directory.all_names() if x[1] not in but])
        async for ids in in_slices([*earlier], PEOPLE_PER_QUERY):
            for id_, label in (await labels.read(self.database, ids)).items():
                if (person := people.survivor(earlier[id_]).id) not in but:
                    known.append((label.name, person))
        if not known:
            return {}
        search = partial(likely_matches, [entry.name for entry in entries])
        found = await self.process_pool.run(search, [name for name, _ in known])
        rows = (
            (entry.row, tuple(dict.fromkeys(known[index][1] for index in indexes)))
            for entry, indexes in zip(entries, found, strict=True)
        )
        return await by_size(size, lambda: dict(rows))


def _by_name(
    directory: Directory, entries: Sequence[Entry], same: Mapping[int, str], new: Collection[int]
) -> tuple[list[Match], Counter[str | None]]:
    """Matches each row by itself, and counts how many mean each person. Several cast doubt."""
    matches = [
        Match(x, same.get(x.row)) if x.row in same or x.row in new else match(directory, x)
        for x in entries
    ]
    chosen, meant = Counter(same.values()), Counter(x.person for x in matches)
    for n, x in enumerate(matches):
        if x.person and meant[x.person] > 1 and not (x.entry.row in same and chosen[x.person] == 1):
            matches[n] = Match(x.entry, None, (x.person,))
    return matches, meant


def match(directory: Directory, entry: Entry) -> Match:
    """Matches one name. A club picks among namesakes, and another club casts doubt."""
    found = directory.find(entry.name)
    fitting = found
    if entry.club:
        clubs = {id_: directory.named[id_].club for id_ in found}
        same = [id_ for id_, club in clubs.items() if club and is_spelling_of(club, entry.club)]
        fitting = same or [id_ for id_, club in clubs.items() if not club]
    return Match(entry, fitting[0]) if len(fitting) == 1 else Match(entry, None, tuple(found))


def settled(matches: list[Match], likely: Literal["new", "same"] | None) -> list[Match]:
    """Settles all doubtful rows alike. `same` takes only a sole candidate whom no other row has."""
    wanted = Counter(id_ for x in matches for id_ in (x.person, *x.candidates))

    def settle(entry: Entry, candidates: tuple[str, ...]) -> Match:
        if likely == "same" and len(candidates) == wanted[candidates[0]] == 1:
            return Match(entry, candidates[0])
        return Match(entry, None, () if likely == "new" else candidates)

    return [settle(x.entry, x.candidates) if x.candidates else x for x in matches]


async def match_one(directory: Directory, body: NewPerson, picked: str | None) -> Match:
    """Matches someone whom an organiser has typed in, or `picked` from a list."""
    if picked:
        if directory.whole(picked).name == ERASED_NAME:
            raise no_such_member()
        return Match(Entry(0, ""), directory.people.survivor(picked).id)
    entry, size = Entry(0, body.name or "", body.club), len(directory.named)
    return Match(entry) if body.namesake else await by_size(size, match, directory, entry)


async def prepare(directory: Directory, matches: Sequence[Match], sure: bool = False) -> Prepared:
    """With `sure`, it leaves out those that are in doubt."""
    wanted = (x for x in matches if not (sure and x.candidates))
    return await by_size(len(matches), _prepare, directory, wanted)


def _prepare(directory: Directory, matches: Iterable[Match]) -> Prepared:
    listed, new, later = [], [], []
    for entry, person, candidates in map(astuple, matches):
        guest, label = new_id("p"), None
        if person is None:
            new.append(Label(guest, guest, entry.name, entry.club))
        elif better := _better_label(directory.named[person], entry):
            label = new_id("label")
            later.append(Label(label, directory.people.records[person].player, *better))
        shown = tuple(directory.named[id_].shown for id_ in candidates)
        listed.append(ListedName(entry.name, entry.row, guest, person, label, shown))
    writes: list[Write] = [
        partial(write, rows[first : first + _LABELS_PER_WRITE])
        for write, rows in ((guests.create, new), (labels.add_later, later))
        for first in range(0, len(rows), _LABELS_PER_WRITE)
    ]
    return Prepared(NameList(tuple(listed), directory.people.seq), writes)


def _better_label(known: Named, entry: Entry) -> tuple[str, str | None] | None:
    """Returns the name and the club to keep, if the list adds a club or the accents.

    An account's name is kept too once it is on a list, since its owner may change it.
    """
    if not entry.name:
        return None
    bare = name_key(known.name).split() == plain_words(known.name)
    accented = bare and is_spelling_of(entry.name, known.name) and not entry.name.isascii()
    name = entry.name if accented and name_key(entry.name) != name_key(known.name) else known.name
    moved = entry.club and not (known.club and is_spelling_of(entry.club, known.club))
    club = entry.club if moved else known.club
    return None if known.given and (name, club) == (known.name, known.club) else (name, club)
