"""A tournament as its organiser and its entrants reach it."""

from dataclasses import dataclass, field, replace

from tests.support.api import Api, Game, Player, ok
from tests.support.waiting import eventually

PLAN = {"name": "Friday", "format": "swiss", "rounds": 2, "venue": "offline", "pause_seconds": 0}
_ORGANISER = object()


def new_tournament(api, entrants=0, organiser=None, **plan):
    """With real cards unless told otherwise, and with that many players who entered themselves."""
    organiser = organiser or api.player("Organiser")
    tournament = Tournament(
        api, ok(api.post("/v1/tournaments", organiser, PLAN | plan))["id"], organiser
    )
    for number in range(entrants):
        tournament.enter(api.player(f"Entrant {number}"))
    return tournament


@dataclass(frozen=True)
class Tournament:
    """Requests are the organiser's, unless `by` names a player or None."""

    api: Api
    id: str
    organiser: Player
    players: dict = field(default_factory=dict)
    """By entrant."""

    @property
    def path(self):
        return f"/v1/tournaments/{self.id}"

    def on(self, api):
        return replace(self, api=api)

    def request(self, method, part="", body=None, by=_ORGANISER, **more):
        player = self.organiser if by is _ORGANISER else by
        return self.api.request(
            method, f"{self.path}/{part}".rstrip("/"), player, json=body, **more
        )

    def get(self, part="", **more):
        return ok(self.request("GET", part, **more))

    def post(self, part, body=None, **more):
        return self.request("POST", part, body or {}, **more)

    def enter(self, player):
        entrant = ok(self.post("entrants", by=player))["id"]
        self.players[entrant] = player
        return entrant

    def add(self, name):
        return ok(self.post("entrants", {"name": name}))

    def upload(self, content, key=None, headers=None, **query):
        return self.request(
            "POST", "roster", content=content, key=key, headers=headers, params=query
        )

    def appoint(self, role):
        player = self.api.player(role.title())
        ok(self.request("PUT", f"staff/{player.id}", {"role": role}))
        return player

    def set_status(self, entrant, status, **more):
        return self.request("PUT", f"entrants/{entrant}/status", {"status": status}, **more)

    def seat(self):
        return ok(self.post("rounds"))["tables"]

    def tables(self, number=1):
        return self.get(f"rounds/{number}")["tables"]

    def result(self, table, *places, **more):
        return self.request("PUT", f"tables/{table['id']}/result", by_seat(table, *places), **more)

    def report(self, table, seat, *places):
        player = self.players[table["entrants"][seat]]
        return self.post(f"tables/{table['id']}/reports", by_seat(table, *places), by=player)

    def game(self, table):
        """Its players are in the seats that were drawn."""
        return Game(self.api, table["game"], [self.players.get(id_) for id_ in table["entrants"]])

    def check_in(self, table, seats=None):
        game = self.game(table)
        for seat in range(len(game.players)) if seats is None else seats:
            ok(game.post("join", seat, check=False))
        return game

    def play(self, table):
        """All but the first two seats resign, so those two share first place."""
        game = self.check_in(table)
        for seat in range(2, len(game.players)):
            ok(game.send(seat, "resign"))
        return game

    def outcome(self, table, revision=0):
        """Waits for the result to arrive."""

        def arrived():
            tables = self.get(f"rounds/{table['round']}", check=False)["tables"]
            result = tables[table["number"] - 1]["result"]
            return result and result["revision"] >= revision and result

        return eventually(arrived)

    def standings(self):
        return self.get("standings")["items"]

    def points(self, table):
        """In all, of those at that table."""
        points = {row["entrant"]: row["points_exact"] for row in self.standings()}
        return [points[entrant] for entrant in table["entrants"]]


def by_seat(table, *places):
    """None is for the absent. With no places given, they finish in seat order."""
    given = dict(zip(table["entrants"], places or range(1, 6), strict=False))
    return {
        "places": {entrant: place for entrant, place in given.items() if place},
        "absent": [entrant for entrant, place in given.items() if not place],
    }
