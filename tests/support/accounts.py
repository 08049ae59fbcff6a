"""Players who can sign in."""

import secrets

from tests.support.api import ok

PASSWORD = "correct horse"


def new_login():
    return f"vera-{secrets.token_hex(5)}"


def set_login(api, player, login, password=PASSWORD, **fields):
    return api.put("/v1/players/me/login", player, {"login": login, "password": password, **fields})


def with_login(api, name="Věra"):
    """A player, and their login."""
    player, login = api.player(name), new_login()
    ok(set_login(api, player, login))
    return player, login


def sign_in(api, login, password=PASSWORD, **more):
    return api.post("/v1/sessions", body={"login": login, "password": password}, **more)


def me(api, player):
    return api.get("/v1/players/me", player)
