"""The server's own address, which OAuth calls its issuer."""

from service.http.request import ApiRequest


async def provide_issuer(request: ApiRequest) -> str:
    """Returns the address that the client used, with the prefix at which the app is mounted.

    Only `raw_path` keeps that prefix under every host: a Litestar mount sets no `root_path`.
    """
    path = request.scope["raw_path"].decode("latin-1")
    prefix = path.rpartition(request.scope["path_template"])[0].rstrip("/")
    return f"{request.base_url.scheme}://{request.base_url.netloc}{prefix}"
