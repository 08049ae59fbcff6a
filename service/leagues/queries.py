"""Builds the replies about leagues and their members."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial

from domain.game.view import Player
from domain.league.state import League
from infra.database import Database
from infra.projections.game_selection import PUBLIC
from infra.stores import texts
from infra.stores.invite_codes import InviteCodes
from infra.stores.players import Players
from service.competitions.directory import Directories
from service.competitions.queries import PeopleQueries, encoded_page, listed, staff_list
from service.competitions.reader import Reader
from service.competitions.schemas import NamedId
from service.engine.long_work import by_size
from service.engine.shared_work import SharedReads
from service.http.paging import PageQuery, cut_ranks
from service.http.prepared import Prepared, prepare
from service.leagues import schemas as s
from service.leagues.aggregate import LEAGUES
from service.leagues.exports import sheets
from service.locales.catalogues import Language
from service.stream_types import LeagueStreams

_ANYONE = Reader(None, "")


@dataclass
class LeagueQueries:
    """A `League | str` is either the state that a command returned, or an id to look up."""

    database: Database
    leagues: LeagueStreams
    players: Players
    invites: InviteCodes
    directories: Directories
    people: PeopleQueries

    def __post_init__(self) -> None:
        self._lists = SharedReads[Hashable, Prepared]()

    async def details(
        self, league: League | str, viewer: str | None, show_invite: bool = True
    ) -> s.LeagueDetails:
        league = await self.leagues.get(league) if isinstance(league, str) else league
        settings, role = league.settings, league.staff.get(viewer or "")
        own = league.people.held_by(viewer)
        show_invite = show_invite and role == "organiser"
        ids = filter(None, [league.id, settings.place, settings.description])
        written = await texts.read(self.database, ids)
        return s.LeagueDetails(
            id=league.id,
            name=written.get(league.id, ""),
            public=settings.public,
            signup=settings.signup,
            divisions=settings.divisions,
            best_of=settings.best_of,
            movers=settings.movers,
            rules=settings.rules,
            season=league.season,
            members=len(league.members),
            staff=await staff_list(self.players, league.staff),
            role=role,
            division=league.division_of(viewer),
            invite=await self.invites.code(league.id) if show_invite else None,
            member=own.id if own else None,
            requests=await self._requests(league, None if role else own.id if own else ""),
            cancelled=league.cancelled,
            seq=league.seq,
            place=written.get(settings.place or ""),
            description=written.get(settings.description or ""),
        )

    async def listing(self, player: str | None, query: PageQuery) -> s.LeagueList:
        """Lists the player's leagues or, with None, the public ones."""
        page = await listed(self.database, LEAGUES.kind, player or PUBLIC, query, s.ListedLeague)
        return s.LeagueList(*page)

    async def members(self, id_: str, reader: Reader, query: s.MembersQuery) -> Prepared:
        """Returns an encoded `MemberList`. It is the same for all but the staff."""
        staff = (await self.leagues.get(id_)).staff
        reader = reader if reader.organiser in staff else _ANYONE
        encode = partial(self._member_list, id_, reader, query, encoded_page)
        return await self._lists.get((id_, reader, query), encode)

    async def members_sheet(self, id_: str, language: Language) -> Prepared:
        query, write = (
            s.MembersQuery(limit=sheets.EVERYONE),
            partial(sheets.members, language=language),
        )
        encode = partial(self._member_list, id_, _ANYONE, query, write)
        return await self._lists.get((id_, language.code), encode)

    async def member(self, league: League | str, reader: Reader, id_: str) -> s.Member:
        league = await self.leagues.get(league) if isinstance(league, str) else league
        return (await self._members(league, reader, [league.counts_for(league.find(id_).id)]))[0]

    async def is_own(self, id_: str, player: str, member: str) -> bool:
        return member in (player, (await self.leagues.get(id_)).people.of_player.get(player))

    async def _member_list(
        self,
        id_: str,
        reader: Reader,
        query: s.MembersQuery,
        encode: Callable[[s.MemberList], bytes],
    ) -> Prepared:
        league = await self.leagues.get(id_)
        ids, next_ = await by_size(len(league.people.records) // 10, _page, league, query)
        members = await self._members(league, reader, ids)
        return await prepare(await by_size(len(ids), encode, s.MemberList(members, next_)))

    async def _members(self, league: League, reader: Reader, ids: Sequence[str]) -> list[s.Member]:
        people = [league.people.records[id_] for id_ in ids]
        views = await self.people.views(league, people, reader)
        accounts = (await self.directories.of(league)).accounts
        members = (
            s.Member(
                **view,
                player=Player(person.player, accounts[person.player]),
                division=league.last_division(person.id),
                now=person.id in league.members,
            )
            for person, view in zip(people, views, strict=True)
        )
        return await by_size(len(ids), lambda: list(members))

    async def _requests(self, league: League, only: str | None) -> list[s.PlaceRequest]:
        pairs = [pair for pair in league.people.requests.items() if only in (None, pair[0])]
        named = (await self.directories.of(league)).named if pairs else {}
        return [s.PlaceRequest(*(NamedId(x, named[x].shown) for x in pair)) for pair in pairs]


def _page(league: League, query: s.MembersQuery) -> tuple[list[str], str | None]:
    ids = list(league.members)
    if query.former:
        records = league.people.records.values()
        ids = [x.id for x in records if not x.merged_into and x.id not in league.members]
    page, next_ = cut_ranks(ids, query)
    return [id_ for _, id_ in page], next_
