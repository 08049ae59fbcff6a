"""Another ASGI app, with Fero's mounted at /fero. A mount gets no lifespan, so the host runs it."""

from litestar import Litestar, asgi, get

from service.app import create_app


@get("/")
async def home() -> str:
    return "The club's own page"


def create_host():
    fero = create_app()
    mount = asgi("/fero", is_mount=True, copy_scope=True)(fero)
    return Litestar([home, mount], lifespan=[lambda _: fero.lifespan()])
