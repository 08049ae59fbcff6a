"""A person who answers an app's request, through the routes that the consent page uses."""

from urllib.parse import urlsplit

from tests.support.api import ok


def approve(api, player, *, url=None, user_code=None):
    """Approves an authorisation URL or a user code. For a URL, returns where the browser goes."""
    return ok(api.post("/v1/consents/approval", player, _request(url, user_code)))["redirect_to"]


def deny(api, *, url=None, user_code=None):
    """Refuses an authorisation URL or a user code. For a URL, returns where the browser goes."""
    return ok(api.post("/v1/consents/denial", None, _request(url, user_code)))["redirect_to"]


def _request(url, user_code):
    return {"query": urlsplit(url).query} if url else {"user_code": user_code}
