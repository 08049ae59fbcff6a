"""The address at which a client reaches this app, which may be mounted under a prefix."""

from urllib.parse import quote

from service.http.dependencies import Connection


def mount_prefix(connection: Connection) -> str:
    """Returns what comes before the route in the path, such as `/fero`. At the root it is empty.

    Only `raw_path` keeps that under every host: a Litestar mount sets no `root_path`.
    """
    sent = _segments(quote(connection.scope.get("raw_path") or b"", safe="/%"))
    own = _segments(connection.scope["path_template"])
    return "".join(f"/{segment}" for segment in sent[: max(0, len(sent) - len(own))])


def site_url(connection: Connection) -> str:
    """Returns the address that the client used, with the prefix and without a final slash.

    X-Forwarded-Proto is believed from anyone, as Host is: it changes only the sender's own links.
    """
    base, encrypted = connection.base_url, connection.headers.get("x-forwarded-proto") == "https"
    return f"{'https' if encrypted else base.scheme}://{base.netloc}{mount_prefix(connection)}"


def _segments(path: str) -> list[str]:
    return [segment for segment in path.split("/") if segment]
