"""An app that speaks OAuth by hand, so that a test can get any part of it wrong."""

import secrets
from dataclasses import replace
from urllib.parse import parse_qsl, urlencode, urlsplit

from authlib.oauth2.rfc7636 import create_s256_code_challenge

from tests.support.api import ok
from tests.support.oauth import approve

REDIRECT = "https://club.example/back"
DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code"


class App:
    def __init__(self, api, client_id="Club scores"):
        self.api, self.client_id = api, client_id
        self.verifier = secrets.token_urlsafe(32)

    def url(self, **changes):
        sent = {
            "response_type": "code",
            "client_id": self.client_id,
            "redirect_uri": REDIRECT,
            "code_challenge": create_s256_code_challenge(self.verifier),
            "code_challenge_method": "S256",
        }
        return f"/oauth/authorize?{urlencode(_given(sent | changes))}"

    def code(self, player, **changes):
        return query_of(approve(self.api, player, url=self.url(**changes)))["code"]

    def exchange(self, code, /, **changes):
        sent = {"code": code, "redirect_uri": REDIRECT, "code_verifier": self.verifier}
        return self.send("token", **{"grant_type": "authorization_code"} | sent | changes)

    def sign_in(self, player, scope=None):
        """The same player, with the app's token."""
        token = ok(self.exchange(self.code(player, scope=scope)))["access_token"]
        return replace(player, token=token)

    def device(self, **fields):
        return ok(self.send("device", **fields))

    def poll(self, device, **changes):
        sent = {"grant_type": DEVICE_GRANT, "device_code": device["device_code"]}
        return self.send("token", **sent | changes)

    def send(self, endpoint, **fields):
        form = _given({"client_id": self.client_id} | fields)
        return self.api.request("POST", f"/oauth/{endpoint}", data=form)


def query_of(url):
    return dict(parse_qsl(urlsplit(url).query))


def error(reply, status=400):
    """The name of an error, which must be in OAuth's format."""
    assert (reply.status_code, reply.headers["content-type"]) == (status, "application/json")
    assert reply.json().keys() <= {"error", "error_description"}
    assert all(" " <= c <= "~" and c not in '"\\' for c in "".join(reply.json().values()))
    return reply.json()["error"]


def _given(fields):
    return {name: value for name, value in fields.items() if value is not None}
