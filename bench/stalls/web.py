"""A room of phones that open the web client at once, with nothing in their caches."""

import asyncio
from pathlib import Path

from bench.stalls.stage import Case, Stage

_WEB = Path(__file__).parents[2] / "service/web"
_FIRST_SCREENS = "core", "shell", "home", "waiting", "cards", "vendor"
_PHONES = 200
_CONNECTIONS = 6
_GZIP = {"accept-encoding": "gzip"}


async def phones(stage: Stage) -> None:
    files = [file for folder in _FIRST_SCREENS for file in (_WEB / folder).rglob("*.js")]
    paths = ["/", "/web/catalogues", *(f"/web/{file.relative_to(_WEB)}" for file in files)]

    async def load(share: list[str]) -> None:
        for path in share:
            await stage.crowd.read(path, _GZIP)

    async def room() -> None:
        shares = [paths[first::_CONNECTIONS] for first in range(_CONNECTIONS)]
        await asyncio.gather(*map(load, shares * _PHONES))

    await stage.measure("Nothing", asyncio.sleep(1))
    await stage.measure(f"{_PHONES} phones load {len(paths)} files of the web client", room())
    references = ["/v1/rules", "/v1/cards", "/openapi.json"] * _PHONES
    await stage.measure(
        f"{_PHONES} readers each of the rules, the cards and the OpenAPI document",
        stage.crowd.read_all(references, _GZIP),
    )


CASES: dict[str, Case] = {"phones": phones}
