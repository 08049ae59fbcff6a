"""Works out whom each name on an organiser's list means. Whatever is in doubt is left to them."""

import asyncio
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

from domain.game.house_bots import HOUSE_BOTS
from domain.league.state import no_such_member
from domain.people.commands import ListedName, NameList
from infra.database import Database, Write
from infra.ids import new_id
from infra.stores import guests, labels
from infra.stores.accounts import ERASED_NAME
from infra.stores.labels import Label
from service.competitions.directory import Directory, Named, name_key
from service.competitions.schemas import NewPerson
from service.engine.process_pool import ProcessPool
from service.spreadsheets.names import is_spelling_of, likely_matches, plain_words
from service.spreadsheets.roster import Entry


class Match(NamedTuple):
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

        def by_name(x: Entry) -> Match:
            return (
                Match(x, same.get(x.row)) if x.row in same or x.row in new else match(directory, x)
            )

        matches = await asyncio.to_thread(lambda: [by_name(entry) for entry in entries])
        chosen, meant = Counter(same.values()), Counter(x.person for x in matches)
        for n, (entry, person, _) in enumerate(matches):
            if person and meant[person] > 1 and not (entry.row in same and chosen[person] == 1):
                matches[n] = Match(entry, None, (person,))
        sure = {x.person for x in matches}
        unknown = [x.entry for x in matches if not (x.person or x.candidates or x.entry.row in new)]
        likely = await self._likely(directory, unknown, sure)
        contested = {person for person, rows in meant.items() if rows > 1}
        return [
            x._replace(
                candidates=tuple(
                    id_
                    for id_ in likely.get(x.entry.row, x.candidates)
                    if id_ not in sure or id_ in contested
                )
            )
            for x in matches
        ]

    async def _likely(
        self, directory: Directory, entries: Sequence[Entry], but: Collection[str | None]
    ) -> dict[int, tuple[str, ...]]:
        """Returns, by row, those of whom the name may be a misspelling, or an earlier name."""
        people = directory.people
        persons = (x for x in people.records.values() if x.player not in HOUSE_BOTS)
        earlier = {x: person.id for person in persons for x in person.labels[:-1]}
        read = await labels.read(self.database, earlier) if earlier and entries else {}
        known = [
            *directory.all_names,
            *((label.name, people.survivor(earlier[id_]).id) for id_, label in read.items()),
        ]
        known = [pair for pair in known if pair[1] not in but]
        if not (entries and known):
            return {}
        search = partial(likely_matches, [entry.name for entry in entries])
        found = await self.process_pool.run(search, [name for name, _ in known])
        return {
            entry.row: tuple(dict.fromkeys(known[index][1] for index in indexes))
            for entry, indexes in zip(entries, found, strict=True)
        }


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


def match_one(directory: Directory, body: NewPerson, picked: str | None) -> Match:
    """Matches someone whom an organiser has typed in, or `picked` from a list."""
    if picked:
        if directory.whole(picked).name == ERASED_NAME:
            raise no_such_member()
        return Match(Entry(0, ""), directory.people.survivor(picked).id)
    entry = Entry(0, body.name or "", body.club)
    return Match(entry) if body.namesake else match(directory, entry)


def prepare(directory: Directory, matches: Sequence[Match]) -> Prepared:
    listed, new, later = [], [], []
    for entry, person, candidates in matches:
        guest, label = new_id("p"), None
        if person is None:
            new.append(Label(guest, guest, entry.name, entry.club))
        elif better := _better_label(directory.named[person], entry):
            label = new_id("label")
            later.append(Label(label, directory.people.records[person].player, *better))
        shown = tuple(directory.named[id_].shown for id_ in candidates)
        listed.append(ListedName(entry.name, entry.row, guest, person, label, shown))
    writes: list[Write] = [partial(guests.create, new)] if new else []
    writes += [partial(labels.add_later, later)] if later else []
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
