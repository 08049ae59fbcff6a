"""A league of 20,000: previews of its roster, the import, and what is then done to its people."""

import asyncio
import io
import random
from typing import Any

from msgspec import json
from openpyxl import Workbook

from bench.stalls.stage import Case, Stage

_SYLLABLES = ["ba", "čer", "do", "há", "jí", "ko", "lu", "mě", "no", "pa", "ří", "sta", "ve", "žá"]
_NAMES = 19_990
_PREVIEWS = 8
_READERS = 50


def names(count: int, seed: int) -> list[str]:
    dice, made = random.Random(seed), dict[str, None]()
    while len(made) < count:
        made[" ".join("".join(dice.choices(_SYLLABLES, k=k)).title() for k in (3, 4))] = None
    return list(made)


class _Organiser:
    def __init__(self, stage: Stage) -> None:
        self._stage, self.headers = stage, dict[str, str]()

    async def register(self) -> None:
        token = (await self.ask("POST", "/v1/players", {"name": "Host"}))["token"]
        self.headers = {"authorization": f"Bearer {token}"}

    async def ask(self, method: str, path: str, body: object = None) -> Any:
        headers = self.headers | {"content-type": "application/json"}
        sent = b"" if body is None else json.encode(body)
        return json.decode(await self._stage.crowd.send(method, path, sent, headers))

    async def upload(self, path: str, file: bytes) -> bytes:
        return await self._stage.crowd.send("POST", path, file, self.headers)


def _workbook(rows: list[tuple[str, str]]) -> bytes:
    book, file = Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet("Players")
    for row in rows:
        sheet.append(row)
    book.save(file)
    return file.getvalue()


async def large_roster(stage: Stage) -> None:
    await (host := _Organiser(stage)).register()
    id_ = (await host.ask("POST", "/v1/leagues", {"name": "League"}))["id"]
    plan = {"name": "Cup", "league": id_, "format": "swiss", "rounds": 2, "venue": "offline"}
    league = f"/v1/leagues/{id_}"
    t = f"/v1/tournaments/{(await host.ask('POST', '/v1/tournaments', plan))['id']}"
    rows = [("Name", "Club"), *((x, f"Club {n % 9}") for n, x in enumerate(names(_NAMES, 1)))]
    workbook, slips = _workbook(rows), "\n".join(",".join(x).replace("sta", "sat", 1) for x in rows)

    async def previews() -> None:
        path = f"{t}/roster?preview=true"
        await asyncio.gather(*(host.upload(path, workbook) for _ in range(_PREVIEWS)))

    await stage.measure(f"{_PREVIEWS} previews of a workbook of {_NAMES:,} names", previews())
    reply = await stage.measure(
        "Its import into a league's tournament", host.upload(f"{t}/roster", workbook)
    )
    entered = [row["id"] for row in json.decode(reply)["items"]]
    stage.expect(len(entered) == _NAMES, f"The import entered {len(entered):,}")
    await stage.measure(
        "A preview of the same names, with slips",
        host.upload(f"{t}/roster?preview=true", slips.encode()),
    )
    await stage.measure(
        "Adding one more, renaming, merging, undoing that, releasing and claiming",
        _change_people(host, t, entered[0]),
    )
    await stage.measure("A result there, cancelling and reopening", _play(host, t))
    stage.restart()
    parts = "table", "members", "ratings", "clubs"
    paths = [f"{league}/{part}?limit=40000" for part in parts]
    paths += (f"{league}/{part}" for part in ("table.csv", "members.csv", "history"))
    await stage.measure(
        f"{_READERS} readers each of {len(paths)} of that league's lists, whole, after a restart",
        stage.crowd.read_all(paths * _READERS, host.headers | {"accept-encoding": "gzip"}),
    )


async def _change_people(host: _Organiser, t: str, other: str) -> None:
    late = await host.ask("POST", f"{t}/entrants", {"name": "Ota Pozdní"})
    entrant = f"{t}/entrants/{late['id']}"
    await host.ask("PATCH", entrant, {"name": "Ota Včasný"})
    await host.ask("POST", f"{entrant}/merge", {"into": other})
    await host.ask("DELETE", f"{entrant}/merge")
    link = (await host.ask("POST", f"{entrant}/claim", {}))["claim"]
    await host.ask("POST", "/v1/claims", {"code": link["code"]})


async def _play(host: _Organiser, t: str) -> None:
    table = (await host.ask("POST", f"{t}/rounds", {}))["tables"][0]
    places = dict.fromkeys(table["entrants"], 1)
    await host.ask("PUT", f"{t}/tables/{table['id']}/result", {"places": places})
    await host.ask("DELETE", t)
    await host.ask("POST", f"{t}/reopen", {})


CASES: dict[str, Case] = {"roster": large_roster}
