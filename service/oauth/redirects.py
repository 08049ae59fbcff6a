"""Where an app may have the browser sent back to (RFC 9700 and RFC 8252)."""

import re
from urllib.parse import urlencode

LONGEST = 1000

# Stricter than a URL parser, so that a browser cannot find another host in it than we show.
_HOST = r"[a-z0-9_-]+(?:\.[a-z0-9_-]+)*\.?|\[[0-9a-f:]+\]"
_LOOPBACK = r"localhost|127\.0\.0\.1|\[::1\]"
_ORIGIN = rf"(?:https://(?:{_HOST})|http://(?:{_LOOPBACK}))(?::(?P<port>\d{{1,5}}))?(?=[/?]|\Z)"
_PRIVATE_SCHEME = r"[a-z][a-z0-9+-]*(?:\.[a-z0-9+-]+)+:(?=/)"
_REDIRECT = re.compile(
    rf"(?P<site>{_ORIGIN}|{_PRIVATE_SCHEME})[\w.~:/?@!$&'()*+,;=%\[\]-]*", re.ASCII | re.IGNORECASE
)


def site_of(redirect_uri: str) -> str | None:
    """Returns who receives a redirect: an origin, or a scheme such as `cz.example.app:`.

    Returns None for a redirect that is not allowed.
    """
    match = _REDIRECT.fullmatch(redirect_uri) if len(redirect_uri) <= LONGEST else None
    return match["site"].lower() if match and int(match["port"] or 0) < 2**16 else None


def with_parameters(redirect_uri: str, **parameters: str | None) -> str:
    """Adds the parameters that have a value, and leaves the app's own query as it is spelt."""
    query = urlencode({name: value for name, value in parameters.items() if value})
    return f"{redirect_uri}{'&' if '?' in redirect_uri else '?'}{query}"
