"""The link with which someone takes the place that an organiser made for them."""

from functools import partial

from domain.league import decide as league_rules
from domain.league.events import Event as LeagueEvent
from domain.league.state import League
from domain.refusal import Refusal
from domain.tournament import entries
from domain.tournament.events import Event
from domain.tournament.state import Tournament
from infra.ids import new_id
from infra.people import guests, tokens
from infra.people.players import Players
from infra.tables import competitions
from service.engine.competition import Competitions
from service.tournaments.director import Director
from service.tournaments.schemas import Claimed


class Claims:
    def __init__(
        self,
        tournaments: Competitions[Tournament, Event],
        leagues: Competitions[League, LeagueEvent],
        director: Director,
        players: Players,
    ) -> None:
        self._tournaments = tournaments
        self._leagues = leagues
        self._director = director
        self._players = players
        self._database = tournaments.streams.engine.database

    async def claim(self, code: str, player: str | None) -> Claimed:
        """With a token, the place moves to that player. Without one, the guest gets a token."""
        guest = await guests.behind(self._database, code)
        if guest is None:
            raise _no_such_link()
        claimant = player or guest
        account = await self._players.account(claimant)
        tournaments, leagues = [
            [
                listed.id
                for listed in await competitions.page(self._database, kind, guest, None, None)
            ]
            for kind in "tl"
        ]
        moves = []
        for id_ in tournaments:
            t = await self._tournaments.current(id_)
            entries.check_eligible(t, account)
            begun = await self._director.begun(t)
            if claimant != guest:
                in_tournament = partial(
                    entries.claim, guest=guest, account=account, begun=begun, new_id=new_id
                )
                in_tournament(t)  # any refusal must come before the link is spent
                moves.append(partial(self._tournaments.command, id_, claimant, in_tournament))
        league_moves = []
        for id_ in leagues if claimant != guest else ():
            in_league = partial(league_rules.claim, guest=guest, player=claimant)
            in_league(await self._leagues.current(id_))
            league_moves.append(partial(self._leagues.command, id_, claimant, in_league))

        places = await guests.take(
            self._database, guest, claimant, tournaments + leagues, signed_in=player is not None
        )
        if places is None:
            raise _no_such_link()
        for league_move in league_moves:
            await league_move()
        for move in moves:
            await self._director.open_tables((await move()).state.id)
        token = None if player else await tokens.issue_full(self._database, guest)
        tournaments, leagues = ([id_ for id_ in places if id_[0] == kind] for kind in "tl")
        return Claimed(claimant, await self._players.name(claimant), token, tournaments, leagues)


def _no_such_link() -> Refusal:
    return Refusal("not_found", "That link is wrong or has been used. Ask the organiser.")
