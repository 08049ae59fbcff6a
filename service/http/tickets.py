"""Tickets, which open a stream for a client that cannot send a header."""

from datetime import datetime
from typing import Annotated

from litestar.params import QueryParameter

from domain.value import Value
from infra.database import Database
from infra.stores import tokens
from service.http.caller import Caller
from service.http.idempotency import Idempotency


class Ticket(Value, frozen=True):
    ticket: str
    expires_at: datetime


class TicketQuery(Value, frozen=True):
    ticket: Annotated[
        str | None, QueryParameter(description="In place of the Authorization header.")
    ] = None


class Tickets:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def issue(self, caller: Caller, idempotency: Idempotency, resource: str) -> Ticket:
        """Issues a ticket for the routes whose guard has that resource as its `ticket_for`."""
        ticket = idempotency.secret
        return Ticket(
            ticket, await tokens.issue_ticket(self._database, ticket, caller.grant, resource)
        )
