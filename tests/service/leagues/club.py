"""A league over HTTP, and quick ways to results in it."""

from infra.stores.accounts import ReleasePlaces
from service.competitions.jobs import PassOnLinks, PassOnRole
from service.disputes.jobs import EnforceRuling
from service.games.jobs import ReportGame
from service.leagues.jobs import LeaveFixtures
from service.tournaments.jobs import AdvanceRound, DismissEntrant, OpenTables, ReportToLeague
from tests.support.api import Game, ok
from tests.support.postgres import sql
from tests.support.waiting import eventually


class Club:
    """Its members are named by single letters."""

    def __init__(self, api, database, members="abc", **charter):
        self.api, self._database = api, database
        self.host = api.player("Host")
        self.created = ok(api.post("/v1/leagues", self.host, {"name": "U Fera"} | charter))
        self.id = self.created["id"]
        self.path = f"/v1/leagues/{self.id}"
        self.players = {name: api.player(name) for name in members}
        for player in self.players.values():
            ok(self.post("members", player))

    def __getitem__(self, name):
        return self.players[name]

    def post(self, part, player, body=None, **more):
        return self.api.post(f"{self.path}/{part}", player, body, **more)

    def ask(self, method, part="", body=None, **more):
        """As the host."""
        return self.api.request(
            method, f"{self.path}/{part}".rstrip("/"), self.host, json=body, **more
        )

    def member(self, name, **query):
        (member,) = [x for x in self.items("members", self.host, **query) if x["name"] == name]
        return member

    def table(self, **query):
        """Each member's points, by the name that the league knows them by."""
        return {row["name"]: row["points_exact"] for row in self.items("table", **query)}

    def settle(self):
        """Waits until all results have been passed on."""
        jobs = [EnforceRuling, ReportGame, OpenTables, DismissEntrant, AdvanceRound, ReportToLeague]
        kinds = [job.kind for job in (*jobs, ReleasePlaces, LeaveFixtures, PassOnLinks, PassOnRole)]
        eventually(lambda: not sql(self._database, "SELECT FROM jobs WHERE kind = ANY($1)", kinds))

    def items(self, part, player=None, **query):
        self.settle()
        return ok(self.api.get(f"{self.path}/{part}", player, **query))["items"]

    def points(self, **query):
        return {row["player"]["name"]: row["points_exact"] for row in self.items("table", **query)}

    def ratings(self):
        return {row["player"]["name"]: (row["mu"], row["sigma"]) for row in self.items("ratings")}

    def debts(self, **query):
        debts = self.items("debts", **query)
        return sorted(debt["debtor"]["name"] + ">" + debt["creditor"]["name"] for debt in debts)

    def pay(self, debt, player, paid=True):
        path = f"/v1/debts/{debt['id']}/payment"
        return self.api.request("PUT", path, player, json={"paid": paid})

    def statistics(self, name, **query):
        return ok(self.api.get(f"/v1/players/{self[name].id}/statistics", **query))

    def game(self, seats="abc", **settings):
        players = [self[name] for name in seats]
        return self.api.game(len(seats), players=players, **{"league": self.id} | settings)

    def match(self, order="abc", **settings):
        """A game of three that ends in that order."""
        game = self.game(order, **settings)
        finish(game)
        self.settle()
        return game

    def announce(self, **plan):
        """Of one round with real cards, and nobody in it."""
        body = {"name": "Evening", "format": "swiss", "rounds": 1, "venue": "offline"} | plan
        return Event(
            self, ok(self.api.post("/v1/tournaments", self.host, body | {"league": self.id}))
        )

    def tournament(self, names, **plan):
        """The same, with these people seated."""
        t = self.announce(**plan)
        t.roster = ok(t.upload(names))
        ok(self.api.post(f"{t.path}/rounds", self.host))
        return t

    def evening(self, order, **plan):
        t = self.tournament(order, **plan)
        t.result(order)
        self.settle()
        return t

    def fixtures(self, **plan):
        body = {"name": "Spring", "rounds": 1, "pause_seconds": 0} | plan
        return Event(self, ok(self.post("fixtures", self.host, body)))


class Event:
    """One of the league's tournaments, or its fixtures."""

    def __init__(self, club, details):
        self.club, self.api, self.path = club, club.api, f"/v1/tournaments/{details['id']}"

    def ask(self, method, part="", body=None, **more):
        """As the host."""
        path = f"{self.path}/{part}".rstrip("/")
        return self.api.request(method, path, self.club.host, json=body, **more)

    def upload(self, rows, header="Name", **query):
        return self.ask("POST", "roster", content="\n".join([header, *rows]), params=query)

    def entrants(self):
        return {x["name"]: x for x in ok(self.ask("GET", "entrants"))["items"]}

    def details(self):
        return ok(self.api.get(self.path))

    def tables(self, round_=1):
        return ok(self.api.get(f"{self.path}/rounds/{round_}"))["tables"]

    def result(self, order, round_=1, places=None, reporter=None):
        """Whoever sat at that table and is not named was absent."""
        (table,) = [table for table in self.tables(round_) if order[0] in table["names"]]
        ids = dict(zip(table["names"], table["entrants"], strict=True))
        given = dict(zip(map(ids.pop, order), places or range(1, 6), strict=False))
        path, body = (
            f"{self.path}/tables/{table['id']}",
            {"places": given, "absent": [*ids.values()]},
        )
        if reporter:
            ok(self.api.post(f"{path}/reports", reporter, body))
        else:
            ok(self.api.request("PUT", f"{path}/result", self.club.host, json=body))
        return path


def game_at(club, table):
    return Game(club.api, table["game"], [club[name] for name in table["names"]])


def commit_fault(game, seat):
    """Draws out of turn."""
    if (view := game.view(seat))["round"]["turn"] == seat:
        ok(game.send(seat, "stand" if view["you"]["legal"]["stand"] else "draw"))
    ok(game.send(seat, "draw"))


def finish(game, order=(0, 1, 2)):
    """The winner catches the second in a fault, twice. Then the last of the three resigns."""
    first, second, last = order
    for _ in range(2):
        commit_fault(game, second)
        ok(game.send(first, "challenge", seat=second))
    places = ok(game.send(last, "resign"))["view"]["result"]["places"]
    assert [places[seat] for seat in order] == [1, 2, 3]


def rule(game, referee, verdict, dispute=None, **fields):
    dispute = dispute or ok(game.dispute(0))
    ok(game.rule(referee, dispute, verdict, **fields))
    return dispute
