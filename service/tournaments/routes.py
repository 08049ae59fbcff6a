"""The routes that set a tournament up: its plan, its staff and its entrants."""

from domain.staff import RemoveFromStaff
from domain.tournament.commands import EndTournament
from service.http import limits
from service.http.call import Call, Nothing, Upload
from service.http.endpoint import Endpoints
from service.http.paging import RankQuery
from service.tournaments import replies as r
from service.tournaments import schemas as s

routes = Endpoints("Tournaments", scope="organise")


@routes("POST", "/v1/tournaments", status=201, also=[404], limit=limits.CREATING)
async def create_tournament(call: Call, player: str, body: s.NewTournament) -> r.TournamentDetails:
    """Create a tournament, as its organiser."""
    state = await call.node.tournament_commands.create(call.actor, body)
    return await call.node.tournament_queries.details(state, player)


@routes("GET", "/v1/tournaments", also=[404])
async def list_tournaments(
    call: Call, player: str | None, query: s.TournamentsQuery
) -> r.TournamentList:
    """List the public tournaments, your own, or a league's: an invited one's, if you are in it."""
    return await call.node.tournament_queries.listing(
        call.required(player) if query.mine else player, query
    )


@routes("GET", "/v1/tournaments/{tournament}")
async def get_tournament(call: Call, player: str | None, tournament: str) -> r.TournamentDetails:
    """See a tournament, and where you sit in it."""
    return await call.node.tournament_queries.details(
        tournament, player, show_invite=bool(call.organising(player))
    )


@routes("PATCH", "/v1/tournaments/{tournament}")
async def change_tournament(
    call: Call, player: str, tournament: str, body: s.Changes
) -> r.TournamentDetails:
    """As an organiser: change the name or the plan."""
    state = await call.node.tournament_commands.change(tournament, call.actor, body)
    return await call.node.tournament_queries.details(state, player)


@routes("POST", "/v1/tournaments/{tournament}/finish")
async def finish_tournament(
    call: Call, player: str, tournament: str, body: Nothing
) -> r.TournamentDetails:
    """As an organiser: end it after the rounds played so far."""
    state = await call.node.tournament_commands.give(tournament, call.actor, EndTournament())
    return await call.node.tournament_queries.details(state, player)


@routes("PUT", "/v1/tournaments/{tournament}/staff/{member}")
async def appoint_to_tournament(
    call: Call, player: str, tournament: str, member: str, body: s.Appointment
) -> r.TournamentDetails:
    """As an organiser: make a player a co-organiser or a referee.

    So can its league's organisers, and an operator once all its own are erased or banned.
    """
    state = await call.node.tournament_commands.appoint(tournament, call.actor, member, body.role)
    return await call.node.tournament_queries.details(state, player)


@routes("DELETE", "/v1/tournaments/{tournament}/staff/{member}", also=[403, 422])
async def release_from_tournament(
    call: Call, player: str, tournament: str, member: str
) -> r.TournamentDetails:
    """As an organiser: take a player off the staff."""
    state = await call.node.tournament_commands.give(
        tournament, call.actor, RemoveFromStaff(member)
    )
    return await call.node.tournament_queries.details(state, player)


@routes("POST", "/v1/tournaments/{tournament}/entrants", status=201, scope="read")
async def add_entrant(
    call: Call, player: str, tournament: str, body: s.NewEntrant
) -> r.EntrantView:
    """Enter yourself or, as an organiser, someone else."""
    call.need("organise" if body.name or body.player else "play")
    state, entrant = await call.node.tournament_commands.enter(tournament, call.actor, body)
    return await call.node.tournament_queries.entrant(state, call.organising(player), entrant)


@routes("GET", "/v1/tournaments/{tournament}/entrants")
async def list_entrants(
    call: Call, player: str | None, tournament: str, query: RankQuery
) -> r.EntrantList:
    """List the entrants, in order of entry."""
    return await call.node.tournament_queries.entrants(tournament, call.organising(player), query)


@routes("PUT", "/v1/tournaments/{tournament}/entrants/{entrant}/status", scope="read")
async def set_entrant_status(
    call: Call, player: str, tournament: str, entrant: str, body: s.NewStatus
) -> r.EntrantView:
    """Withdraw or come back. The staff can do so for anyone, and disqualify."""
    own = await call.node.tournament_queries.entrant_of(tournament, player) == entrant
    call.need("play" if own else "organise")
    state = await call.node.tournament_commands.set_status(
        tournament, call.actor, entrant, body.status
    )
    return await call.node.tournament_queries.entrant(state, call.organising(player), entrant)


@routes("POST", "/v1/tournaments/{tournament}/roster", limit=limits.CREATING)
async def import_roster(
    call: Call, player: str, tournament: str, body: Upload, query: s.RosterQuery
) -> r.ImportedRoster:
    """As an organiser: enter everyone in a CSV, text or .xlsx file, or nobody."""
    roster, state, added = await call.node.tournament_commands.import_roster(
        tournament, call.actor, body.content, body.charset, query
    )
    return await call.node.tournament_queries.imported_roster(state, player, roster, added)


@routes(
    "POST",
    "/v1/claims",
    also=[404],
    headers=["Idempotency-Key"],
    scope="play",
    limit=limits.REGISTERING,
)
async def claim_place(call: Call, player: str | None, body: s.Claim) -> r.Claimed:
    """Take the place that an organiser made for you: under your token, or with a new one.

    Without a token, send a random `Idempotency-Key` and keep it secret. If the reply is lost, only
    a request with that key can use the link again.
    """
    await call.check_key()
    return await call.node.claims.claim(body.code, player, call.sent_key())
