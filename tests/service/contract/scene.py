"""The people and things that roles.txt names. Each is made when it is first asked for."""

import secrets
from functools import cached_property
from string import Template

from tests.domain.table import secret
from tests.support.api import Player, ok
from tests.support.operators import new_operator
from tests.support.waiting import eventually

PASSWORD = "seven of bells"


class Scene:
    def __init__(self, api, database):
        self.api, self._database = api, database
        self._people = {}

    def person(self, role):
        if role not in self._people:
            self._people[role] = (
                new_operator(self.api, self._database)
                if role == "operator"
                else self.api.player(role)
            )
        return self._people[role]

    def with_scope(self, role, scope):
        token = self._do(role, "POST", "/v1/tokens", name="An app", scopes=[scope])
        return Player(self.person(role).id, role, token["token"])

    def fill(self, text):
        template = Template(text)
        return template.substitute({n: getattr(self, n) for n in template.get_identifiers()})

    def _do(self, role, method, path, /, **body):
        return ok(self.api.request(method, path, self.person(role), json=body, check=False))

    def _get(self, role, path):
        return ok(self.api.request("GET", path, self.person(role), check=False))

    # People

    @property
    def player(self):
        return self.person("player").id

    @property
    def referee(self):
        return self.person("referee").id

    @property
    def fellow(self):
        """Plays wherever the player does, as does a third."""
        return self.person("fellow").id

    @cached_property
    def free_login(self):
        return secrets.token_hex(8)

    @cached_property
    def login(self):
        login = secrets.token_hex(8)
        self._do("fellow", "PUT", "/v1/players/me/login", login=login, password=PASSWORD)
        return login

    @cached_property
    def token(self):
        return self._do("player", "POST", "/v1/tokens", name="An app", scopes=["read"])["id"]

    app_query = (
        "response_type=code&client_id=App&redirect_uri=https://app.example/"
        f"&code_challenge_method=S256&code_challenge={'c' * 43}"
    )

    # Games

    @cached_property
    def waiting(self):
        return self._do("player", "POST", "/v1/games", seats=3)["id"]

    @cached_property
    def invite(self):
        return self._get("player", f"/v1/games/{self.waiting}")["invite"]

    entropy, _entropy_hash = secret(0)

    @cached_property
    def short(self):
        """Three of its four seats are taken, and the player has committed to entropy."""
        game = self._do("player", "POST", "/v1/games", seats=4, entropy_hash=self._entropy_hash)
        self._do("player", "POST", f"/v1/games/{game['id']}/bots", count=2)
        return game["id"]

    @cached_property
    def revealing(self):
        return self._do("player", "POST", f"/v1/games/{self.short}/start")["id"]

    @cached_property
    def invited_to(self):
        game = self._do("fellow", "POST", "/v1/games", seats=3)["id"]
        self._do("fellow", "POST", f"/v1/games/{game}/invitations", player=self.player)
        return game

    @cached_property
    def public(self):
        return self._do("fellow", "POST", "/v1/games", seats=3, public=True)["id"]

    @cached_property
    def running(self):
        return self._tournament_game()

    @cached_property
    def paused(self):
        self._do("referee", "POST", f"/v1/games/{self.running}/pause")
        return self.running

    @cached_property
    def finished(self):
        self._do("fellow", "POST", f"/v1/games/{self.running}/commands", type="resign")
        return self.running

    @cached_property
    def friendly(self):
        """Over, and in no tournament."""
        for role in "fellow", "third":
            self._do(role, "POST", f"/v1/games/{self.waiting}/join", invite=self.invite)
        self._do("fellow", "POST", f"/v1/games/{self.waiting}/commands", type="resign")
        return self.waiting

    @cached_property
    def share(self):
        return self._share["id"]

    @cached_property
    def share_code(self):
        return self._share["code"]

    @cached_property
    def _share(self):
        return self._do("player", "POST", f"/v1/games/{self.finished}/shares")

    @cached_property
    def dispute(self):
        path = f"/v1/games/{self.finished}/disputes"
        return self._do("player", "POST", path, event=1, reason="I did call.")["id"]

    def _tournament_game(self):
        tournament = self._entered(self._tournament(turn_seconds=None, pause_seconds=0))
        game = self._seat(tournament)["game"]
        for role in "player", "fellow", "third":
            self._do(role, "POST", f"/v1/games/{game}/join")
        return game

    # Tournaments

    @cached_property
    def empty(self):
        return self._tournament()

    @cached_property
    def by_invite(self):
        return self._tournament(signup="invited")

    @cached_property
    def claim(self):
        path = f"/v1/tournaments/{self.empty}/entrants"
        return self._do("organiser", "POST", path, name="A guest")["claim"]["code"]

    @cached_property
    def unseated(self):
        return self._entered(self._tournament(venue="offline"))

    @cached_property
    def evening(self):
        """With real cards, and one table seated."""
        assert self._table["number"] == 1
        return self.unseated

    @cached_property
    def played(self):
        path = f"/v1/tournaments/{self.evening}/tables/{self.table}/result"
        self._do("organiser", "PUT", path, places=self._places)
        return self.evening

    @property
    def table(self):
        return self._table["id"]

    @property
    def entrant(self):
        return self._entrant("player")

    @property
    def rival(self):
        return self._entrant("fellow")

    @property
    def third(self):
        return self._entrant("third")

    @cached_property
    def reported(self):
        path = f"/v1/tournaments/{self.evening}/tables/{self.table}/reports"
        self._do("fellow", "POST", path, places=self._places)
        return self.table

    @cached_property
    def penalty(self):
        path = f"/v1/tournaments/{self.evening}/penalties"
        return self._do("referee", "POST", path, entrant=self.entrant, points=1, reason="Late")[
            "id"
        ]

    @cached_property
    def debt(self):
        """Owed to the player."""
        assert self.played
        return eventually(lambda: self._get("player", "/v1/debts")["items"])[0]["id"]

    @property
    def _places(self):
        return {self.entrant: 1, self.rival: 2, self.third: 3}

    @cached_property
    def _table(self):
        return self._seat(self.unseated)

    def _entrant(self, name):
        return self._table["entrants"][self._table["names"].index(name)]

    def _tournament(self, **plan):
        plan = {"name": "Cup", "format": "swiss", "rounds": 2} | plan
        id_ = self._do("organiser", "POST", "/v1/tournaments", **plan)["id"]
        self._do("organiser", "PUT", f"/v1/tournaments/{id_}/staff/{self.referee}", role="referee")
        return id_

    def _entered(self, tournament):
        for role in "player", "fellow", "third":
            self._do(role, "POST", f"/v1/tournaments/{tournament}/entrants")
        return tournament

    def _seat(self, tournament):
        return self._do("organiser", "POST", f"/v1/tournaments/{tournament}/rounds")["tables"][0]

    # Leagues and webhooks

    @cached_property
    def league(self):
        id_ = self._do("organiser", "POST", "/v1/leagues", name="League")["id"]
        for role in "player", "fellow", "third":
            self._do(role, "POST", f"/v1/leagues/{id_}/members")
        return id_

    @cached_property
    def co_organiser(self):
        self._do("organiser", "PUT", f"/v1/leagues/{self.league}/organisers/{self.fellow}")
        return self.fellow

    @cached_property
    def quiet(self):
        """A league in which nothing ever happens, so that no webhook is ever sent."""
        return self._do("organiser", "POST", "/v1/leagues", name="Quiet")["id"]

    @cached_property
    def webhook(self):
        hook = {"source": self.quiet, "url": "https://receiver.invalid"}
        return self._do("organiser", "POST", "/v1/webhooks", **hook)["id"]
