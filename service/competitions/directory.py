"""The names of a competition's people, with namesakes told apart."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import count
from typing import Any, NamedTuple

from msgspec.structs import replace

from domain.game.house_bots import HOUSE_BOTS
from domain.league.state import League
from domain.people.state import People
from domain.tournament.state import Tournament
from domain.value import Value
from infra.bounded_cache import BoundedCache
from infra.database import Database
from infra.stores import labels
from infra.stores.accounts import ERASED_NAME
from infra.stores.labels import Label
from infra.stores.players import Players
from service.engine.long_work import by_size, in_slices
from service.engine.shared_work import SharedWork
from service.spreadsheets import names
from service.stream_types import LeagueStreams

Competition = League | Tournament

PEOPLE_PER_QUERY = 500
_CACHED_LABELS = 50_000
_PEOPLE_KEPT = 50_000
"""How many records the kept directories may have between them. A larger one is kept alone."""
name_key = lru_cache(_CACHED_LABELS)(names.name_key)


class Named(Value, frozen=True):
    shown: str
    """The name, followed for a namesake by their club or a number."""
    name: str
    club: str | None = None
    given: bool = False
    """Whether an organiser gave the name. Otherwise it is the account's."""


class _Index(NamedTuple):
    by_own_name: dict[str, dict[str, None]]
    by_other_name: dict[str, dict[str, None]]
    """These come second, since anyone could take them."""
    by_letters: dict[str, dict[tuple[str, str], None]]


class Directory:
    """Holds every record's name, and finds the records that a name means.

    The first search builds an index, so search a large one off the loop.
    """

    def __init__(
        self,
        people: People[Any],
        current: Mapping[str, Label | None],
        accounts: Mapping[str, str],
        absent: set[str],
    ) -> None:
        """Those who are `absent` are in no list, and so make nobody a namesake."""
        self.people, self.accounts = people, accounts
        self._index: _Index | None = None
        self.named: dict[str, Named] = {}
        alike = defaultdict[str, list[str]](list)
        for id_, person in people.records.items():
            label = current.get(person.labels[-1]) if person.labels else None
            name = label.name if label else accounts[person.first_player]
            self.named[id_] = Named(name, name, label.club if label else None, label is not None)
            if not person.merged_into and id_ not in absent:
                alike[name_key(name)].append(id_)
        taken = set(alike)
        for namesakes in alike.values():
            if len(namesakes) > 1:
                self._tell_apart(namesakes, taken)
        players = (*people.left_last, *people.of_player)
        self.by_player = {player: who for player in players if (who := people.last_held_by(player))}
        """The person that each player is now or, if they were released from one, was last."""

    def whole(self, id_: str) -> Named:
        """Returns the name of the person that this record is part of."""
        return self.named[self.people.survivor(id_).id]

    def find(self, name: str) -> list[str]:
        """Returns who goes by this name or, if nobody does, by it with or without accents."""
        index, key = self._indexed(), name_key(name)
        if found := index.by_own_name.get(key) or index.by_other_name.get(key):
            return list(found)
        alike = index.by_letters.get(_letters(name), ())
        return list(dict.fromkeys(x for known, x in alike if names.is_spelling_of(name, known)))

    def all_names(self) -> list[tuple[str, str]]:
        """Returns each name of each person, and of what they merged, with their id.

        A name never means a house bot, since Mr Liška is not Liška.
        """
        pairs = (
            (name, self.people.survivor(id_).id)
            for id_, named in self.named.items()
            if self.people.records[id_].player not in HOUSE_BOTS
            for name in (named.name, named.shown, self.accounts[self.people.records[id_].player])
        )
        return [pair for pair in dict.fromkeys(pairs) if self.named[pair[1]].name != ERASED_NAME]

    def _indexed(self) -> _Index:
        """It is no `cached_property`, whose lock in Python 3.11 would make the loop wait."""
        if self._index is None:
            index = _Index(defaultdict(dict), defaultdict(dict), defaultdict(dict))
            for name, id_ in self.all_names():
                own = name in (self.named[id_].shown, self.named[id_].name)
                (index.by_own_name if own else index.by_other_name)[name_key(name)][id_] = None
                index.by_letters[_letters(name)][name, id_] = None
            self._index = index
        return self._index

    def _tell_apart(self, namesakes: list[str], taken: set[str]) -> None:
        """Adds a club that only one of them has. Of the rest, all but the first get a number."""
        clubs = Counter(name_key(self.named[id_].club or "") for id_ in namesakes)
        numbers = count(1)
        for id_ in namesakes:
            name, club = self.named[id_].name, self.named[id_].club
            if club and clubs[name_key(club)] == 1 and name_key(f"{name} ({club})") not in taken:
                shown = f"{name} ({club})"
            else:
                free = (n for n in numbers if name_key(f"{name} ({n})") not in taken)
                shown = name if (number := next(free)) == 1 else f"{name} ({number})"
            self.named[id_] = replace(self.named[id_], shown=shown)


@dataclass
class Directories:
    """Keeps each competition's directory until its people or any account change."""

    database: Database
    leagues: LeagueStreams
    players: Players

    def __post_init__(self) -> None:
        self._labels = BoundedCache[str, Label | None](_CACHED_LABELS)
        self._directories = SharedWork[str, Directory](
            _PEOPLE_KEPT, lambda x: min(20 + len(x.named), _PEOPLE_KEPT)
        )

    async def owner(self, competition: Competition) -> Competition:
        """Returns what holds the competition's people: its league, or else itself."""
        league = competition.plan.league if isinstance(competition, Tournament) else None
        return await self.leagues.get(league) if league else competition

    async def version(self, competition: Competition) -> Hashable:
        """Returns what changes whenever a name in the competition may."""
        return (await self.owner(competition)).people.seq, self.players.names_version

    async def of(self, owner: Competition) -> Directory:
        """Returns the directory. Readers who come while it is being built wait for that one."""
        version = owner.people.seq, self.players.names_version
        return await self._directories.get(owner.id, partial(self._build, owner), version)

    async def entrants(self, tournament: Tournament, ids: Iterable[str]) -> dict[str, Named]:
        """Returns the names of the people whose records these are."""
        owner = await self.owner(tournament)
        directory, named = await self.of(owner), dict[str, Named]()
        async for part in in_slices([*ids], 2 * PEOPLE_PER_QUERY):
            if isinstance(owner, Tournament):
                named |= {id_: directory.whole(id_) for id_ in part}
                continue
            members = {id_: owner.record(tournament.entrants[id_].member or "") for id_ in part}
            # The first release made a league's record only when its entrant was seated.
            unrecorded = {x: tournament.entrants[x].player for x in part if not members[x]}
            own = await self.players.names(unrecorded.values())
            named |= {
                id_: directory.whole(x.id) if x else Named(*2 * (own[unrecorded[id_]],))
                for id_, x in members.items()
            }
        return named

    def forget(self, ids: Iterable[str] | None) -> None:
        """Drops labels that have been erased, or with None all labels."""
        for id_ in list(self._labels) if ids is None else ids:
            self._labels.pop(id_, None)

    async def _build(self, owner: Competition) -> Directory:
        current, accounts = dict[str, Label | None](), dict[str, str]()
        async for records in in_slices([*owner.people.records.values()], PEOPLE_PER_QUERY):
            current |= await self._read(person.labels[-1] for person in records if person.labels)
            accounts |= await self.players.names(
                {player for person in records for player in (person.player, person.first_player)}
            )
        return await by_size(
            len(accounts), lambda: Directory(owner.people, current, accounts, _absent(owner))
        )

    async def _read(self, ids: Iterable[str]) -> dict[str, Label | None]:
        wanted, version = list(ids), self.players.names_version
        found = {id_: self._labels[id_] for id_ in wanted if id_ in self._labels}
        if unknown := [id_ for id_ in wanted if id_ not in found]:
            read = await labels.read(self.database, unknown)
            for id_ in unknown:
                found[id_] = read.get(id_)
                if version == self.players.names_version:  # else it may have been erased meanwhile
                    self._labels.put(id_, found[id_])
        return found


def _absent(owner: Competition) -> set[str]:
    if isinstance(owner, League):
        return set()
    removed = (id_ for id_, entrant in owner.entrants.items() if entrant.status == "removed")
    return {id_ for id_ in removed if owner.whole(id_).status == "removed"}


def matching(named: Mapping[str, Named], text: str) -> set[str]:
    """Returns who has the text in their name or club, without regard to case or accents."""
    wanted = _letters(text)
    return {id_ for id_, x in named.items() if wanted in _letters(f"{x.shown} {x.club or ''}")}


def club_key(club: str) -> str:
    """Returns a key that is equal for the spellings of one club."""
    return _letters(club) or club


@lru_cache(_CACHED_LABELS)
def _letters(name: str) -> str:
    return " ".join(names.plain_words(name))
