"""Reads webhooks, their deliveries, and who organises what they listen to."""

from dataclasses import dataclass, field
from functools import partial
from typing import cast

from msgspec import Raw
from msgspec.structs import replace

from domain.instants import as_datetime
from domain.refusal import Refusal
from domain.staff import Staff
from infra.database import Database
from infra.stores import webhooks
from infra.stores.webhooks import Webhook
from service.engine.shared_work import SharedReads
from service.http.paging import PageQuery, cut_page
from service.stream_types import LeagueStreams, TournamentStreams
from service.webhooks import schemas as s
from service.webhooks.names import PayloadNames


@dataclass
class WebhookQueries:
    database: Database
    tournaments: TournamentStreams
    leagues: LeagueStreams
    names: PayloadNames
    _pages: SharedReads[tuple[str, PageQuery], s.DeliveryList] = field(default_factory=SharedReads)

    async def owned_by(self, owner: str) -> s.WebhookList:
        return s.WebhookList(await webhooks.owned_by(self.database, owner), None)

    async def get(self, id_: str, owner: str) -> Webhook:
        for webhook in await webhooks.owned_by(self.database, owner):
            if webhook.id == id_:
                return webhook
        raise Refusal("not_found", "webhook")

    async def deliveries(self, id_: str, owner: str, query: PageQuery) -> s.DeliveryList:
        await self.get(id_, owner)
        return await self._pages.get((id_, query), partial(self._page, id_, owner, query))

    async def _page(self, id_: str, owner: str, query: PageQuery) -> s.DeliveryList:
        found = await webhooks.deliveries(self.database, id_, query.position(), query.limit + 1)
        fitting = replace(query, limit=min(query.limit, sum(bool(x.body) for x in found)))
        page, next_ = cut_page(found, fitting, lambda logged: (logged.created, logged.id))
        items = []
        for logged in page:
            payload = cast(s.Payload, Raw(await self.names.filled_in(logged.body, owner)))
            created = as_datetime(logged.created)
            items.append(s.Delivery(logged.id, created, payload, logged.status, logged.attempts))
        return s.DeliveryList(items, next_)

    async def active(self, *sources: str | None) -> list[Webhook]:
        """Lists the enabled webhooks of those sources whose owners still organise them."""
        return [
            hook
            for hook in await webhooks.listening_to(self.database, [x for x in sources if x])
            if (await self.staff_of(hook.source)).get(hook.owner) == "organiser"
        ]

    async def staff_of(self, source: str) -> Staff:
        if source.startswith("l_"):
            return (await self.leagues.get(source)).staff
        return (await self.tournaments.get(source)).staff
