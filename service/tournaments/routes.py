"""The routes that set a tournament up: its plan, its staff and its entrants."""

import asyncio
from functools import partial

from msgspec.structs import replace

from domain.refusal import Refusal
from domain.staff import appoint, check_organiser
from domain.tournament import rounds
from domain.tournament.events import Event
from domain.tournament.state import Tournament
from infra.projections.game_listings import PUBLIC
from service.http import limits
from service.http.call import Call, Nothing, Upload
from service.http.endpoint import Endpoints
from service.http.paging import RankQuery, cut_ranks
from service.spreadsheets.roster import read_roster
from service.tournaments import schemas as s
from service.tournaments import views as v
from service.tournaments.commands import added_in

routes = Endpoints("Tournaments", scope="organise")


@routes("POST", "/v1/tournaments", status=201, also=[404], limit=limits.CREATING)
async def create_tournament(call: Call, player: str, body: s.NewTournament) -> v.TournamentDetails:
    """Create a tournament, as its organiser."""
    return await call.node.board.details(
        await call.node.organising.create(player, body, call.key), player
    )


@routes("GET", "/v1/tournaments", also=[404])
async def list_tournaments(
    call: Call, player: str | None, query: s.TournamentsQuery
) -> v.TournamentList:
    """List the public tournaments, your own, or a league's: an invited one's, if you are in it."""
    if query.league and not query.league.startswith("l_"):
        raise Refusal("malformed", "`league` must be the id of a league.")
    if query.league and not query.mine:
        league = await call.node.leagues.current(query.league)
        if league.charter.signup == "invited" and not league.includes(player):
            return v.TournamentList([], None)  # entering one would be a way in
    list_ = call.required(player) if query.mine else query.league or PUBLIC
    return await call.node.board.listing(list_, query)


@routes("GET", "/v1/tournaments/{tournament}")
async def get_tournament(call: Call, player: str | None, tournament: str) -> v.TournamentDetails:
    """See a tournament, and where you sit in it."""
    details = await call.node.board.details(await call.node.tournaments.current(tournament), player)
    return details if call.organising(player) else replace(details, invite=None)


@routes("PATCH", "/v1/tournaments/{tournament}")
async def change_tournament(
    call: Call, player: str, tournament: str, body: s.Changes
) -> v.TournamentDetails:
    """As an organiser: change the name or the plan."""
    t = await call.node.organising.change(tournament, player, body, call.key)
    return await call.node.board.details(t, player)


@routes("POST", "/v1/tournaments/{tournament}/finish")
async def finish_tournament(
    call: Call, player: str, tournament: str, body: Nothing
) -> v.TournamentDetails:
    """As an organiser: end it after the rounds played so far."""

    def end(t: Tournament) -> list[Event]:
        check_organiser(t.staff, player)
        return rounds.end(t)

    update = await call.node.tournaments.command(tournament, player, end, call.key)
    return await call.node.board.details(update.state, player)


@routes("PUT", "/v1/tournaments/{tournament}/staff/{member}")
async def appoint_to_tournament(
    call: Call, player: str, tournament: str, member: str, body: s.Appointment
) -> v.TournamentDetails:
    """As an organiser: make a player a co-organiser or a referee.

    So can its league's organisers, and an operator once all its own are erased or banned.
    """
    await call.node.players.account(member)
    t = await call.node.tournaments.current(tournament)
    gone = await call.node.departures.stood_in_for(t.staff, player, t.plan.league)
    change = partial(appoint, by=player, player=member, role=body.role, in_place_of=gone)
    update = await call.node.tournaments.command(tournament, player, change)
    return await call.node.board.details(update.state, player)


@routes("DELETE", "/v1/tournaments/{tournament}/staff/{member}", also=[403, 422])
async def release_from_tournament(
    call: Call, player: str, tournament: str, member: str
) -> v.TournamentDetails:
    """As an organiser: take a player off the staff."""
    change = partial(appoint, by=player, player=member, role=None)
    update = await call.node.tournaments.command(tournament, player, change)
    return await call.node.board.details(update.state, player)


@routes("POST", "/v1/tournaments/{tournament}/entrants", status=201, scope="read")
async def add_entrant(
    call: Call, player: str, tournament: str, body: s.NewEntrant
) -> v.EntrantView:
    """Enter yourself or, as an organiser, someone else."""
    call.need("organise" if body.name or body.player else "play")
    t, entrant = await call.node.organising.enter(tournament, player, body, call.key)
    return (await call.node.board.entrants(t, call.organising(player), [entrant]))[0]


@routes("GET", "/v1/tournaments/{tournament}/entrants")
async def list_entrants(
    call: Call, player: str | None, tournament: str, query: RankQuery
) -> v.EntrantList:
    """List the entrants, in order of entry."""
    t = await call.node.tournaments.current(tournament)
    page, next_ = cut_ranks(list(t.entrants), query)
    return v.EntrantList(
        await call.node.board.entrants(t, call.organising(player), [id_ for _, id_ in page]), next_
    )


@routes("PUT", "/v1/tournaments/{tournament}/entrants/{entrant}/status", scope="read")
async def set_entrant_status(
    call: Call, player: str, tournament: str, entrant: str, body: s.NewStatus
) -> v.EntrantView:
    """Withdraw or come back. The staff can do so for anyone, and disqualify."""
    own = (await call.node.tournaments.current(tournament)).entrant_of.get(player) == entrant
    call.need("play" if own else "organise")
    t = await call.node.organising.set_status(tournament, player, entrant, body.status)
    return (await call.node.board.entrants(t, call.organising(player), [entrant]))[0]


@routes("POST", "/v1/tournaments/{tournament}/roster", limit=limits.CREATING)
async def import_roster(
    call: Call, player: str, tournament: str, body: Upload, query: s.RosterQuery
) -> v.ImportedRoster:
    """As an organiser: enter everyone in a CSV, text or .xlsx file, or nobody."""
    node = call.node
    check_organiser((await node.tournaments.current(tournament)).staff, player)
    roster = await asyncio.to_thread(partial(read_roster, body.content, body.charset, query.column))
    if query.preview:
        await node.organising.preview(tournament, player, roster.entries)
        rows = [v.RosterRow(None, entry.name, entry.row, None) for entry in roster.entries]
    else:
        update = await node.organising.add(tournament, player, roster.entries, call.key)
        added = await node.board.entrants(update.state, player, added_in(update))
        rows = [
            v.RosterRow(e.id, e.name, entry.row, e.claim)
            for e, entry in zip(added, roster.entries, strict=False)
        ]
    return v.ImportedRoster(rows, None, roster.columns, roster.encoding)


@routes(
    "POST",
    "/v1/claims",
    also=[404],
    headers=["Idempotency-Key"],
    scope="play",
    limit=limits.REGISTERING,
)
async def claim_place(call: Call, player: str | None, body: s.Claim) -> s.Claimed:
    """Take the place that an organiser made for you: under your token, or with a new one.

    Without a token, send a random `Idempotency-Key` and keep it secret. If the reply is lost, only
    a request with that key can use the link again.
    """
    await call.check_key()
    return await call.node.claims.claim(body.code, player, call.sent_key())
